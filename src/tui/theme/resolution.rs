//! How finely things can be placed, and so which sizes cards come in.

use ratatui::layout::Size;

/// The sizes of cards that are drawn in cells, largest first. A cell is about twice as tall as wide.
const IN_CELLS: [Size; 9] = [
    Size::new(21, 15),
    Size::new(19, 14),
    Size::new(17, 12),
    Size::new(15, 11),
    Size::new(13, 10),
    Size::new(11, 9),
    Size::new(9, 7),
    Size::new(7, 5),
    Size::new(5, 4),
];

/// In pixels. This bounds the time and memory that a deck takes, whatever the window.
const WIDEST_PICTURE: u16 = 320;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resolution {
    Cells,
    /// With this many to a cell.
    Pixels(Size),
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
            Self::Cells => 1.0,
            Self::Pixels(_) => index_height(card.height.into()),
        }
    }

    /// From one card of a fan to the next, where `strips` cards are covered and there are `rows`.
    ///
    /// A fan that outgrows them has its top card cut short, and only then strips of a single row.
    pub fn fan_step(self, card: Size, strips: usize, rows: u16) -> f32 {
        let strip = self.strip(card);
        let to_leave = |top: f32| (f32::from(rows) - top) / strips.max(1) as f32;
        match self {
            Self::Cells if rows >= card.height + 12 && to_leave(card.height.into()) >= 2.0 => 2.0,
            _ => to_leave(strip).clamp(1.0, strip),
        }
    }

    /// How far right and down a held card lies from its place.
    pub fn lift(self, card: Size) -> (f32, f32) {
        match self {
            Self::Cells => (1.0, 0.0),
            Self::Pixels(_) => (f32::from(card.width) * 0.04, f32::from(card.height) * 0.035),
        }
    }
}

/// The rows that the rank and suit take in the picture of a card this many rows high.
pub fn index_height(rows: f32) -> f32 {
    (rows * 0.175).max(1.0)
}
