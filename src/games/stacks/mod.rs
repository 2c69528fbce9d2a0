//! What the games on four stacks have in common: the table, its words, and the coach.

mod coach;
pub mod commands;
pub mod panel;
pub mod screen;
pub mod words;

use cardroom_cards::Card;
use cardroom_delight::{Stack, Table};
use cardroom_solver::{BlindRules, Budget, Verdict};

use crate::play::Patience;

/// What the coach needs from each of them.
pub trait OnStacks: Patience<Table = ()> + BlindRules + AsRef<Table> {
    /// How many cards a win leaves.
    const LEFT_BY_A_WIN: usize;

    fn is_discard(mv: Self::Move) -> bool;

    fn solve_seeing_the_deck(&self, budget: &Budget) -> Verdict<Self::Move>;

    /// Something true of the cards that speaks for the first move of a plan.
    fn reason(&self, plan: &[Self::Move]) -> String;
}

/// The cards that the next deal brings.
pub fn next_cards(table: &Table) -> Vec<Card> {
    table.deck().cards().take(Stack::ALL.len()).collect()
}

/// The stack that a card is on top of.
pub fn showing(table: &Table, card: Card) -> Option<Stack> {
    Stack::ALL.into_iter().find(|&stack| table.top(stack) == Some(card))
}

// Naming the cards would give them away when the move is only a suggestion.
pub const DEAL: &str = "deal four cards";
