//! The drawings in `assets/art`.

use std::sync::LazyLock;

use cardroom_cards::Suit;
use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::Style,
    widgets::Widget,
};

use crate::tui::{
    theme::{Role, Theme},
    widgets::{LOWER_EIGHTHS, centered, put},
};

struct Drawing {
    name: &'static str,
    rows: Vec<&'static str>,
}

static MOSAICS: LazyLock<Vec<Drawing>> =
    LazyLock::new(|| parse(include_str!("../../../../assets/art/mosaics.txt")));
static PIPS: LazyLock<Vec<Drawing>> =
    LazyLock::new(|| parse(include_str!("../../../../assets/art/pips.txt")));
static SKETCHES: LazyLock<Vec<Drawing>> =
    LazyLock::new(|| parse(include_str!("../../../../assets/art/sketches.txt")));

/// After a comment, each paragraph is a name and its rows. Larger drawings come first.
fn parse(source: &'static str) -> Vec<Drawing> {
    let lines: Vec<_> = source.lines().collect();
    let paragraphs = lines.split(|line| line.is_empty()).skip(1).filter_map(<[_]>::split_first);
    paragraphs.map(|(name, rows)| Drawing { name, rows: rows.to_vec() }).collect()
}

impl Drawing {
    fn size(&self, rows_per_cell: usize) -> Size {
        let width = self.rows.iter().map(|row| row.chars().count()).max().unwrap_or_default();
        Size::new(width as u16, (self.rows.len() / rows_per_cell) as u16)
    }

    fn fits(&self, rows_per_cell: usize, room: Size) -> bool {
        let size = self.size(rows_per_cell);
        size.width <= room.width && size.height <= room.height
    }
}

/// A picture in half-block pixels, centred in its area.
#[derive(Clone, Copy)]
pub struct Mosaic<'a> {
    drawing: &'static Drawing,
    ink: Role,
    theme: &'a Theme,
}

impl<'a> Mosaic<'a> {
    pub fn largest(name: &str, room: Size, ink: Role, theme: &'a Theme) -> Option<Self> {
        let drawing = MOSAICS.iter().find(|it| it.name == name && it.fits(2, room))?;
        theme.has_blocks().then_some(Self { drawing, ink, theme })
    }

    pub fn size(&self) -> Size {
        self.drawing.size(2)
    }

    const fn role(&self, pixel: u8) -> Option<Role> {
        Some(match pixel {
            b'i' => self.ink,
            b'g' => Role::Gold,
            b's' => Role::Skin,
            b'h' => Role::Hair,
            b'w' => Role::Beard,
            b'r' => Role::Robe,
            b'k' => Role::Eyes,
            b'd' => Role::Shadow,
            b'l' => Role::Hearts,
            _ => return None,
        })
    }
}

impl Widget for Mosaic<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let area = centered(self.size(), area);
        for (y, [upper, lower]) in (area.y..).zip(self.drawing.rows.as_chunks().0) {
            for (x, pixels) in (area.x..).zip(upper.bytes().zip(lower.bytes())) {
                let ink = |role: Role| self.theme.ink(role);
                match (self.role(pixels.0), self.role(pixels.1)) {
                    (None, None) => {}
                    (Some(upper), None) => put(buffer, x, y, "▀", ink(upper)),
                    (None, Some(lower)) => put(buffer, x, y, "▄", ink(lower)),
                    // Some fonts leave a hairline around a full block.
                    (Some(upper), Some(lower)) if upper == lower => {
                        put(buffer, x, y, " ", Style::new().bg(self.theme[upper]))
                    }
                    (Some(upper), Some(lower)) => {
                        put(buffer, x, y, "▀", ink(upper).bg(self.theme[lower]))
                    }
                }
            }
        }
    }
}

/// A suit in eighths and quadrants.
#[derive(Clone, Copy)]
pub struct Pip<'a> {
    drawing: &'static Drawing,
    suit: Suit,
    theme: &'a Theme,
}

impl<'a> Pip<'a> {
    pub fn largest(suit: Suit, room: Size, theme: &'a Theme) -> Option<Self> {
        let drawing = PIPS.iter().find(|it| it.name == suit.name() && it.fits(1, room))?;
        theme.has_blocks().then_some(Self { drawing, suit, theme })
    }

    pub fn size(self) -> Size {
        self.drawing.size(1)
    }
}

impl Widget for Pip<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let ink = self.theme[self.suit.into()];
        for (y, row) in (area.y..).zip(&self.drawing.rows) {
            for (x, sign) in (area.x..).zip(row.chars()).filter(|&(_, sign)| sign != '.') {
                let Some(cell) = buffer.cell_mut((x, y)) else { continue };
                let paper = cell.bg;
                // Upper eighths are too new for many fonts, so the paper is drawn on the ink.
                match sign.to_digit(9) {
                    Some(eighths) => cell
                        .set_symbol(LOWER_EIGHTHS[8 - eighths as usize])
                        .set_fg(paper)
                        .set_bg(ink),
                    None => cell.set_char(sign).set_fg(ink),
                };
            }
        }
    }
}

/// The largest figure in plain characters that fits, with a suit's sign in it.
pub fn sketch(name: &str, room: Size, suit: Suit) -> Option<(Size, Vec<String>)> {
    let inside = Size::new(room.width.saturating_sub(2), room.height);
    let drawing = SKETCHES.iter().find(|it| it.name == name && it.fits(1, inside))?;
    let rows = drawing.rows.iter().map(|row| row.replace('@', &suit.to_string()));
    Some((drawing.size(1), rows.collect()))
}
