//! The colours and characters to draw with, once settings and terminal have both had their say.

mod palette;
mod resolution;

use std::ops::Index;

use cardroom_cards::Suit;
pub use palette::{Palette, mix};
use ratatui::{
    buffer::Buffer,
    layout::Size,
    style::{Color, Style},
};
pub use resolution::{LARGE_INDEX, Resolution, Spread, index_height};
use rustc_hash::FxHashMap;
use serde::Deserialize;

use super::capabilities::{Capabilities, Charset, ColorDepth, Protocol, Rgb};
use crate::settings::{Settings, ThemeName};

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

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ThemeFile {
    base: Option<ThemeName>,
    cards: CardStyle,
    colors: FxHashMap<Role, Vec<String>>,
}

impl ThemeFile {
    fn built_in(name: ThemeName) -> Self {
        let source = match name {
            ThemeName::Felt => include_str!("../../../assets/themes/felt.toml"),
            ThemeName::Terminal => include_str!("../../../assets/themes/terminal.toml"),
            ThemeName::HighContrast => include_str!("../../../assets/themes/high-contrast.toml"),
            ThemeName::FourColor => include_str!("../../../assets/themes/four-color.toml"),
        };
        let mut file: Self = toml_edit::de::from_str(source).expect("the tests load every theme");
        for (role, color) in file.base.map(Self::built_in).into_iter().flat_map(|base| base.colors)
        {
            file.colors.entry(role).or_insert(color);
        }
        file
    }

    /// Pictures have true colour in any terminal, but for the felt, which has to match the text's.
    fn palette(&self, felt: Option<Rgb>) -> Palette {
        let true_colors = |file: &Self| -> Vec<_> {
            let parsed = file
                .colors
                .iter()
                .filter_map(|(&role, written)| Some((role, written.first()?.parse().ok()?)));
            parsed.filter_map(|(role, color)| Some((role, exactly(color)?))).collect()
        };
        let own = true_colors(self).into_iter().chain(felt.map(|felt| (Role::Felt, felt)));
        let mut palette = Palette(own.collect());
        if self.cards == CardStyle::Outline {
            palette.0.entry(Role::Felt).or_default();
            for (role, color) in true_colors(&Self::built_in(ThemeName::Felt)) {
                palette.0.entry(role).or_insert(color);
            }
        }
        palette
    }
}

/// A colour's parts, unless it is one of those that each terminal chooses for itself.
fn exactly(color: Color) -> Option<Rgb> {
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    match color {
        Color::Rgb(red, green, blue) => Some([red, green, blue]),
        Color::Indexed(grey @ 232..) => Some([8 + 10 * (grey - 232); 3]),
        Color::Indexed(index @ 16..) => {
            Some([36, 6, 1].map(|place| level((index - 16) / place % 6)))
        }
        _ => None,
    }
}

/// All that a picture depends on beside its subject.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PictureStyle {
    pub protocol: Protocol,
    /// In pixels.
    pub cell: Size,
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
    pub depth: ColorDepth,
    pub charset: Charset,
    /// How cards are shown as pictures, if they are.
    pub pictures: Option<PictureStyle>,
    suit_letters: bool,
    colors: FxHashMap<Role, Color>,
}

impl Theme {
    pub fn new(settings: &Settings, capabilities: &Capabilities) -> Self {
        let depth = capabilities.color_depth(settings.color);
        let file = ThemeFile::built_in(settings.theme);
        let choices = match depth {
            ColorDepth::None => 0,
            ColorDepth::True => 1,
            ColorDepth::Indexed => 2,
            ColorDepth::Sixteen => 3,
        };
        let colors = file.colors.iter().filter_map(|(&role, written)| {
            let color = written.iter().take(choices).next_back()?;
            Some((role, color.parse().expect("the tests load every theme")))
        });
        let colors: FxHashMap<_, _> = colors.collect();
        let felt =
            colors.get(&Role::Felt).and_then(|&color| exactly(color)).or(capabilities.background);
        let cell = capabilities.cell.unwrap_or(USUAL_CELL);
        let style = |protocol| PictureStyle { protocol, cell, palette: file.palette(felt) };
        Self {
            pictures: capabilities.protocol(settings).ok().map(style),
            cards: if depth == ColorDepth::None { CardStyle::Outline } else { file.cards },
            depth,
            charset: if settings.ascii { Charset::Ascii } else { capabilities.charset },
            suit_letters: settings.suit_letters,
            colors,
        }
    }

    /// Text of this colour, on whatever is already there.
    pub fn ink(&self, role: impl Into<Role>) -> Style {
        Style::new().fg(self[role.into()])
    }

    /// For a card's name. Among 16 colours, bold would turn black to grey.
    pub fn card_ink(&self, suit: Suit) -> Style {
        if self.depth == ColorDepth::Sixteen { self.ink(suit) } else { self.ink(suit).bold() }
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
        '▽' => '/',
        '★' => '*',
        '◆' => '@',
        '●' => 'O',
        '⌂' => '+',
        '×' | '╳' => 'x',
        '━' | '█' | '▀' | '▄' | '▅' | '▆' | '▇' => '#',
        '▁' | '▂' | '▃' => '_',
        _ => '?',
    }
}
