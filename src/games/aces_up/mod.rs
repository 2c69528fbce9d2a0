//! Aces Up.

mod screen;
mod text;

use cardroom_aces_up::{AcesUp, IllegalMove, Move};
use cardroom_cards::{Card, Deck, Game, Rank};
use cardroom_delight::Stack;
use cardroom_solver::{Budget, Verdict, aces_up};

use super::stacks::{Effect, StackGame};
use crate::play::{About, Variant};

pub const ACES_UP: Variant<AcesUp> = Variant {
    kind: &About {
        word: "aces-up",
        aliases: &[],
        title: "Aces Up",
        blurb: "Discard all but the aces. Half the deals can be won, and few are.",
        note: Some("Delight with gaps, and aces high"),
        has_par: false,
        scores_losses: true,
        left_by_a_win: AcesUp::LEFT_BY_A_WIN,
        rules: include_str!("rules.txt"),
        lessons: include_str!("lessons.txt"),
        puzzles: None,
        examples: include_str!("examples.txt"),
    },
    standard: (),
};

/// Discards a stack's top, or else moves it to a gap.
fn obvious_move(game: &AcesUp, stack: Stack) -> Result<Move, IllegalMove> {
    let shift = game.gap().map(|gap| Move::Shift(stack, gap)).filter(|&mv| game.check(mv).is_ok());
    game.check(Move::Discard(stack))
        .map(|()| Move::Discard(stack))
        .or_else(|refusal| shift.ok_or(refusal))
}

impl StackGame for AcesUp {
    const LEFT_BY_A_WIN: usize = 4;

    fn from_deck(deck: Deck) -> anyhow::Result<Self> {
        Ok(Self::new(deck)?)
    }

    fn effect(mv: Move) -> Effect {
        match mv {
            Move::Deal => Effect::Deal,
            Move::Discard(stack) => Effect::DiscardLower(stack),
            Move::Shift(from, to) => Effect::Shift { from, to },
        }
    }

    fn higher_card(&self, stack: Stack) -> Option<Card> {
        self.higher_than(stack)
    }

    fn solve_seeing_the_deck(&self, budget: &Budget) -> Verdict<Move> {
        aces_up::solve(self, budget)
    }

    fn reason(&self, plan: &[Move]) -> String {
        let stack = match plan[0] {
            Move::Discard(stack) | Move::Shift(stack, _) => stack,
            Move::Deal if self.gap().is_some() => return "nothing can be discarded".to_owned(),
            Move::Deal => return "nothing can be discarded or moved".to_owned(),
        };
        match (self.as_ref().stack(stack), plan) {
            ([.., under, ace], _) if ace.rank() == Rank::Ace => {
                format!("an ace never goes, so only a gap can get it off {under}")
            }
            ([.., under, _], [Move::Shift(..), Move::Discard(_), ..]) => {
                format!("uncovers {under} for another discard")
            }
            ([.., under, _], _) => format!("uncovers {under}"),
            _ => format!("empties stack {stack}"),
        }
    }
}
