//! Which terminals get pictures. What one claims is not what it can draw, so this goes by a list.

use ratatui::layout::Size;

use super::{Capabilities, ColorDepth, Host, Name};
use crate::settings::{Graphics, Settings};

/// Those that offset and crop a placement as asked.
const KITTY: [&str; 3] = ["ghostty", "kitty", "konsole"];
/// Those whose sixels lie on whole cells, and give way to text.
const SIXEL: [&str; 7] =
    ["foot", "iterm.app", "iterm2", "mlterm", "wezterm", "windowsterminal", "xterm"];

/// A way to send pictures.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum Protocol {
    #[strum(to_string = "kitty's protocol")]
    Kitty,
    /// Kitty's pictures by way of tmux, which takes them for text.
    #[strum(to_string = "kitty's placeholders")]
    Placeholders,
    #[strum(to_string = "sixel")]
    Sixel,
}

/// Why cards are drawn in characters.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoPictures {
    #[error("pictures are turned off.")]
    TurnedOff,
    #[error("ASCII was asked for.")]
    Ascii,
    #[error("there is no colour.")]
    NoColor,
    #[error("this terminal does not offer pictures.")]
    NotOffered,
    #[error("{0} is not known to draw pictures properly.")]
    NotKnown(Name),
    #[error("this terminal's sixel has fewer than 256 colours.")]
    FewColors,
    #[error("this terminal does not give the size of its cells.")]
    NoCellSize,
    #[error("GNU screen does not pass pictures on.")]
    GnuScreen,
    #[error("zellij does not pass pictures on reliably.")]
    Zellij,
    #[error(
        "$TMUX or the like is set, and multiplexers offer sixel that they cannot show. \
         If there is none here, choose sixel."
    )]
    DoubtfulSixel,
    #[error("tmux could not be asked about the terminal around it.")]
    TmuxIsSilent,
    #[error("pictures need tmux 3.3 or later.")]
    OldTmux,
    #[error("under tmux, pictures need Ghostty or kitty 0.28 or later.")]
    NoPlaceholders,
    #[error("tmux holds pictures back. Add this to tmux.conf:\nset -g allow-passthrough on")]
    NoPassthrough,
    #[error(
        "pictures need true colour. Add this to tmux.conf and attach again:\n\
         set -as terminal-features ',*:RGB'"
    )]
    NoTrueColor,
    #[error("pictures need UTF-8. Attach again with:\ntmux -u attach")]
    NoUtf8,
    #[error("the terminals that are attached to tmux have cells of different sizes.")]
    UnlikeCells,
    #[error("no terminal is attached to tmux.")]
    Detached,
}

/// What tmux says of itself.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tmux {
    /// There is no such option before 3.3.
    pub allows_passthrough: Option<bool>,
    /// The terminals that can show this pane.
    pub clients: Vec<Client>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Client {
    pub name: Option<Name>,
    /// In pixels.
    pub cell: Size,
    /// A placeholder's colour names its picture, so tmux must not round it.
    pub has_true_color: bool,
    /// Without it, tmux writes an underscore for each placeholder.
    pub has_utf8: bool,
}

impl Tmux {
    /// All its clients are sent the same, so all have to be able to show it.
    pub fn protocol(&self) -> Result<Protocol, NoPictures> {
        let has_placeholders = |client: &Client| {
            let is_fit =
                |it: &Name| it.is_at_least("kitty", &[0, 28]) || it.is_one_of(&["ghostty"]);
            client.name.as_ref().is_some_and(is_fit)
        };
        if !self.clients.iter().all(has_placeholders) {
            Err(NoPictures::NoPlaceholders)
        } else if !self.allows_passthrough.ok_or(NoPictures::OldTmux)? {
            Err(NoPictures::NoPassthrough)
        } else if !self.clients.iter().all(|client| client.has_true_color) {
            Err(NoPictures::NoTrueColor)
        } else if !self.clients.iter().all(|client| client.has_utf8) {
            Err(NoPictures::NoUtf8)
        } else if self.clients.iter().any(|client| client.cell != self.clients[0].cell) {
            Err(NoPictures::UnlikeCells)
        } else if self.clients.is_empty() {
            // Whatever terminal comes next can show characters at once.
            Err(NoPictures::Detached)
        } else {
            Ok(Protocol::Placeholders)
        }
    }
}

impl Capabilities {
    /// How cards are shown as pictures, once the player has had a say, or why they are not.
    pub fn protocol(&self, settings: &Settings) -> Result<Protocol, NoPictures> {
        match settings.graphics {
            Graphics::Off => Err(NoPictures::TurnedOff),
            Graphics::Kitty if self.host == Host::Tmux => Ok(Protocol::Placeholders),
            Graphics::Kitty => Ok(Protocol::Kitty),
            Graphics::Sixel => Ok(Protocol::Sixel),
            Graphics::Auto if settings.ascii => Err(NoPictures::Ascii),
            Graphics::Auto if self.color_depth(settings.color) == ColorDepth::None => {
                Err(NoPictures::NoColor)
            }
            Graphics::Auto => self.sound_protocol(),
        }
    }

    /// The best way that is known to work here.
    pub(super) fn sound_protocol(&self) -> Result<Protocol, NoPictures> {
        let protocol = match self.host {
            Host::Terminal => self.listed_protocol(),
            Host::Tmux => self.tmux.as_ref().ok_or(NoPictures::TmuxIsSilent)?.protocol(),
            Host::GnuScreen => Err(NoPictures::GnuScreen),
            Host::Zellij => Err(NoPictures::Zellij),
            Host::Naive | Host::Dumb => Err(NoPictures::NotOffered),
        }?;
        self.cell.and(Some(protocol)).ok_or(NoPictures::NoCellSize)
    }

    fn listed_protocol(&self) -> Result<Protocol, NoPictures> {
        match &self.name {
            Some(name) if self.has_kitty_graphics && name.is_one_of(&KITTY) => Ok(Protocol::Kitty),
            Some(name)
                if (self.has_kitty_graphics || self.has_sixel) && !name.is_one_of(&SIXEL) =>
            {
                Err(NoPictures::NotKnown(name.clone()))
            }
            // Windows Terminal gives no name, nor do older xterm and mlterm.
            _ if !self.has_sixel => Err(NoPictures::NotOffered),
            _ if self.has_multiplexers_variables => Err(NoPictures::DoubtfulSixel),
            _ if self.sixel_colors.is_some_and(|count| count < 256) => Err(NoPictures::FewColors),
            _ => Ok(Protocol::Sixel),
        }
    }
}
