use std::fmt;

use cardroom_cards::{Card, Deck};

use crate::{DeckSizeError, Move, Stack, Table};

/// An Idiot's Delight position.
///
/// It displays as the tops of the stacks, with `--` for an empty one: `9H, --, 8C, 10H,`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct IdiotsDelight(Table);

impl IdiotsDelight {
    /// Starts a game by dealing the first four cards. The deck may be any multiple of four.
    pub fn new(deck: Deck) -> Result<Self, DeckSizeError> {
        Table::new(deck).map(Self)
    }

    /// The same, with the deck [face up](Table::is_deck_face_up), as in a puzzle.
    pub fn face_up(deck: Deck) -> Result<Self, DeckSizeError> {
        Ok(Self(Table::new(deck)?.with_deck_face_up()))
    }

    /// The cards still to be dealt.
    pub const fn deck(&self) -> &Deck {
        self.0.deck()
    }

    /// A stack's cards, deepest first.
    pub fn stack(&self, stack: Stack) -> &[Card] {
        self.0.stack(stack)
    }

    /// The card that a stack shows.
    pub fn top(&self, stack: Stack) -> Option<Card> {
        self.0.top(stack)
    }

    /// The discarded cards, oldest first.
    pub fn discards(&self) -> &[Card] {
        self.0.discards()
    }

    /// How many cards are in the deck and the stacks together.
    pub fn cards_left(&self) -> usize {
        self.0.cards_left()
    }

    /// Makes a move that has been checked.
    pub(crate) fn apply(&mut self, mv: Move) {
        if mv == Move::Deal {
            self.0.deal();
        }
        for stack in mv.discarding() {
            self.0.discard(stack);
        }
    }
}

impl AsRef<Table> for IdiotsDelight {
    fn as_ref(&self) -> &Table {
        &self.0
    }
}

impl fmt::Display for IdiotsDelight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
