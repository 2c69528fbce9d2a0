use std::fmt;

use cardroom_cards::{Card, Deck};

use crate::Stack;

/// A deck, four stacks and a discard pile, with no rules: the table that Idiot's Delight shares
/// with Aces Up.
///
/// It displays as the tops of the stacks, with `--` for an empty one: `9H, --, 8C, 10H,`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table {
    deck: Deck,
    stacks: [Vec<Card>; 4],
    discards: Vec<Card>,
    is_deck_face_up: bool,
}

/// A deck that cannot be dealt in whole rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the deck must have 4, 8, 12 or another multiple of four cards, and it has {0}")]
pub struct DeckSizeError(usize);

impl Table {
    /// Deals the first four cards. The deck may be any multiple of four.
    pub fn new(deck: Deck) -> Result<Self, DeckSizeError> {
        if deck.size() == 0 || !deck.size().is_multiple_of(Stack::ALL.len()) {
            return Err(DeckSizeError(deck.size()));
        }
        let mut table =
            Self { deck, stacks: Default::default(), discards: Vec::new(), is_deck_face_up: false };
        table.deal();
        Ok(table)
    }

    pub(crate) fn with_deck_face_up(self) -> Self {
        Self { is_deck_face_up: true, ..self }
    }

    /// Whether the player may see the order of the deck. The rules are the same either way.
    pub const fn is_deck_face_up(&self) -> bool {
        self.is_deck_face_up
    }

    /// The cards still to be dealt.
    pub const fn deck(&self) -> &Deck {
        &self.deck
    }

    /// A stack's cards, deepest first.
    pub fn stack(&self, stack: Stack) -> &[Card] {
        &self.stacks[stack.index()]
    }

    /// The card that a stack shows.
    pub fn top(&self, stack: Stack) -> Option<Card> {
        self.stack(stack).last().copied()
    }

    /// The discarded cards, oldest first.
    pub fn discards(&self) -> &[Card] {
        &self.discards
    }

    /// How many cards are in the deck and the stacks together.
    pub fn cards_left(&self) -> usize {
        self.deck.size() + self.stacks.iter().map(Vec::len).sum::<usize>()
    }

    /// Deals a card onto each stack, if the deck has any.
    pub fn deal(&mut self) {
        for stack in &mut self.stacks {
            stack.extend(self.deck.deal());
        }
    }

    /// Discards a stack's top card, if it has one.
    pub fn discard(&mut self, stack: Stack) {
        self.discards.extend(self.stacks[stack.index()].pop());
    }

    /// Moves a stack's top card, if it has one, onto another.
    pub fn shift(&mut self, from: Stack, to: Stack) {
        let card = self.stacks[from.index()].pop();
        self.stacks[to.index()].extend(card);
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tops =
            Stack::ALL.map(|it| self.top(it).map_or("--,".into(), |top| format!("{top:#},")));
        f.write_str(&tops.join(" "))
    }
}
