//! The first guess, from the environment.

use super::{Capabilities, Charset, ColorDepth, Host, Name, TRUE_COLOR};

impl Capabilities {
    pub fn detect() -> Self {
        Self::from_variables(|name| std::env::var(name).ok())
    }

    pub(super) fn from_variables(read: impl Fn(&str) -> Option<String>) -> Self {
        let variables = Variables(&read);
        let host = variables.host();
        Self {
            host,
            has_multiplexers_variables: host.is_a_multiplexer(),
            depth: variables.depth(),
            no_color: variables.has("NO_COLOR"),
            charset: variables.charset(),
            name: variables.name(),
            tmux: None,
            has_kitty_graphics: false,
            has_sixel: false,
            cell: None,
            background: None,
            sixel_colors: None,
        }
    }
}

struct Variables<'a>(&'a dyn Fn(&str) -> Option<String>);

impl Variables<'_> {
    /// In lower case. One that is empty is not set.
    fn get(&self, name: &str) -> Option<String> {
        self.0(name).filter(|it| !it.is_empty()).map(|it| it.to_lowercase())
    }

    fn has(&self, name: &str) -> bool {
        self.get(name).is_some()
    }

    fn term(&self) -> String {
        self.get("TERM").unwrap_or_default()
    }

    fn is_linux_console(&self) -> bool {
        self.term().starts_with("linux") || self.term().ends_with(".linux")
    }

    fn host(&self) -> Host {
        let term = self.term();
        let is_apples = self.get("TERM_PROGRAM").as_deref() == Some("apple_terminal");
        if term == "dumb" || (term.is_empty() && cfg!(unix)) {
            Host::Dumb
        } else if self.has("STY") || (term.starts_with("screen") && !self.has("TMUX")) {
            Host::GnuScreen
        } else if self.has("TMUX") || term.starts_with("tmux") {
            Host::Tmux
        } else if self.has("ZELLIJ") {
            Host::Zellij
        } else if self.is_linux_console() || is_apples {
            Host::Naive
        } else {
            Host::Terminal
        }
    }

    fn name(&self) -> Option<Name> {
        // It does not answer when it is asked its name.
        let windows_terminal = self.has("WT_SESSION").then(|| "WindowsTerminal".to_owned());
        Name::parse(&self.0("TERM_PROGRAM").or(windows_terminal)?)
    }

    fn depth(&self) -> ColorDepth {
        let term = self.term();
        let term_has = |parts: &[&str]| parts.iter().any(|part| term.contains(part));
        let claims_true_color =
            matches!(self.get("COLORTERM").as_deref(), Some("truecolor" | "24bit"))
                || term_has(&TRUE_COLOR)
                || term_has(&["direct"])
                || self.has("WT_SESSION")
                || cfg!(windows);
        if self.is_linux_console() {
            ColorDepth::Sixteen
        } else if claims_true_color {
            ColorDepth::True
        } else if term_has(&["256", "mlterm"]) || self.has("MLTERM") || self.has("XTERM_VERSION") {
            ColorDepth::Indexed
        } else if term_has(&["vt1", "vt2", "-mono"]) {
            ColorDepth::None
        } else {
            ColorDepth::Sixteen
        }
    }

    fn charset(&self) -> Charset {
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(|name| self.get(name));
        if !locale.map_or(cfg!(windows), |it| it.contains("utf-8") || it.contains("utf8")) {
            Charset::Ascii
        } else if self.is_linux_console() {
            Charset::Console
        } else {
            Charset::Unicode
        }
    }
}
