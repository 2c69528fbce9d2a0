//! What the terminal can show: a guess from the environment, put right by its own replies.

mod name;
mod protocol;
#[cfg(all(test, unix))]
mod tests;
mod variables;

pub use name::Name;
pub use protocol::{Client, NoPictures, Protocol, Tmux};
use ratatui::layout::{Position, Size};

use crate::settings::ColorWhen;

pub type Rgb = [u8; 3];

/// The terminals that have true colour, whatever `TERM` says. mlterm is not one: it takes the codes,
/// and then confuses colours that are close.
const TRUE_COLOR: [&str; 7] =
    ["alacritty", "foot", "ghostty", "iterm2", "kitty", "konsole", "wezterm"];

/// Every terminal answers this, so it ends each set of questions.
pub const ASK_ATTRIBUTES: &str = "\x1b[c";
const ASK_NAME: &str = "\x1b[>q";
const ASK_CELL_SIZE: &str = "\x1b[16t";
/// How many colours a sixel picture may have, and the background's.
const ASK_COLORS: &str = "\x1b[?1;1;0S\x1b]11;?\x1b\\";
/// tmux and GNU screen take this for a title.
const ASK_KITTY_GRAPHICS: &str = "\x1b_Gi=31,s=1,v=1,a=q,t=d,f=24;AAAA\x1b\\";

/// Symbols of ambiguous width, which some terminals draw two cells wide.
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
pub enum Charset {
    Ascii,
    /// Those in the Linux console's usual fonts.
    Console,
    Unicode,
}

impl Charset {
    pub fn has(self, symbol: char) -> bool {
        match self {
            Self::Ascii => symbol.is_ascii(),
            Self::Console => symbol.is_ascii() || "─│╭╮╰╯█░▒•·…×↑↓←→▲▼‹›".contains(symbol),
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

impl Host {
    const fn is_a_multiplexer(self) -> bool {
        matches!(self, Self::Tmux | Self::GnuScreen | Self::Zellij)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Capabilities {
    pub host: Host,
    /// Whether the variables name a multiplexer. They outlive it in any terminal started from there.
    pub has_multiplexers_variables: bool,
    /// As it is claimed. [`Self::color_depth`] says what to use.
    pub depth: ColorDepth,
    /// The player has asked all programs for no colour.
    pub no_color: bool,
    pub charset: Charset,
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

impl Capabilities {
    /// What is safe to ask this terminal. Any mark that it leaves is wiped by the first frame.
    pub fn questions(&self, in_use: Charset) -> String {
        let mut questions = String::new();
        if self.host == Host::Terminal || self.host.is_a_multiplexer() {
            questions += ASK_NAME;
        }
        if self.host == Host::Terminal {
            questions += ASK_CELL_SIZE;
            questions += ASK_COLORS;
        }
        if in_use == Charset::Unicode {
            questions += &format!("\x1b[2;1H\x1b[8m{AMBIGUOUS}\x1b[0m\x1b[6n\r\x1b[K");
        }
        questions
    }

    /// Only its name shows that no multiplexer lies in between.
    pub fn questions_after_its_name(&self) -> Option<String> {
        let unasked: &[_] = if self.has_multiplexers_variables {
            &[ASK_KITTY_GRAPHICS, ASK_CELL_SIZE, ASK_COLORS]
        } else {
            &[ASK_KITTY_GRAPHICS]
        };
        (self.host == Host::Terminal).then(|| unasked.concat())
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
                for client in &tmux.clients {
                    self.learn_cell_size(client.cell);
                }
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
                self.charset = Charset::Ascii
            }
            Reply::Cursor(_) => {}
        }
        if self.sound_protocol().is_ok() {
            self.deepen(ColorDepth::Indexed);
        }
    }

    fn learn_name(&mut self, name: Name) {
        // The variables may be missing, as after ssh or sudo, or left over from another terminal.
        self.host = match self.host {
            Host::Naive | Host::Dumb => self.host,
            _ if name.is_one_of(&["tmux"]) => Host::Tmux,
            _ if name.is_one_of(&["zellij"]) => Host::Zellij,
            _ if name.is_one_of(&["screen"]) => Host::GnuScreen,
            _ => Host::Terminal,
        };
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
        if self.depth != ColorDepth::None {
            self.depth = self.depth.max(depth);
        }
    }

    pub fn color_depth(&self, when: ColorWhen) -> ColorDepth {
        let depth = match self.host {
            // It inherits the claim from the terminal around it, but misreads the codes.
            Host::GnuScreen => self.depth.min(ColorDepth::Indexed),
            _ => self.depth,
        };
        match when {
            ColorWhen::Never => ColorDepth::None,
            ColorWhen::Auto if self.no_color => ColorDepth::None,
            ColorWhen::Auto => depth,
            ColorWhen::Always => depth.max(ColorDepth::Sixteen),
        }
    }
}
