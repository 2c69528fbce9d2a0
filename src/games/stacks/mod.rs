//! The games on four stacks, written once. Each says only how it differs: in its rules by
//! [`StackGame`], in full screen by [`screen::StackScreen`], and in text by [`text::StackText`].

mod coach;
mod commands;
mod layout;
pub mod panel;
mod puzzle_layout;
mod reasons;
pub mod screen;
pub mod text;

use std::{error::Error, fmt, hash::Hash, str::FromStr};

use cardroom_cards::{Card, Deck, Game};
use cardroom_delight::{Stack, Table};
use cardroom_solver::{BlindRules, Budget, Verdict};

use crate::{
    coach::Remark,
    files::Recordable,
    play::{Hidden, Patience, wording::list},
};

/// What a move does to the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Deal,
    DiscardLower(Stack),
    DiscardPair(Stack, Stack),
    Shift { from: Stack, to: Stack },
}

impl Effect {
    const fn is_discard(self) -> bool {
        matches!(self, Self::DiscardLower(_) | Self::DiscardPair(..))
    }
}

pub trait StackGame:
    Game<
        Move: fmt::Display + FromStr<Err: Error + Send + Sync + 'static> + Send,
        IllegalMove: Send + Sync + 'static,
    > + BlindRules
    + AsRef<Table>
    + PartialEq
    + Hash
    + fmt::Debug
    + Send
    + Sync
    + 'static
{
    /// How many cards a win leaves.
    const LEFT_BY_A_WIN: usize;

    fn from_deck(deck: Deck) -> anyhow::Result<Self>;

    /// The same with the deck face up, in a game that has puzzles.
    fn with_deck_in_view(_deck: Deck) -> Option<Self> {
        None
    }

    fn effect(mv: Self::Move) -> Effect;

    /// The card showing that lets a stack's top be discarded as the lower of its suit.
    fn higher_card(&self, stack: Stack) -> Option<Card>;

    fn solve_seeing_the_deck(&self, budget: &Budget) -> Verdict<Self::Move>;

    /// Something true of the cards that speaks for the first move of a plan.
    fn reason(&self, plan: &[Self::Move]) -> String;

    /// Why some card can never go, as a clause, if that is so however the deck lies.
    fn stranded(&self) -> Option<Remark> {
        None
    }

    /// What is given up by discarding these cards, in a game where that is a choice.
    fn worth_of(&self, _spent: &[Card]) -> Option<Remark> {
        None
    }
}

/// The stack that a card is on top of.
pub fn showing(table: &Table, card: Card) -> Option<Stack> {
    Stack::ALL.into_iter().find(|&stack| table.top(stack) == Some(card))
}

/// The cards of a game that is not begun, in dealing order.
pub fn whole_deck(table: &Table) -> impl Iterator<Item = Card> {
    Stack::ALL.into_iter().flat_map(|stack| table.top(stack)).chain(table.deck().cards())
}

/// The deals to come, the next first, if the player may see them.
pub fn deals_in_view(table: &Table) -> Vec<Vec<Card>> {
    let cards: Vec<_> = table.deck().cards().filter(|_| table.is_deck_face_up()).collect();
    cards.chunks(Stack::ALL.len()).map(Vec::from).collect()
}

impl<G: StackGame> Recordable for G {}

impl<G: StackGame> Patience for G {
    type Table = ();

    const SENT_OFF: &str = "too";

    fn deal((): (), deck: &Deck) -> anyhow::Result<Self> {
        Self::from_deck(deck.clone())
    }

    fn of_puzzle(cards: &str) -> Option<Self> {
        let cards: Result<Vec<_>, _> = cards.split(' ').map(str::parse).collect();
        Self::with_deck_in_view(Deck::from_cards(cards.ok()?).ok()?)
    }

    fn table(&self) {}

    fn cards_left(&self) -> usize {
        self.as_ref().cards_left()
    }

    fn hidden(&self) -> Hidden {
        let table = self.as_ref();
        if table.is_deck_face_up() { Hidden::NONE } else { table.deck().cards().collect() }
    }

    fn notation(&self, mv: G::Move) -> impl fmt::Display + use<G> {
        mv
    }

    fn read_move(&self, word: &str) -> anyhow::Result<G::Move> {
        Ok(word.parse()?)
    }

    fn cards_moved(&self, mv: G::Move) -> Vec<Card> {
        let table = self.as_ref();
        match G::effect(mv) {
            Effect::Deal => table.deck().cards().take(Stack::ALL.len()).collect(),
            Effect::DiscardLower(from) | Effect::Shift { from, .. } => {
                Vec::from_iter(table.top(from))
            }
            Effect::DiscardPair(one, other) => {
                let in_order = Stack::ALL.into_iter().filter(|stack| [one, other].contains(stack));
                in_order.filter_map(|stack| table.top(stack)).collect()
            }
        }
    }

    fn describe(&self, mv: G::Move) -> String {
        let cards = list(self.cards_moved(mv));
        match G::effect(mv) {
            // Naming the cards would give them away when the move is only a suggestion.
            Effect::Deal => "deal four cards".to_owned(),
            Effect::DiscardLower(stack) => {
                format!("discard {cards} as {} is higher", list(self.higher_card(stack)))
            }
            Effect::DiscardPair(..) => format!("discard {cards}"),
            Effect::Shift { to, .. } => format!("move {cards} to stack {to}"),
        }
    }
}
