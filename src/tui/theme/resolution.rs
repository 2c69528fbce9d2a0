//! How finely things can be placed, and so which sizes cards come in.

use ratatui::layout::Size;

/// The sizes of cards that are drawn in cells, largest first. A cell is about twice as tall as wide.
const IN_CELLS: [Size; 16] = [
    Size::new(35, 24),
    Size::new(29, 18),
    Size::new(25, 16),
    Size::new(21, 13),
    Size::new(19, 13),
    Size::new(19, 12),
    Size::new(17, 11),
    Size::new(15, 10),
    Size::new(13, 9),
    Size::new(13, 8),
    Size::new(11, 8),
    Size::new(11, 7),
    Size::new(9, 7),
    Size::new(9, 6),
    Size::new(7, 5),
    Size::new(5, 4),
];

/// The least strip of a card in cells that has its rank in blocks.
pub const LARGE_INDEX: Size = Size::new(13, 3);
/// From this width on, a table is laid out to give every covered card such a strip.
const ALWAYS_LARGE: u16 = 15;

/// In pixels. This bounds the time and memory that a deck takes, whatever the window.
const WIDEST_PICTURE: u16 = 320;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resolution {
    Cells,
    /// With this many to a cell.
    Pixels(Size),
}

/// How a fan lies while it has room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spread {
    /// Just the ranks and suits show.
    Close,
    /// A few cards fill the table.
    Wide,
}

impl Resolution {
    /// Largest first.
    pub fn card_sizes(self) -> Vec<Size> {
        let Self::Pixels(cell) = self else { return IN_CELLS.into() };
        let rows_for =
            |width: u16, shape: f32| f32::from(width * cell.width) * shape / f32::from(cell.height);
        let sizes = (5..=(WIDEST_PICTURE / cell.width).max(5)).rev().flat_map(|width| {
            // A card is 1.4 times as tall as it is wide, give or take a row.
            let mut heights = vec![rows_for(width, 1.4).round(), rows_for(width, 1.29).ceil()];
            heights.dedup();
            heights.retain(|&rows| {
                width == 5 || (rows_for(width, 1.28)..=rows_for(width, 1.52)).contains(&rows)
            });
            heights.into_iter().map(move |rows| Size::new(width, (rows as u16).clamp(3, 40)))
        });
        sizes.collect()
    }

    /// The rows of a covered card that its rank and suit need.
    pub fn strip(self, card: Size) -> f32 {
        match self {
            Self::Cells if card.width >= ALWAYS_LARGE => LARGE_INDEX.height.into(),
            // The second is for the next card's edge.
            Self::Cells if card.height > 5 => 2.0,
            Self::Cells => 1.0,
            Self::Pixels(_) => index_height(card.height.into()),
        }
    }

    /// The clear rows between a card and the message line. A picture that is cut short looks better
    /// running under it.
    pub const fn margin(self) -> u16 {
        if matches!(self, Self::Cells) { 1 } else { 0 }
    }

    /// The rows of a covered card that lies face down.
    pub fn edge(self, card: Size) -> f32 {
        if self == Self::Cells { 1.0 } else { (self.strip(card) * 0.45).min(1.0) }
    }

    /// The same where so many share a row. In cells, only the last of them shows.
    pub fn closed_edge(self, count: usize) -> f32 {
        if self == Self::Cells { 0.0 } else { 1.0 / count.max(1) as f32 }
    }

    /// From one card of a fan to the next, where `strips` cards are covered and there are `rows`.
    ///
    /// A fan that outgrows them closes up, then has its top card cut short, and only then
    /// thinner strips.
    pub fn fan_step(self, card: Size, spread: Spread, strips: usize, rows: u16) -> f32 {
        let strip = self.strip(card);
        let height = f32::from(card.height);
        let widest = match spread {
            Spread::Wide => (height * 0.34).max(strip),
            _ if self == Self::Cells && card.width >= LARGE_INDEX.width => {
                LARGE_INDEX.height.into()
            }
            _ if self == Self::Cells && rows >= card.height + 11 => strip.max(2.0),
            _ => strip,
        };
        let to_leave = |top: f32| (f32::from(rows) - top) / strips.max(1) as f32;
        let step = to_leave(height).clamp(strip, widest).min(to_leave(strip)).max(1.0);
        if self == Self::Cells { step.floor() } else { step }
    }
}

/// The rows that the rank and suit take in the picture of a card this many rows high.
pub fn index_height(rows: f32) -> f32 {
    (rows * 0.175).max(1.0)
}
