//! What the terminal can show: a guess from the environment, put right by its own replies.

use ratatui::layout::{Position, Size};

use crate::settings::ColorWhen;

pub type Rgb = [u8; 3];

/// Parts of the names of terminals that have true colour, whatever `TERM` says. mlterm is not one:
/// it takes the codes, and then confuses colours that are close.
const TRUE_COLOR: [&str; 8] =
    ["alacritty", "foot", "ghostty", "iterm2", "kitty", "konsole", "wezterm", "xterm("];

/// Parts of the names of terminals that say yes to kitty's protocol, and mishandle its placements.
const UNSOUND_KITTY: [&str; 4] = ["iterm", "vscode", "wezterm", "xterm.js"];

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

/// A way to send pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Protocol {
    Kitty,
    Sixel,
}

/// What the terminal says of itself.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "only Unix terminals are asked"))]
pub enum Reply {
    /// Its name and version, such as `XTerm(379)`.
    Name(String),
    /// In pixels.
    CellSize(Size),
    KittyGraphics,
    SixelColors(u16),
    Background(Rgb),
    /// Where its cursor is, counted from 0.
    Cursor(Position),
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
    /// As it gives it, in lower case.
    pub name: String,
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
        } else if is_console || get("TERM_PROGRAM").as_deref() == Some("apple_terminal") {
            Host::Naive
        } else {
            Host::Terminal
        };
        let claims_true_color = matches!(get("COLORTERM").as_deref(), Some("truecolor" | "24bit"))
            || term_has(&TRUE_COLOR)
            || term_has(&["direct"])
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
            name: get("TERM_PROGRAM").unwrap_or_default(),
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
            questions +=
                "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\\x1b[16t\x1b[?1;1;0S\x1b]11;?\x1b\\";
        }
        if matches!(self.host, Host::Terminal | Host::Tmux) {
            questions += "\x1b[>q";
        }
        if in_use == Signs::Unicode {
            questions += &format!("\x1b[2;1H\x1b[8m{AMBIGUOUS}\x1b[0m\x1b[6n\r\x1b[K");
        }
        questions
    }

    pub fn learn(&mut self, reply: Reply) {
        match reply {
            Reply::Name(name) => {
                self.name = name.to_lowercase();
                // Over ssh, tmux's variable is not passed on.
                if self.name.starts_with("tmux") && self.host == Host::Terminal {
                    self.host = Host::Tmux;
                }
                // None that is new enough to give its name has fewer than 256.
                let is_known = TRUE_COLOR.iter().any(|part| self.name.contains(part));
                let depth = if is_known { ColorDepth::True } else { ColorDepth::Indexed };
                if self.depth != ColorDepth::None && self.host != Host::GnuScreen {
                    self.depth = self.depth.max(depth);
                }
            }
            Reply::CellSize(size) => {
                let is_sane = (4..=64).contains(&size.width)
                    && (size.width..=3 * size.width).contains(&size.height);
                self.cell = Some(size).filter(|_| is_sane).or(self.cell);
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
        if self.depth == ColorDepth::Sixteen && self.protocol().is_some() {
            self.depth = ColorDepth::Indexed;
        }
    }

    /// The best way to show pictures that is known to work here.
    pub fn protocol(&self) -> Option<Protocol> {
        let is_sound = !UNSOUND_KITTY.iter().any(|part| self.name.contains(part));
        match self.cell.filter(|_| self.host == Host::Terminal) {
            Some(_) if self.has_kitty_graphics && is_sound => Some(Protocol::Kitty),
            Some(_) if self.has_sixel && self.sixel_colors.is_none_or(|count| count >= 256) => {
                Some(Protocol::Sixel)
            }
            _ => None,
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
    fn colour_depth_follows_the_terminal_and_the_players_choice() {
        for (variables, when, depth) in [
            ("TERM=xterm-256color COLORTERM=truecolor", ColorWhen::Auto, ColorDepth::True),
            ("TERM=tmux-256color NO_COLOR=", ColorWhen::Auto, ColorDepth::Indexed),
            ("TERM=linux", ColorWhen::Auto, ColorDepth::Sixteen),
            ("TERM=xterm MLTERM=3.9.0", ColorWhen::Auto, ColorDepth::Indexed),
            ("TERM=linux COLORTERM=truecolor", ColorWhen::Auto, ColorDepth::Sixteen),
            ("TERM=xterm STY=1.host COLORTERM=truecolor", ColorWhen::Auto, ColorDepth::Indexed),
            ("TERM=screen.xterm-kitty", ColorWhen::Auto, ColorDepth::Indexed),
            ("TERM=screen TMUX=/s,1,0 COLORTERM=truecolor", ColorWhen::Auto, ColorDepth::True),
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
    fn a_terminal_that_gives_its_name_gets_the_colours_that_it_has() {
        for (variables, name, depth) in [
            ("TERM=xterm", "XTerm(379)", ColorDepth::True),
            ("TERM=xterm", "mlterm(3.9.0)", ColorDepth::Indexed),
            ("TERM=xterm", "unheard-of 1.0", ColorDepth::Indexed),
            ("TERM=vt100", "XTerm(379)", ColorDepth::None),
            ("TERM=screen-256color", "XTerm(379)", ColorDepth::Indexed),
        ] {
            let mut abilities = detect(variables);
            abilities.learn(Reply::Name(name.into()));
            assert_eq!(abilities.depth, depth, "{variables} {name}");
        }
    }

    #[test]
    fn pictures_go_only_where_they_are_known_to_work() {
        let sixel = || Reply::Attributes { has_sixel: true };
        let both = |name: &str| vec![Reply::KittyGraphics, Reply::Name(name.into()), sixel()];
        for (variables, replies, protocol) in [
            ("TERM=xterm", both("Konsole 22.12.3"), Some(Protocol::Kitty)),
            ("TERM=xterm", both("WezTerm 20240203"), Some(Protocol::Sixel)),
            ("TERM=xterm", both("tmux 3.6"), None),
            ("TERM=xterm TERM_PROGRAM=vscode", vec![Reply::KittyGraphics], None),
            ("TERM=xterm", vec![Reply::SixelColors(16), sixel()], None),
            ("TERM=xterm STY=1", vec![sixel()], None),
        ] {
            let mut abilities = detect(variables);
            replies.iter().for_each(|reply| abilities.learn(reply.clone()));
            abilities.learn(Reply::CellSize(Size::new(0, 0)));
            assert_eq!(abilities.protocol(), None, "with no cell size");
            abilities.learn(Reply::CellSize(Size::new(9, 18)));
            assert_eq!(abilities.protocol(), protocol, "{variables} {replies:?}");
        }
    }

    #[test]
    fn no_terminal_is_asked_what_it_would_print_or_take_for_a_title() {
        for variables in [
            "TERM=linux",
            "TERM=screen",
            "TERM=xterm TMUX=1",
            "TERM=xterm TERM_PROGRAM=Apple_Terminal",
        ] {
            assert!(!detect(variables).questions(Signs::Ascii).contains("\x1b_"), "{variables}");
        }
        assert!(detect("TERM=xterm").questions(Signs::Ascii).contains("\x1b_"));
    }

    #[test]
    fn the_strongest_locale_variable_decides_on_unicode() {
        let cases = ["LANG=en_GB.UTF-8", "LC_ALL= LC_CTYPE=C.utf8", "LC_ALL=C LANG=C.UTF-8", ""];
        assert_eq!(cases.map(|it| detect(it).signs == Signs::Unicode), [true, true, false, false]);
    }
}
