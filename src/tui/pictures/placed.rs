//! From sprites, which are in cells, to pictures at places in pixels.

use cardroom_cards::Card;
use ratatui::layout::{self, Size};
use tiny_skia::IntRect;

use super::deck::ROUNDING;
use crate::tui::{
    theme::{Role, index_height},
    widgets::{Emblem, Mark, Sprite, SpriteKind},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    Paper,
    Face(Card),
    /// Only the index, small enough for one row.
    Strip(Card),
    Back,
    Slot(Option<Emblem>),
    Mark {
        mark: Mark,
        is_on_strip: bool,
    },
    Cursor,
    Spark(Role),
    Title,
    Fan,
}

/// A subject at a size. It is drawn with a margin around that, for its shadow or glow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    pub subject: Subject,
    pub width: u16,
    pub height: u16,
}

impl Picture {
    pub fn new(subject: Subject, width: f32, height: f32) -> Self {
        Self { subject, width: (width as u16).max(1), height: (height as u16).max(1) }
    }

    /// The size of so many cells.
    pub fn filling(subject: Subject, cells: Size, cell: Size) -> Self {
        let width = f32::from(cells.width) * f32::from(cell.width);
        let height = f32::from(cells.height) * f32::from(cell.height);
        Self::new(subject, width, height)
    }

    pub fn margin(self) -> i32 {
        match self.subject {
            Subject::Spark(_) => 0,
            _ => (i32::from(self.width) / 18).clamp(6, 18),
        }
    }

    /// Its pixels, margin and all.
    pub fn bounds(self) -> IntRect {
        let [width, height] =
            [self.width, self.height].map(|it| u32::from(it) + 2 * self.margin() as u32);
        IntRect::from_xywh(0, 0, width, height).expect("a picture has a size")
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct PlacedPicture {
    pub picture: Picture,
    /// Of the picture's top left, margin and all.
    pub x: i32,
    pub y: i32,
    /// How much of it shows, from the top.
    pub height: i32,
}

impl PlacedPicture {
    pub fn of(Sprite { kind, size, place }: Sprite, cell: Size) -> impl Iterator<Item = Self> {
        let (across, down) = (f32::from(cell.width), f32::from(cell.height));
        let is_on_strip = place.rows + 0.01 < index_height(size.height.into());
        let face = |card| if is_on_strip { Subject::Strip(card) } else { Subject::Face(card) };
        let (subject, mark, is_covered) = match kind {
            SpriteKind::Card { card, mark, is_covered } => (face(card), mark, is_covered),
            // One that is cut short lies under the next card, or runs off the table.
            SpriteKind::Back(mark) => (Subject::Back, mark, true),
            SpriteKind::Slot(emblem) => (Subject::Slot(emblem), None, false),
            SpriteKind::Cursor => (Subject::Cursor, None, false),
            SpriteKind::Spark(color) => (Subject::Spark(color), None, false),
            SpriteKind::Title => (Subject::Title, None, false),
            SpriteKind::Fan => (Subject::Fan, None, false),
        };
        let subjects =
            [subject].into_iter().chain(mark.map(|mark| Subject::Mark { mark, is_on_strip }));
        subjects.map(move |subject| {
            let picture = Picture::filling(subject, size, cell);
            let margin = picture.margin();
            let whole = picture.bounds().height() as i32;
            // A covered card goes on behind the round corners of the next.
            let beyond = if is_covered { f32::from(picture.width) * ROUNDING } else { 0.0 };
            let cut = margin + (place.rows * down + beyond).round() as i32;
            Self {
                picture,
                x: (place.x * across).round() as i32 - margin,
                y: (place.y * down).round() as i32 - margin,
                height: if place.rows < size.height.into() { cut.min(whole) } else { whole },
            }
        })
    }

    pub fn bounds(self) -> Option<IntRect> {
        let width = self.picture.bounds().width();
        IntRect::from_xywh(self.x, self.y, width, self.height.try_into().ok()?)
    }

    /// What shows of it, without the margin.
    pub fn body(self) -> Option<IntRect> {
        let Picture { width, height, .. } = self.picture;
        let margin = self.picture.margin();
        IntRect::from_xywh(self.x + margin, self.y + margin, width.into(), height.into())?
            .intersect(&self.bounds()?)
    }

    pub const fn is_card(self) -> bool {
        matches!(self.picture.subject, Subject::Face(_) | Subject::Strip(_) | Subject::Back)
    }
}

pub fn pixels_of(cells: layout::Rect, cell: Size) -> Option<IntRect> {
    let (across, down) = (u32::from(cell.width), u32::from(cell.height));
    let (x, y) = (u32::from(cells.x) * across, u32::from(cells.y) * down);
    let (width, height) = (u32::from(cells.width) * across, u32::from(cells.height) * down);
    IntRect::from_xywh(x as i32, y as i32, width, height)
}
