//! What the terminal can show: a guess from the environment, put right by its own replies.

mod name;
mod protocol;
#[cfg(all(test, unix))]
mod tests;

pub use name::Name;
pub use protocol::{Client, NoPictures, Protocol, Tmux};
use ratatui::layout::{Position, Size};

use crate::settings::ColorWhen;

pub type Rgb = [u8; 3];

/// The terminals that have true colour, whatever `TERM` says. mlterm is not one: it takes the codes,
/// and then confuses colours that are close.
const TRUE_COLOR: [&str; 7] =
    ["alacritty", "foot", "ghostty", "iterm2", "kitty", "konsole", "wezterm"];

const ASK_CELL_SIZE: &str = "\x1b[16t";

/// Signs of ambiguous width, which some terminals draw two cells wide.
const AMBIGUOUS: &str = "♠─▀";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ColorDepth {
    None,
    Sixteen,
    Indexed,
    True,
}

/// The characters that can be relied on to show, each in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Signs {
    Ascii,
    /// Those in the Linux console's usual fonts.
    Console,
    Unicode,
}

impl Signs {
    pub fn has(self, sign: char) -> bool {
        match self {
            Self::Ascii => sign.is_ascii(),
            Self::Console => sign.is_ascii() || "─│╭╮╰╯█░▒•·…×↑↓←→▲▼‹›".contains(sign),
            Self::Unicode => true,
        }
    }
}

/// What the terminal says of itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reply {
    Name(Name),
    /// In pixels.
    CellSize(Size),
    KittyGraphics,
    SixelColors(u16),
    Background(Rgb),
    /// Where its cursor is, counted from 0.
    Cursor(Position),
    /// Not from the terminal, but from tmux's own command.
    Tmux(Tmux),
    /// Every terminal gives these, so they are asked for last and mark the end of the replies.
    Attributes {
        has_sixel: bool,
    },
}

/// What the program is talking to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Host {
    Terminal,
    /// One that prints the questions that it does not know.
    Naive,
    Tmux,
    GnuScreen,
    Zellij,
    /// One that cannot do full screen at all.
    Dumb,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Abilities {
    pub host: Host,
    pub depth: ColorDepth,
    /// The player has asked all programs for no colour.
    pub no_color: bool,
    pub signs: Signs,
    pub name: Option<Name>,
    pub tmux: Option<Tmux>,
    pub has_kitty_graphics: bool,
    pub has_sixel: bool,
    /// In pixels.
    pub cell: Option<Size>,
    /// Its own background, which some themes leave showing.
    pub background: Option<Rgb>,
    /// How many colours a sixel picture may have, if it has said.
    pub sixel_colors: Option<u16>,
}

impl Abilities {
    pub fn detect() -> Self {
        Self::from_variables(|name| std::env::var(name).ok())
    }

    fn from_variables(variable: impl Fn(&str) -> Option<String>) -> Self {
        let get = |name| variable(name).filter(|it| !it.is_empty()).map(|it| it.to_lowercase());
        let term = get("TERM").unwrap_or_default();
        let term_has = |parts: &[&str]| parts.iter().any(|part| term.contains(part));
        let is_console = term.starts_with("linux") || term.ends_with(".linux");
        let host = if term == "dumb" || (term.is_empty() && cfg!(unix)) {
            Host::Dumb
        } else if get("STY").is_some() || (term.starts_with("screen") && get("TMUX").is_none()) {
            Host::GnuScreen
        } else if get("TMUX").is_some() || term.starts_with("tmux") {
            Host::Tmux
        } else if get("ZELLIJ").is_some() {
            Host::Zellij
        } else if is_console || get("TERM_PROGRAM").as_deref() == Some("apple_terminal") {
            Host::Naive
        } else {
            Host::Terminal
        };
        // It does not answer when it is asked its name.
        let windows_terminal = get("WT_SESSION").and(Some("WindowsTerminal".to_owned()));
        let name = variable("TERM_PROGRAM").or(windows_terminal).and_then(|it| Name::parse(&it));
        let claims_true_color = matches!(get("COLORTERM").as_deref(), Some("truecolor" | "24bit"))
            || term_has(&TRUE_COLOR)
            || term_has(&["direct"])
            || get("WT_SESSION").is_some()
            || cfg!(windows);
        let depth = match host {
            _ if is_console => ColorDepth::Sixteen,
            // It inherits the claim from the terminal around it, but misreads the codes.
            Host::GnuScreen if claims_true_color => ColorDepth::Indexed,
            _ if claims_true_color => ColorDepth::True,
            _ if term_has(&["256", "mlterm"]) => ColorDepth::Indexed,
            _ if get("MLTERM").or(get("XTERM_VERSION")).is_some() => ColorDepth::Indexed,
            _ if term_has(&["vt1", "vt2", "-mono"]) => ColorDepth::None,
            _ => ColorDepth::Sixteen,
        };
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(get);
        let signs =
            match locale.map_or(cfg!(windows), |it| it.contains("utf-8") || it.contains("utf8")) {
                true if is_console => Signs::Console,
                true => Signs::Unicode,
                false => Signs::Ascii,
            };
        Self {
            host,
            depth,
            no_color: get("NO_COLOR").is_some(),
            signs,
            name,
            tmux: None,
            has_kitty_graphics: false,
            has_sixel: false,
            cell: None,
            background: None,
            sixel_colors: None,
        }
    }

    /// What is safe to ask this terminal. Any mark that it leaves is wiped by the first frame.
    pub fn questions(&self, in_use: Signs) -> String {
        let mut questions = String::new();
        if self.host == Host::Terminal {
            questions += "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";
            questions += ASK_CELL_SIZE;
            questions += "\x1b[?1;1;0S\x1b]11;?\x1b\\";
        }
        if matches!(self.host, Host::Terminal | Host::Tmux | Host::Zellij) {
            questions += "\x1b[>q";
        }
        if in_use == Signs::Unicode {
            questions += &format!("\x1b[2;1H\x1b[8m{AMBIGUOUS}\x1b[0m\x1b[6n\r\x1b[K");
        }
        questions
    }

    /// A change of font looks like any other resize.
    pub fn questions_after_a_resize(&self) -> &'static str {
        if self.host == Host::Terminal { ASK_CELL_SIZE } else { "" }
    }

    pub fn learn(&mut self, reply: Reply) {
        match reply {
            Reply::Name(name) => self.learn_name(name),
            Reply::CellSize(size) => self.learn_cell_size(size),
            Reply::Tmux(tmux) => {
                tmux.clients.iter().for_each(|client| self.learn_cell_size(client.cell));
                if tmux.protocol().is_ok() {
                    self.deepen(ColorDepth::True);
                }
                self.tmux = Some(tmux);
            }
            Reply::Background(color) => self.background = Some(color),
            Reply::SixelColors(count) => self.sixel_colors = Some(count),
            Reply::KittyGraphics => self.has_kitty_graphics = true,
            Reply::Attributes { has_sixel } => self.has_sixel = has_sixel,
            Reply::Cursor(after) if usize::from(after.x) > AMBIGUOUS.chars().count() => {
                self.signs = Signs::Ascii
            }
            Reply::Cursor(_) => {}
        }
        if self.sound_protocol().is_ok() {
            self.deepen(ColorDepth::Indexed);
        }
    }

    fn learn_name(&mut self, name: Name) {
        // Over ssh, a multiplexer's variables are not passed on.
        match self.host {
            Host::Terminal if name.is_one_of(&["tmux"]) => self.host = Host::Tmux,
            Host::Terminal if name.is_one_of(&["zellij"]) => self.host = Host::Zellij,
            _ => {}
        }
        // None that is new enough to give its name has fewer than 256.
        let is_known = name.is_one_of(&TRUE_COLOR) || name.is_one_of(&["xterm"]);
        self.deepen(if is_known { ColorDepth::True } else { ColorDepth::Indexed });
        self.name = Some(name);
    }

    fn learn_cell_size(&mut self, size: Size) {
        if (4..=64).contains(&size.width) && (size.width..=3 * size.width).contains(&size.height) {
            self.cell = Some(size);
        }
    }

    fn deepen(&mut self, depth: ColorDepth) {
        if self.depth != ColorDepth::None && self.host != Host::GnuScreen {
            self.depth = self.depth.max(depth);
        }
    }

    pub fn color_depth(&self, when: ColorWhen) -> ColorDepth {
        match when {
            ColorWhen::Never => ColorDepth::None,
            ColorWhen::Auto if self.no_color => ColorDepth::None,
            ColorWhen::Auto => self.depth,
            ColorWhen::Always => self.depth.max(ColorDepth::Sixteen),
        }
    }
}
