use crate::settings::ColorWhen;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ColorDepth {
    None,
    Sixteen,
    Indexed,
    True,
}

/// What the terminal can show, going by the environment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Abilities {
    pub depth: ColorDepth,
    /// The player has asked all programs for no colour.
    pub no_color: bool,
    pub unicode: bool,
    /// It cannot do full screen at all.
    pub is_dumb: bool,
}

impl Abilities {
    pub fn detect() -> Self {
        Self::from_variables(|name| std::env::var(name).ok())
    }

    fn from_variables(variable: impl Fn(&str) -> Option<String>) -> Self {
        let get = |name| variable(name).filter(|it| !it.is_empty()).map(|it| it.to_lowercase());
        let term = get("TERM").unwrap_or_default();
        let term_has = |parts: &[&str]| parts.iter().any(|part| term.contains(part));
        let depth = if matches!(get("COLORTERM").as_deref(), Some("truecolor" | "24bit"))
            || term_has(&["direct", "kitty", "alacritty", "wezterm", "ghostty", "foot"])
            || cfg!(windows)
        {
            ColorDepth::True
        } else if term_has(&["256"]) {
            ColorDepth::Indexed
        } else if term_has(&["vt1", "vt2", "-mono"]) {
            ColorDepth::None
        } else {
            ColorDepth::Sixteen
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(get);
        let unicode =
            locale.map_or(cfg!(windows), |it| it.contains("utf-8") || it.contains("utf8"));
        let is_dumb = term == "dumb" || (term.is_empty() && cfg!(unix));
        Self { depth, no_color: get("NO_COLOR").is_some(), unicode, is_dumb }
    }

    pub fn color_depth(self, when: ColorWhen) -> ColorDepth {
        match when {
            ColorWhen::Never => ColorDepth::None,
            ColorWhen::Auto if self.no_color => ColorDepth::None,
            ColorWhen::Auto => self.depth,
            ColorWhen::Always => self.depth.max(ColorDepth::Sixteen),
        }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::*;

    fn detect(variables: &str) -> Abilities {
        let pairs = || variables.split(' ').filter_map(|pair| pair.split_once('='));
        Abilities::from_variables(|name| {
            pairs().find(|(it, _)| *it == name).map(|(_, value)| value.into())
        })
    }

    #[test]
    fn colour_depth_follows_the_terminal_and_the_players_wish() {
        for (variables, when, depth) in [
            ("TERM=xterm-256color COLORTERM=truecolor", ColorWhen::Auto, ColorDepth::True),
            ("TERM=tmux-256color NO_COLOR=", ColorWhen::Auto, ColorDepth::Indexed),
            ("TERM=linux", ColorWhen::Auto, ColorDepth::Sixteen),
            ("TERM=vt100", ColorWhen::Auto, ColorDepth::None),
            ("TERM=vt100", ColorWhen::Always, ColorDepth::Sixteen),
            ("TERM=xterm-256color NO_COLOR=1", ColorWhen::Auto, ColorDepth::None),
            ("TERM=xterm-256color NO_COLOR=1", ColorWhen::Always, ColorDepth::Indexed),
            ("TERM=xterm-kitty", ColorWhen::Never, ColorDepth::None),
        ] {
            assert_eq!(detect(variables).color_depth(when), depth, "{variables}");
        }
    }

    #[test]
    fn the_strongest_locale_variable_decides_on_unicode() {
        let cases = ["LANG=en_GB.UTF-8", "LC_ALL= LC_CTYPE=C.utf8", "LC_ALL=C LANG=C.UTF-8", ""];
        assert_eq!(cases.map(|it| detect(it).unicode), [true, true, false, false]);
    }
}
