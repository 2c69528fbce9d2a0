//! The rows above the cascades, in a game that has a row of piles there.

use ratatui::layout::{Rect, Size};

use crate::tui::{
    theme::Resolution,
    widgets::{PileLayout, TableArea},
};

/// The rows above the cascades' own labels: a margin, labels, a row of piles, and a gap.
#[derive(Clone, Copy)]
pub struct Header {
    pub margin: u16,
    has_labels: bool,
    card_height: u16,
    gap: u16,
}

impl Header {
    /// The roomiest header that leaves the longest cascade the rows that it needs.
    ///
    /// The choices are few and far apart, so that the table seldom shifts during a game.
    pub fn fit(room: TableArea, card: Size, longest: usize) -> Self {
        let rows = room.area.height;
        let spare = rows.saturating_sub(Self::rows_with_cascades(card, room) + 1);
        let margin = (spare / 12).min(6).max(spare.min(2) / 2);
        let gap = spare.min(1);
        let whole = Self { margin, has_labels: true, card_height: card.height, gap };
        let short = Self { margin: 0, gap: 0, card_height: 3, ..whole };
        let least = Self { has_labels: false, card_height: 1, ..short };
        let rows = rows - room.resolution.margin();
        let fits = |header: &Self| usize::from(header.height() + 1) + longest <= rows.into();
        [whole, short].into_iter().find(fits).unwrap_or(least)
    }

    /// Room for the top row, the labels, and a cascade that has grown by a few cards.
    pub fn rows_with_cascades(card: Size, room: TableArea) -> u16 {
        let strip = room.resolution.strip(card);
        let strips = match (room.area.height, room.resolution) {
            // Cutting the top cards short looks better than the smallest cards do.
            (..20, _) => 4.0,
            (24.., Resolution::Pixels(_)) => 10.0,
            // Strips of several rows can close up as a cascade grows.
            (_, Resolution::Cells) if strip > 1.0 => 6.5,
            _ => 8.0,
        };
        2 * card.height + 2 + (strips * strip).round() as u16
    }

    /// A pile of the top row, which `lay_out` makes of its slot.
    pub fn pile(self, column: Rect, lay_out: impl FnOnce(Rect) -> PileLayout) -> PileLayout {
        let slot = Rect { y: column.y + self.cards_row(), height: self.card_height, ..column };
        PileLayout { has_label_row: self.has_labels, ..lay_out(slot) }
    }

    const fn cards_row(self) -> u16 {
        self.margin + self.has_labels as u16
    }

    pub const fn height(self) -> u16 {
        self.cards_row() + self.card_height + self.gap
    }
}
