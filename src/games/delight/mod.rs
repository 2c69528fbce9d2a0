//! Idiot's Delight.

pub mod puzzles;
mod screen;
mod text;
mod ways_out;

use cardroom_cards::{Card, Deck};
use cardroom_delight::{IdiotsDelight, Move, Stack};
use cardroom_solver::{
    Budget, Verdict,
    delight::{self, Reason},
};

use ways_out::CardsLeft;

use super::stacks::{Effect, StackGame};
use crate::{
    coach::Remark,
    play::{About, Refusal, Variant},
};

pub const DELIGHT: Variant<IdiotsDelight> = Variant {
    kind: &About {
        word: "delight",
        aliases: &["idiots-delight"],
        title: "Idiot's Delight",
        blurb: "Clear four stacks by pairs and suits. One deal in three is impossible.",
        note: None,
        has_par: false,
        scores_losses: true,
        left_by_a_win: 0,
        rules: include_str!("rules.txt"),
        lessons: include_str!("lessons.txt"),
        puzzles: Some(&puzzles::PUZZLES),
        examples: include_str!("examples.txt"),
    },
    standard: (),
};

/// For whoever knows the other game of this name.
fn no_gaps() -> Refusal {
    Refusal("Cards never move between stacks here. The game where they do is Aces Up.".into())
}

impl StackGame for IdiotsDelight {
    const LEFT_BY_A_WIN: usize = 0;

    fn from_deck(deck: Deck) -> anyhow::Result<Self> {
        Ok(Self::new(deck)?)
    }

    fn with_deck_in_view(deck: Deck) -> Option<Self> {
        Self::face_up(deck).ok()
    }

    fn effect(mv: Move) -> Effect {
        match mv {
            Move::Deal => Effect::Deal,
            Move::RemoveLow(stack) => Effect::DiscardLower(stack),
            Move::RemovePair(one, other) => Effect::DiscardPair(one, other),
        }
    }

    fn higher_card(&self, stack: Stack) -> Option<Card> {
        self.higher_than(stack)
    }

    fn solve_seeing_the_deck(&self, budget: &Budget) -> Verdict<Move> {
        delight::solve(self, budget)
    }

    fn reason(&self, plan: &[Move]) -> String {
        Reason::for_plan(&self.as_ref().view(), plan).map(|it| it.to_string()).unwrap_or_default()
    }

    fn stranded(&self) -> Option<Remark> {
        CardsLeft::of(self.as_ref()).stranded()
    }

    fn worth_of(&self, spent: &[Card]) -> Option<Remark> {
        CardsLeft::of(self.as_ref()).worth_of(spent)
    }
}
