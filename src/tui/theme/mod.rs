//! The colours and characters to draw with, once settings and terminal have both had their say.

mod file;
mod palette;
mod resolution;

use std::ops::Index;

use cardroom_cards::Suit;
use file::{ThemeFile, exactly};
pub use palette::{Palette, mix};
use ratatui::{
    buffer::Buffer,
    layout::Size,
    style::{Color, Style},
};
pub use resolution::{LARGE_INDEX, Resolution, Spread, index_height};
use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::capabilities::{Capabilities, Charset, ColorDepth, Host, Protocol};
use crate::settings::{BackName, Settings};

/// What a colour is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    // On the table.
    Felt,
    Shadow,
    Slot,
    Label,
    Pointer,
    // On bars and panels.
    Panel,
    Bar,
    Text,
    Quiet,
    Faint,
    Accent,
    Good,
    Bad,
    // On cards.
    Face,
    /// The paper of a covered card, and of every other one where their edges have no line.
    Shade,
    DeepShade,
    Edge,
    Mark,
    Held,
    Target,
    Hint,
    Mistake,
    Veil,
    Spades,
    Hearts,
    Diamonds,
    Clubs,
    Back,
    BackPattern,
    // In pictures and mosaics.
    Gold,
    Skin,
    Hair,
    Beard,
    Robe,
    Eyes,
    Leaf,
    HeldGlow,
    TargetGlow,
    HintGlow,
    MistakeGlow,
}

impl From<Suit> for Role {
    fn from(suit: Suit) -> Self {
        match suit {
            Suit::Spades => Self::Spades,
            Suit::Hearts => Self::Hearts,
            Suit::Diamonds => Self::Diamonds,
            Suit::Clubs => Self::Clubs,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CardStyle {
    /// A light face on the table's colour.
    Solid,
    /// Lines on the terminal's own background.
    Outline,
}

/// All that a picture depends on beside its subject.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PictureStyle {
    pub protocol: Protocol,
    /// In pixels.
    pub cell: Size,
    pub back: BackName,
    pub palette: Palette,
}

impl PictureStyle {
    /// Without them, a card that is moved or tinted has to be sent again.
    pub fn has_layers(&self) -> bool {
        self.protocol == Protocol::Kitty
    }
}

/// For pictures that are forced on a terminal that does not say.
const USUAL_CELL: Size = Size::new(10, 20);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Theme {
    pub cards: CardStyle,
    pub back: BackName,
    pub depth: ColorDepth,
    pub charset: Charset,
    /// How cards are shown as pictures, if they are.
    pub pictures: Option<PictureStyle>,
    suit_letters: bool,
    /// Among 16 colours, bold turns black to grey. GNU screen may round 256 colours to those.
    has_bold_names: bool,
    colors: FxHashMap<Role, Color>,
}

impl Theme {
    pub fn new(settings: &Settings, capabilities: &Capabilities) -> Self {
        let depth = capabilities.color_depth(settings.color);
        let file = ThemeFile::chosen(settings.theme, settings);
        let colors = file.colors(depth);
        let felt =
            colors.get(&Role::Felt).and_then(|&color| exactly(color)).or(capabilities.background);
        let cell = capabilities.cell.unwrap_or(USUAL_CELL);
        let back = settings.back;
        let style =
            |protocol| PictureStyle { protocol, cell, back, palette: file.palette(felt, settings) };
        Self {
            back,
            pictures: capabilities.protocol(settings).ok().map(style),
            cards: if depth == ColorDepth::None { CardStyle::Outline } else { file.cards },
            depth,
            charset: if settings.ascii { Charset::Ascii } else { capabilities.charset },
            suit_letters: settings.suit_letters,
            has_bold_names: depth != ColorDepth::Sixteen && capabilities.host != Host::GnuScreen,
            colors,
        }
    }

    /// Text of this colour, on whatever is already there.
    pub fn ink(&self, role: impl Into<Role>) -> Style {
        Style::new().fg(self[role.into()])
    }

    /// For a card's name.
    pub fn card_ink(&self, suit: Suit) -> Style {
        if self.has_bold_names { self.ink(suit).bold() } else { self.ink(suit) }
    }

    /// Plain text on this background.
    pub fn surface(&self, role: Role) -> Style {
        Style::reset().fg(self[Role::Text]).bg(self[role])
    }

    /// The chosen row or tab. Reversing it works with no colour too.
    pub fn chosen(&self) -> Style {
        self.ink(Role::Accent).bg(self[Role::Bar]).reversed().bold()
    }

    pub fn resolution(&self) -> Resolution {
        self.pictures.as_ref().map_or(Resolution::Cells, |style| Resolution::Pixels(style.cell))
    }

    /// Whether many cards can move at once, between cells, at little cost.
    pub fn glides(&self) -> bool {
        self.pictures.as_ref().is_some_and(PictureStyle::has_layers)
    }

    /// How far right and down a held card lies from its place.
    pub fn lift(&self, card: Size) -> (f32, f32) {
        match &self.pictures {
            None => (1.0, 0.0),
            Some(style) if style.has_layers() => {
                (f32::from(card.width) * 0.04, f32::from(card.height) * 0.035)
            }
            Some(_) => (0.0, 0.0),
        }
    }

    /// Whether there are the blocks and colours to draw shapes in cells.
    pub fn has_blocks(&self) -> bool {
        self.charset == Charset::Unicode && self.cards == CardStyle::Solid
    }

    /// Replaces what the terminal cannot show. Doing it last means that no widget can forget to.
    pub fn finish(&self, buffer: &mut Buffer) {
        if self.charset == Charset::Unicode && !self.suit_letters {
            return;
        }
        for cell in buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
            let symbol = cell.symbol().chars().next().unwrap_or(' ');
            if let Some(suit) = Suit::from_char(symbol) {
                cell.set_char(suit.letter());
            } else if !self.charset.has(symbol) {
                cell.set_char(nearest_ascii(symbol));
            }
        }
    }
}

impl Index<Role> for Theme {
    type Output = Color;

    fn index(&self, role: Role) -> &Color {
        self.colors.get(&role).unwrap_or(&Color::Reset)
    }
}

const fn nearest_ascii(symbol: char) -> char {
    match symbol {
        '─' | '·' => '-',
        '│' => '|',
        '╭' | '╮' | '•' | '…' => '.',
        '╰' | '╯' => '\'',
        '►' | '→' | '›' => '>',
        '◄' | '←' | '‹' => '<',
        '▲' | '↑' => '^',
        '▼' | '↓' => 'v',
        '┊' => ':',
        '░' => '#',
        '▽' => '/',
        '★' => '*',
        '◆' => '@',
        '●' => 'O',
        '⌂' | '┼' | '✓' => '+',
        '×' | '╳' => 'x',
        '━' | '█' | '▀' | '▄' | '▅' | '▆' | '▇' => '#',
        '▁' | '▂' | '▃' => '_',
        _ => '?',
    }
}
