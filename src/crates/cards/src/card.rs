use std::{fmt, str::FromStr};

use crate::{Color, Quoted, Rank, Suit};

/// A playing card. It displays as `10♥`, or as `10H` with `{:#}`, and parses from either.
#[derive(Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Card {
    suit: Suit,
    rank: Rank,
}

impl Card {
    /// The card of this rank and suit.
    pub const fn new(rank: Rank, suit: Suit) -> Self {
        Self { suit, rank }
    }

    /// All 52 cards in the order of an unshuffled deck, which is also how cards compare.
    pub fn all() -> impl Iterator<Item = Self> {
        Suit::ALL.into_iter().flat_map(|suit| Rank::ALL.map(|rank| Self::new(rank, suit)))
    }

    /// The card's rank.
    pub const fn rank(self) -> Rank {
        self.rank
    }

    /// The card's suit.
    pub const fn suit(self) -> Suit {
        self.suit
    }

    /// The colour of the card's suit.
    pub const fn color(self) -> Color {
        self.suit.color()
    }

    /// In two characters, with `T` for the ten, as files have it.
    pub fn short_name(self) -> String {
        format!("{self:#}").replace("10", "T")
    }

    /// What a foundation holds with this card on top: its suit, from the ace up to it.
    pub fn up_from_the_ace(self) -> impl Iterator<Item = Self> {
        Self::all().filter(move |&card| card.suit == self.suit && card <= self)
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let suit = if f.alternate() { self.suit.letter() } else { self.suit.symbol() };
        f.pad(&format!("{}{suit}", self.rank))
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{self}")
    }
}

/// A word that is not a card.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a card: write the rank and then the suit, as in 10H or QS", Quoted(.0))]
pub struct ParseCardError(String);

impl FromStr for Card {
    type Err = ParseCardError;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        // Phones and web pages add a variation selector to a suit symbol.
        let mut chars = word.trim_end_matches(['\u{fe0e}', '\u{fe0f}']).chars();
        let suit = chars.next_back().and_then(Suit::from_char);
        match (Rank::from_symbol(chars.as_str()), suit) {
            (Some(rank), Some(suit)) => Ok(Self::new(rank, suit)),
            _ => Err(ParseCardError(word.to_owned())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_card_reads_back_from_both_spellings() {
        for card in Card::all() {
            assert_eq!(format!("{card}").parse(), Ok(card));
            assert_eq!(format!("{card:#}").to_lowercase().parse(), Ok(card));
        }
    }

    #[test]
    fn tens_and_aces_have_several_spellings() {
        for word in ["10H", "TH", "th", "0H", "10♥", "10♡", "10♥\u{fe0f}"] {
            assert_eq!(word.parse(), Ok(Card::new(Rank::Ten, Suit::Hearts)), "{word}");
        }
        assert_eq!("1s".parse(), Ok(Card::new(Rank::Ace, Suit::Spades)));
    }

    #[test]
    fn other_words_are_refused() {
        for word in ["", "H", "10", "11H", "AX", "A S", "♥A", "\u{fe0f}"] {
            assert_eq!(word.parse::<Card>(), Err(ParseCardError(word.into())));
        }
    }
}
