//! Cards as small numbers, and sets of them as bits.
//!
//! A card is 4 × (rank − 1) + suit, with the black suits first. So each rank is a nibble of a set,
//! and the two cards that one can lie on are neighbouring bits.
//!
//! `IN_SUIT`, here and throughout, is whether cascades build in suit. Each way is compiled apart.

use cardroom_cards::{Card, Suit};

pub type Id = u8;
pub type Set = u64;

pub const ALL: Set = (1 << 52) - 1;
pub const KINGS: Set = 0xf << 48;
const ONE_SUIT: Set = ALL / 0xf;
/// Each with one more card, past its king.
pub const SUITS: [Set; 4] = {
    let first = ONE_SUIT << 4 | 1;
    [first, first << 1, first << 2, first << 3]
};
const BLACK: Set = ONE_SUIT * 0b0011;

pub const fn id(card: Card) -> Id {
    let suit = match card.suit() {
        Suit::Spades => 0,
        Suit::Clubs => 1,
        Suit::Hearts => 2,
        Suit::Diamonds => 3,
    };
    (card.rank().value() - 1) * 4 + suit
}

/// From 0 for an ace.
pub const fn rank(card: Id) -> u8 {
    card / 4
}

pub const fn suit(card: Id) -> usize {
    card as usize % 4
}

const fn lower_ranks(card: Id) -> Set {
    (1 << (card & !3)) - 1
}

pub const fn lower_in_suit(card: Id) -> Set {
    (ONE_SUIT << suit(card)) & lower_ranks(card)
}

pub const fn higher_in_suit(card: Id) -> Set {
    (ONE_SUIT << 4) << card
}

/// The cards of the same ranks and colours as these, in the other suits.
pub const fn twins(cards: Set) -> Set {
    let first_of_color = ONE_SUIT * 0b0101;
    (cards & first_of_color) << 1 | (cards >> 1) & first_of_color
}

/// The first of the two cards that this one can lie on.
const fn first_host(card: Id) -> Id {
    ((card + 4) ^ 2) & !1
}

/// The cards that this one can lie on. A king's are past the end of the deck.
pub const fn hosts<const IN_SUIT: bool>(card: Id) -> Set {
    if IN_SUIT { 1 << (card + 4) } else { 0b11 << first_host(card) }
}

/// The cards that any of these can lie on.
pub const fn all_hosts<const IN_SUIT: bool>(cards: Set) -> Set {
    if IN_SUIT { cards << 4 } else { first_hosts(cards) * 0b11 }
}

/// The first host of each of these.
pub const fn first_hosts(cards: Set) -> Set {
    let colors = cards | cards >> 1;
    (colors & ONE_SUIT) << 6 | (colors & ONE_SUIT << 2) << 2
}

/// The cards that can lie on any of these.
pub const fn guests<const IN_SUIT: bool>(cards: Set) -> Set {
    if IN_SUIT {
        return cards >> 4;
    }
    let colors = (cards | cards >> 1) & (ONE_SUIT * 0b0101);
    let both_suits = colors * 0b11;
    (both_suits & BLACK) >> 2 | (both_suits & !BLACK) >> 6
}

/// Of the cards that are not home, those that go there next.
pub const fn lowest_of_suits(not_home: Set) -> Set {
    not_home & !(not_home << 4)
}

/// Those of them that can go at no risk (the game's own autoplay rule, and Raymond's).
///
/// Sound: the cards that could lie on one are home, or can go there as soon as they are free,
/// and so can any card that could lie on those.
#[inline(always)]
pub const fn safe<const IN_SUIT: bool>(not_home: Set) -> Set {
    if IN_SUIT {
        return lowest_of_suits(not_home);
    }
    let has_guest = all_hosts::<false>(not_home);
    // One of the other colour two ranks below is not home, or one of its own three below.
    let must_wait = has_guest << 4 | twins(not_home) << 12;
    lowest_of_suits(not_home) & !(has_guest & must_wait)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bits::bit;

    #[test]
    fn hosts_and_guests_follow_the_building_rule() {
        for (card, onto) in Card::all().flat_map(|card| Card::all().map(move |onto| (card, onto))) {
            let builds = card.rank().above() == Some(onto.rank()) && card.color() != onto.color();
            assert_eq!(hosts::<false>(id(card)) & bit(id(onto)) != 0, builds);
            assert_eq!(guests::<false>(bit(id(onto))) & bit(id(card)) != 0, builds);
            assert_eq!(first_hosts(bit(id(card))) * 0b11, hosts::<false>(id(card)));
        }
    }
}
