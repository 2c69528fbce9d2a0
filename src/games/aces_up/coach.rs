use std::ops::Range;

use cardroom_aces_up::{AcesUp, Move};
use cardroom_cards::Rank;
use cardroom_solver::{Budget, Cancel, Verdict, aces_up};

use crate::{
    coach::{Chance, Coached, Effort, Line, NoLine, Odds},
    games::stacks::{OnStacks, coach},
    play::{Autoplay, Difficulty, History},
};

impl OnStacks for AcesUp {
    const LEFT_BY_A_WIN: usize = 4;

    fn is_discard(mv: Move) -> bool {
        matches!(mv, Move::Discard(_))
    }

    fn reason(&self, plan: &[Move]) -> String {
        let (Move::Discard(stack) | Move::Shift(stack, _)) = plan[0] else {
            let is_stuck = self.gap().is_none();
            return if is_stuck {
                "nothing can be discarded or moved"
            } else {
                "nothing can be discarded"
            }
            .to_owned();
        };
        match (self.as_ref().stack(stack), plan.get(1)) {
            ([.., under, ace], _) if ace.rank() == Rank::Ace => {
                format!("an ace never goes, so only a gap can get it off {under}")
            }
            ([.., under, _], Some(Move::Discard(_))) if !Self::is_discard(plan[0]) => {
                format!("uncovers {under} for another discard")
            }
            ([.., under, _], _) => format!("uncovers {under}"),
            _ => format!("empties stack {stack}"),
        }
    }
}

impl Coached for AcesUp {
    const PEEKS: bool = true;

    fn difficulties((): ()) -> &'static [(Difficulty, &'static str)] {
        coach::DIFFICULTIES
    }

    fn search(&self, effort: Effort, cancel: &Cancel) -> Verdict<Move> {
        aces_up::solve(self, &Budget::steps(effort.steps()).until(cancel.clone()))
    }

    fn hints(&self, _: Autoplay, _: &Cancel) -> Result<Line<Self>, NoLine> {
        coach::hints(self)
    }

    fn chance(&self) -> Option<Chance> {
        Some(coach::chance(self))
    }

    fn odds(history: &History<Self>, moves: Range<usize>) -> Vec<Odds<Move>> {
        coach::odds(history, moves)
    }

    fn is_rated(&self, difficulty: Difficulty, _: &Cancel) -> bool {
        coach::is_rated(self, difficulty)
    }
}
