//! Sets of cards as bits: sixteen for each suit, with a card at its rank.
//!
//! The suits alternate in colour, so turning the bits by sixteen changes every card's colour, and
//! turning them by thirty-two gives its *twin*, the other card of its rank and colour.

use cardroom_cards::{Card, Rank, Suit};

use crate::bits::bit;

pub type Id = u8;
pub type Set = u64;

/// No card has this id.
pub const NOTHING: Id = 0;

const SUITS: [Suit; 4] = [Suit::Spades, Suit::Hearts, Suit::Clubs, Suit::Diamonds];

/// The place below each ace.
pub const FLOOR: Set = 0x0001_0001_0001_0001;
pub const KINGS: Set = FLOOR << 13;
pub const DECK: Set = FLOOR * 0x3ffe;

pub const fn id(card: Card) -> Id {
    let suit = match card.suit() {
        Suit::Spades => 0,
        Suit::Hearts => 1,
        Suit::Clubs => 2,
        Suit::Diamonds => 3,
    };
    16 * suit + card.rank().value()
}

pub fn set_of(cards: &[Card]) -> Set {
    cards.iter().fold(0, |set, &card| set | bit(id(card)))
}

pub const fn card(id: Id) -> Card {
    Card::new(Rank::ALL[id as usize % 16 - 1], SUITS[id as usize / 16])
}

pub const fn twins(set: Set) -> Set {
    set.rotate_left(32)
}

/// Every card that is in the set, or whose twin is.
pub const fn either(set: Set) -> Set {
    set | twins(set)
}

/// Every card that is in the set together with its twin.
pub const fn both(set: Set) -> Set {
    set & twins(set)
}

/// For each card, one of the two that it can lie on.
pub const fn hosts(set: Set) -> Set {
    set.rotate_left(16) << 1 & DECK
}

/// For each card, one of the two that can lie on it.
pub const fn guests(set: Set) -> Set {
    set.rotate_left(16) >> 1 & DECK
}

/// Each pair of twins of which more are `showing` than there are `riders` to lie on them.
pub const fn uncovered(showing: Set, riders: Set) -> Set {
    let covers = hosts(riders);
    either(showing) & !either(covers) | both(showing) & !both(covers)
}

/// The next card of each suit, given those that are home and the [`FLOOR`].
pub const fn next_above(home: Set) -> Set {
    home + FLOOR
}
