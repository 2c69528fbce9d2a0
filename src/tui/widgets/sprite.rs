//! What lies where on the felt. Cells and pictures are two ways to show the same sprites.

use cardroom_cards::{Card, Rank, Suit};
use ratatui::layout::{Position, Rect, Size};

use super::Mark;
use crate::tui::theme::Role;

/// The handsomest cards, for decoration.
pub const ROYAL_HAND: [Card; 5] = [
    Card::new(Rank::Ten, Suit::Hearts),
    Card::new(Rank::Jack, Suit::Clubs),
    Card::new(Rank::Queen, Suit::Diamonds),
    Card::new(Rank::King, Suit::Hearts),
    Card::new(Rank::Ace, Suit::Spades),
];

/// A top left corner in cells, which a picture can have between them.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    pub x: f32,
    pub y: f32,
    /// How many rows show, from the top.
    pub rows: f32,
}

impl Place {
    pub fn of(area: Rect) -> Self {
        Self { x: area.x.into(), y: area.y.into(), rows: area.height.into() }
    }

    pub fn moved(self, right: f32, down: f32) -> Self {
        Self { x: self.x + right, y: self.y + down, ..self }
    }

    /// The place that is `share` of the way to another.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let between = |from: f32, to: f32| from + (to - from) * share;
        let (x, y) = (between(self.x, other.x), between(self.y, other.y));
        Self { x, y, rows: between(self.rows, other.rows) }
    }

    /// Whether the middle of a cell is among its rows.
    pub fn has_row(self, cell: Position) -> bool {
        (self.y..self.y + self.rows).contains(&(f32::from(cell.y) + 0.5))
    }
}

/// What an empty pile shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Emblem {
    /// The only rank that may start it.
    Rank(Rank),
    /// A stock that the waste can be turned back into.
    Again,
    Target,
    /// A target that the verdict knows to lose.
    Losing,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SpriteKind {
    Card {
        card: Card,
        mark: Option<Mark>,
        /// Whether another card lies below the rows that show.
        is_covered: bool,
    },
    Back(Option<Mark>),
    Slot(Option<Emblem>),
    /// Around a card or a slot.
    Cursor,
    Spark(Role),
    /// The program's name.
    Title,
    /// The [royal hand](ROYAL_HAND), spread out.
    Fan,
}

impl SpriteKind {
    pub const fn card(card: Card) -> Self {
        Self::Card { card, mark: None, is_covered: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    pub kind: SpriteKind,
    /// Of the whole of it.
    pub size: Size,
    pub place: Place,
}

impl Sprite {
    pub fn filling(area: Rect, kind: SpriteKind) -> Self {
        Self { kind, size: area.as_size(), place: Place::of(area) }
    }
}

/// Where a number card's pips go, from -1 to 1 across and down.
pub fn pip_places(rank: Rank) -> impl Iterator<Item = (f32, f32)> {
    const THIRD: f32 = 1.0 / 3.0;
    let (outer, middle): (&[f32], &[f32]) = match rank {
        Rank::Two => (&[], &[-1.0, 1.0]),
        Rank::Three => (&[], &[-1.0, 0.0, 1.0]),
        Rank::Four => (&[-1.0, 1.0], &[]),
        Rank::Five => (&[-1.0, 1.0], &[0.0]),
        Rank::Six => (&[-1.0, 0.0, 1.0], &[]),
        Rank::Seven => (&[-1.0, 0.0, 1.0], &[-0.5]),
        Rank::Eight => (&[-1.0, 0.0, 1.0], &[-0.5, 0.5]),
        Rank::Nine => (&[-1.0, -THIRD, THIRD, 1.0], &[0.0]),
        Rank::Ten => (&[-1.0, -THIRD, THIRD, 1.0], &[-2.0 * THIRD, 2.0 * THIRD]),
        Rank::Ace | Rank::Jack | Rank::Queen | Rank::King => (&[], &[0.0]),
    };
    let columns = [(-1.0, outer), (0.0, middle), (1.0, outer)];
    columns.into_iter().flat_map(|(across, rows)| rows.iter().map(move |&down| (across, down)))
}
