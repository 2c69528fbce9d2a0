use std::collections::VecDeque;

use rand::seq::SliceRandom;

use crate::{Card, DealNumber, Rank, Suit};

/// A queue of cards, dealt from the front.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Deck(VecDeque<Card>);

/// Why some cards are not the deck that a game needs.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DeckError {
    /// A card is there more than once.
    #[error("{0} is there twice")]
    Repeated(Card),
    /// A card is there more often than a game with several decks has it, which is so many times.
    #[error("{0} is there too often: this game has {1}")]
    TooMany(Card, usize),
    /// The game has no card of this suit.
    #[error("{0} is not a card of this game: it is played with fewer suits")]
    Foreign(Card),
    /// These cards, at least one, are not there.
    #[error("{}", missing(.0))]
    Missing(Vec<Card>),
}

fn missing(cards: &[Card]) -> String {
    const NAMED: usize = 8;
    let names: Vec<_> = cards.iter().take(NAMED).map(Card::to_string).collect();
    match cards.len() {
        1 => format!("{} is missing", names[0]),
        count if count <= NAMED => format!("{} are missing", names.join(", ")),
        count => format!("{} and {} more are missing", names.join(", "), count - NAMED),
    }
}

impl Deck {
    /// All 52 cards, unshuffled: spades, hearts, diamonds and clubs, each from ace to king.
    pub fn new() -> Self {
        Self(Card::all().collect())
    }

    /// The deck of a numbered deal.
    pub fn numbered(number: DealNumber) -> Self {
        // Microsoft's order, by rank and then by suit.
        let suits = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];
        let cards = Rank::ALL.into_iter().flat_map(|rank| suits.map(|suit| Card::new(rank, suit)));
        Self(cards.collect()).shuffled_by(number)
    }

    /// A deck of these cards in this order. It may be short, but no card may repeat.
    pub fn from_cards(cards: impl IntoIterator<Item = Card>) -> Result<Self, DeckError> {
        let mut deck = VecDeque::with_capacity(52);
        for card in cards {
            if deck.contains(&card) {
                return Err(DeckError::Repeated(card));
            }
            deck.push_back(card);
        }
        Ok(Self(deck))
    }

    /// The same for a game with more than one deck, in which cards may repeat.
    pub fn with_repeats(cards: impl IntoIterator<Item = Card>) -> Self {
        Self(cards.into_iter().collect())
    }

    /// Checks that each of the 52 cards is here once.
    pub fn check_complete(&self) -> Result<(), DeckError> {
        self.check_counts([1; 52])
    }

    /// Checks that these are the cards of another deck, in any order.
    pub fn check_matches(&self, whole: &Self) -> Result<(), DeckError> {
        self.check_counts(whole.counts())
    }

    fn check_counts(&self, wanted: [usize; 52]) -> Result<(), DeckError> {
        let counts = self.counts();
        if counts == wanted {
            return Ok(());
        }
        let mut missing = Vec::new();
        for (card, (count, wanted)) in Card::all().zip(counts.into_iter().zip(wanted)) {
            match wanted.checked_sub(count) {
                Some(lacking) => missing.extend(std::iter::repeat_n(card, lacking)),
                None if wanted == 0 => return Err(DeckError::Foreign(card)),
                None if wanted == 1 => return Err(DeckError::Repeated(card)),
                None => return Err(DeckError::TooMany(card, wanted)),
            }
        }
        Err(DeckError::Missing(missing))
    }

    /// How often each card is here, in the order of [`Card::all`].
    fn counts(&self) -> [usize; 52] {
        let mut counts = [0; 52];
        for card in &self.0 {
            counts[13 * card.suit() as usize + card.rank() as usize - 1] += 1;
        }
        counts
    }

    /// These cards in the order that a numbered deal gives them.
    #[must_use]
    pub fn shuffled_by(mut self, number: DealNumber) -> Self {
        let cards = self.0.make_contiguous();
        for (last, random) in (1..cards.len()).rev().zip(number.random_numbers()) {
            cards.swap(last, random % (last + 1));
        }
        cards.reverse();
        self
    }

    /// Puts the cards in a random order.
    pub fn shuffle(&mut self) {
        self.0.make_contiguous().shuffle(&mut rand::rng());
    }

    /// Takes the front card.
    pub fn deal(&mut self) -> Option<Card> {
        self.0.pop_front()
    }

    /// How many cards have not been dealt.
    pub fn size(&self) -> usize {
        self.0.len()
    }

    /// The cards that have not been dealt, front first.
    pub fn cards(&self) -> impl DoubleEndedIterator<Item = Card> + ExactSizeIterator + '_ {
        self.0.iter().copied()
    }
}

impl Default for Deck {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Rank, Suit};

    fn deck(words: &str) -> Result<Deck, DeckError> {
        Deck::from_cards(words.split(' ').map(|word| word.parse().unwrap()))
    }

    #[test]
    fn a_new_deck_runs_from_the_ace_of_spades_to_the_king_of_clubs() {
        let cards: Vec<_> = Deck::new().cards().map(|card| card.to_string()).collect();
        assert_eq!([0, 12, 13, 26, 51].map(|i| &cards[i]), ["A♠", "K♠", "A♥", "A♦", "K♣"]);
    }

    #[test]
    fn a_test_deck_deals_in_its_order_until_it_is_empty() {
        let mut deck = deck("9H JC").unwrap();
        assert_eq!((deck.deal(), deck.size()), ("9H".parse().ok(), 1));
        assert_eq!((deck.deal(), deck.size()), ("JC".parse().ok(), 0));
        assert_eq!(deck.deal(), None);
    }

    #[test]
    fn shuffling_changes_the_order_and_keeps_the_cards() {
        let mut deck = Deck::new();
        deck.shuffle();
        assert_ne!(deck, Deck::new());
        let mut cards: Vec<_> = deck.cards().collect();
        cards.sort();
        assert_eq!(cards, Card::all().collect::<Vec<_>>());
    }

    #[test]
    fn two_decks_are_shuffled_as_pysolfc_shuffles_them() {
        let suits = [Suit::Clubs, Suit::Spades, Suit::Hearts, Suit::Diamonds].repeat(2);
        let cards = suits.into_iter().flat_map(|suit| Rank::ALL.map(|rank| Card::new(rank, suit)));
        let both = Deck::with_repeats(cards);
        let dealt = both.clone().shuffled_by(DealNumber::MIN);
        let face_up = Deck::with_repeats(dealt.cards().skip(44).take(10));
        assert_eq!(Ok(face_up), deck("8H TH AH JC 4H 7H QS QC 7C 3S"));
        assert_eq!(dealt.check_matches(&both), Ok(()));

        let refusal = |deck: &Deck, whole| deck.check_matches(whole).unwrap_err().to_string();
        let with_a_third = Deck::with_repeats(both.cards().chain(Card::all().take(1)));
        assert_eq!(refusal(&with_a_third, &both), "A♠ is there too often: this game has 2");
        assert_eq!(refusal(&Deck::with_repeats(both.cards().skip(1)), &both), "A♣ is missing");
    }

    #[test]
    fn errors_name_the_cards() {
        assert_eq!(deck("9H JC 9H").unwrap_err().to_string(), "9♥ is there twice");
        let without = |count| Deck::from_cards(Card::all().skip(count)).unwrap().check_complete();
        assert_eq!(without(0), Ok(()));
        assert_eq!(without(1).unwrap_err().to_string(), "A♠ is missing");
        assert_eq!(without(2).unwrap_err().to_string(), "A♠, 2♠ are missing");
        assert!(without(52).unwrap_err().to_string().ends_with("8♠ and 44 more are missing"));
    }
}
