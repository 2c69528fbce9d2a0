//! The drawings in `assets/art`.

use std::sync::LazyLock;

use cardroom_cards::Suit;
use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::{Modifier, Style},
    widgets::Widget,
};

use crate::tui::{
    capabilities::Charset,
    theme::{Role, Theme},
    widgets::{centered, put},
};

struct Drawing {
    name: &'static str,
    rows: Vec<&'static str>,
}

static MOSAICS: LazyLock<Vec<Drawing>> =
    LazyLock::new(|| parse(include_str!("../../../../assets/art/mosaics.txt")));
static STENCILS: LazyLock<Vec<Drawing>> =
    LazyLock::new(|| parse(include_str!("../../../../assets/art/stencils.txt")));
static SKETCHES: LazyLock<Vec<Drawing>> =
    LazyLock::new(|| parse(include_str!("../../../../assets/art/sketches.txt")));

/// After a comment, each paragraph is a name and its rows. Larger drawings come first.
fn parse(source: &'static str) -> Vec<Drawing> {
    let lines: Vec<_> = source.lines().collect();
    let paragraphs = lines.split(|line| line.is_empty()).skip(1).filter_map(<[_]>::split_first);
    paragraphs.map(|(name, rows)| Drawing { name, rows: rows.to_vec() }).collect()
}

impl Drawing {
    /// In the symbols of its file.
    fn size(&self) -> Size {
        let width = self.rows.iter().map(|row| row.chars().count()).max().unwrap_or_default();
        Size::new(width as u16, self.rows.len() as u16)
    }
}

const fn fits(size: Size, room: Size) -> bool {
    size.width <= room.width && size.height <= room.height
}

/// The colours of a mosaic that depend on whose it is.
#[derive(Clone, Copy)]
pub struct Livery {
    pub main: Role,
    pub second: Role,
    pub hair: Role,
    pub beard: Role,
}

impl Livery {
    pub const fn plain(ink: Role) -> Self {
        Self { main: ink, second: ink, hair: ink, beard: ink }
    }

    /// Two suits of one colour have the same ink, so their courts differ in the rest.
    pub const fn of(suit: Suit) -> Self {
        use Role::*;
        let [main, second, hair, beard] = match suit {
            Suit::Spades => [Spades, Robe, Beard, Beard],
            Suit::Hearts => [Hearts, Robe, Hair, Beard],
            Suit::Diamonds => [Diamonds, Leaf, Hair, Hair],
            Suit::Clubs => [Leaf, Clubs, Hair, Hair],
        };
        Self { main, second, hair, beard }
    }

    const fn role(self, pixel: u8) -> Option<Role> {
        Some(match pixel {
            b'i' => self.main,
            b'r' => self.second,
            b'h' => self.hair,
            b'w' => self.beard,
            b'g' => Role::Gold,
            b's' => Role::Skin,
            b'k' => Role::Eyes,
            b'd' => Role::Shadow,
            b'l' => Role::Hearts,
            _ => return None,
        })
    }
}

/// A picture in half-block pixels, centred in its area.
#[derive(Clone, Copy)]
pub struct Mosaic<'a> {
    drawing: &'static Drawing,
    /// How many times its own size it is drawn.
    scale: u16,
    livery: Livery,
    theme: &'a Theme,
}

impl<'a> Mosaic<'a> {
    pub fn largest(name: &str, room: Size, livery: Livery, theme: &'a Theme) -> Option<Self> {
        let named = MOSAICS.iter().filter(|it| it.name == name);
        let mut sizes = named.map(|drawing| Self { drawing, scale: 1, livery, theme });
        sizes.find(|it| fits(it.size(), room)).filter(|_| theme.has_blocks())
    }

    /// At twice its size, if there is room.
    pub fn enlarged(self, room: Size) -> Self {
        let doubled = Self { scale: 2, ..self };
        if fits(doubled.size(), room) { doubled } else { self }
    }

    pub fn size(&self) -> Size {
        let Size { width, height } = self.drawing.size();
        Size::new(width * self.scale, height * self.scale / 2)
    }

    fn role_at(&self, x: u16, y: u16) -> Option<Role> {
        let row = self.drawing.rows[usize::from(y / self.scale)];
        self.livery.role(*row.as_bytes().get(usize::from(x / self.scale))?)
    }
}

impl Widget for Mosaic<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let area = centered(self.size(), area);
        let ink = |role: Role| self.theme.ink(role);
        for at in area.positions() {
            let (x, y) = (at.x - area.x, 2 * (at.y - area.y));
            let (symbol, style) = match (self.role_at(x, y), self.role_at(x, y + 1)) {
                (None, None) => continue,
                (Some(upper), None) => ("▀", ink(upper)),
                (None, Some(lower)) => ("▄", ink(lower)),
                // Some fonts leave a hairline around a full block.
                (Some(upper), Some(lower)) if upper == lower => {
                    (" ", Style::new().bg(self.theme[upper]))
                }
                (Some(upper), Some(lower)) => ("▀", ink(upper).bg(self.theme[lower])),
            };
            put(buffer, at.x, at.y, symbol, style);
        }
    }
}

/// A rank or a suit in eighths and quadrants, centred in its area.
#[derive(Clone, Copy)]
pub struct Stencil {
    drawing: &'static Drawing,
    ink: Style,
}

impl Stencil {
    pub fn largest(name: &str, room: Size, ink: Role, theme: &Theme) -> Option<Self> {
        let drawing = STENCILS.iter().find(|it| it.name == name && fits(it.size(), room))?;
        (theme.charset == Charset::Unicode).then_some(Self { drawing, ink: theme.ink(ink) })
    }

    pub fn size(self) -> Size {
        self.drawing.size()
    }
}

const LOWER_EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

impl Widget for Stencil {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let area = centered(self.size(), area);
        for (y, row) in (area.y..).zip(&self.drawing.rows) {
            for (x, symbol) in (area.x..).zip(row.chars()).filter(|&(_, symbol)| symbol != '.') {
                let Some(cell) = buffer.cell_mut((x, y)) else { continue };
                cell.set_char(symbol).set_style(self.ink);
                // Upper eighths are too new for many fonts, so the paper is drawn on the ink.
                if let Some(eighths) = symbol.to_digit(9) {
                    cell.set_symbol(LOWER_EIGHTHS[8 - eighths as usize]);
                    cell.modifier.toggle(Modifier::REVERSED);
                }
            }
        }
    }
}

/// The largest figure in plain characters that fits, with a suit's symbol in it.
pub fn sketch(name: &str, room: Size, suit: Suit) -> Option<(Size, Vec<String>)> {
    let inside = Size::new(room.width.saturating_sub(2), room.height);
    let drawing = SKETCHES.iter().find(|it| it.name == name && fits(it.size(), inside))?;
    let rows = drawing.rows.iter().map(|row| row.replace('@', &suit.to_string()));
    Some((drawing.size(), rows.collect()))
}
