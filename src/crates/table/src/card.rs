//! A card on the table is more than its face: two decks have every face twice.

use std::{fmt, str::FromStr};

use cardroom_cards::Card;

/// Tells a card from every other on its table, and says nothing of its face. Cards are numbered
/// from 0 as they are laid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct CardId(pub(crate) u8);

impl CardId {
    /// The most cards that a table can hold.
    pub const COUNT: usize = u128::BITS as usize;
}

impl fmt::Display for CardId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A word that is not the number of a card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a card's number is below {}", CardId::COUNT)]
pub struct BadCardId;

impl FromStr for CardId {
    type Err = BadCardId;

    fn from_str(word: &str) -> Result<Self, BadCardId> {
        let is_in_range = |&number: &u8| usize::from(number) < Self::COUNT;
        word.parse().ok().filter(is_in_range).map(Self).ok_or(BadCardId)
    }
}

/// How a card lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Facing {
    /// Its face shows.
    Up,
    /// It is face down but no secret, as in a stock that can be looked through.
    Down,
    /// It is face down, and the player cannot know it.
    Hidden,
}

/// A card as the player knows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeenCard {
    /// Which card it is.
    pub id: CardId,
    /// Its face, if that shows.
    pub face: Option<Card>,
}

/// Some of a table's cards.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct CardSet(u128);

impl CardSet {
    /// No card.
    pub const NONE: Self = Self(0);

    /// Whether a card is one of them.
    pub const fn contains(self, CardId(number): CardId) -> bool {
        self.0 >> number & 1 == 1
    }

    /// The cards of either set.
    #[must_use]
    pub const fn and(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }

    /// Those that the other set lacks.
    #[must_use]
    pub const fn without(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// Whether some card is in both sets.
    pub const fn overlaps(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    /// Whether it has a card.
    pub const fn is_any(self) -> bool {
        self.0 != 0
    }

    /// How many cards it has.
    pub const fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Its cards, by their numbers.
    pub fn ids(self) -> impl Iterator<Item = CardId> {
        (0..CardId::COUNT as u8).map(CardId).filter(move |&id| self.contains(id))
    }
}

impl FromIterator<CardId> for CardSet {
    fn from_iter<I: IntoIterator<Item = CardId>>(ids: I) -> Self {
        Self(ids.into_iter().fold(0, |bits, CardId(number)| bits | 1 << number))
    }
}
