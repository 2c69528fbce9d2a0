use std::sync::LazyLock;

use cardroom_cards::Rank;
use cardroom_tripeaks::{SHAPE, neighbours};

use crate::{
    bits::bit,
    rows::{Cards, IN_ROWS, Overlaps, ROWS},
};

pub static OVERLAPS: LazyLock<Overlaps> = LazyLock::new(|| Overlaps::of(SHAPE));

/// What does not change in a game.
pub struct Deal<'a> {
    pub cards: &'a Cards,
    /// By a rank's value, the places of the cards that go on it.
    takes: [u64; 14],
}

impl<'a> Deal<'a> {
    pub fn of(cards: &'a Cards) -> Self {
        let by_rank = cards.by_rank();
        let mut takes = [0; 14];
        for rank in Rank::ALL {
            let [below, above] = neighbours(rank).map(|it| by_rank[usize::from(it.value())]);
            takes[usize::from(rank.value())] = below | above;
        }
        Self { cards, takes }
    }

    pub fn start(&self) -> Position {
        let Cards { left, next, .. } = *self.cards;
        Position { left: left & ROWS, free: OVERLAPS.free(left), top: next - 1, next }
    }

    /// The places of the cards that would go on the one from this place.
    pub const fn going_on(&self, place: u8) -> u64 {
        self.takes[self.cards.rank(place).value() as usize]
    }

    pub const fn can_draw(&self, position: Position) -> bool {
        self.cards.left & bit(position.next) != 0
    }
}

/// Each card is named by its place in the deal.
#[derive(Clone, Copy)]
pub struct Position {
    /// The cards of the rows.
    pub left: u64,
    pub free: u64,
    /// Where the waste's top card came from.
    pub top: u8,
    /// The stock's top card.
    pub next: u8,
}

impl Position {
    /// Once the card from a place is on the waste, whether it was played or drawn.
    pub fn after(self, place: u8) -> Self {
        if place >= IN_ROWS {
            return Self { top: place, next: place + 1, ..self };
        }
        let left = self.left & !bit(place);
        Self { left, free: self.free & left | OVERLAPS.freed_by(place, left), top: place, ..self }
    }
}
