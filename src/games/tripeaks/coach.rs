//! The verdict sees every card. The hints and the odds see none that is face down or in the stock.

use cardroom_solver::{
    Budget, Cancel, Verdict,
    rows::{Guessing, chance, glance, plan},
};
use cardroom_table::{Game, Move};
use cardroom_tripeaks::TriPeaks;

use super::reasons;
use crate::{
    games::rows,
    play::{Chance, Contrast, Difficulty, Effort, HiddenCoach, Hint, Odds, Remark, Round, Solver},
};

/// A deal is hard if following the hints leaves more cards than this.
const NEAR_MISS: usize = 3;

impl Solver for TriPeaks {
    fn verdict(&self, budget: &Budget) -> Verdict {
        self.solve(budget)
    }

    fn search(&self, effort: Effort, cancel: &Cancel) -> Verdict {
        self.solve(&effort.for_any_win().budget(cancel))
    }

    fn promise(&self, difficulty: Difficulty) -> &'static str {
        match difficulty {
            Difficulty::Easy => {
                "Following the hints wins this deal, though they see no hidden card."
            }
            Difficulty::Medium => {
                "It can be won, but the hints fall short, by three cards at most."
            }
            Difficulty::Hard => "It can be won, but the hints fall short by more than three cards.",
        }
    }

    fn explain(&self, win: &[Move]) -> Vec<Hint> {
        rows::hints(self, win, reasons::reason)
    }

    fn why_lost(&self, _: &Cancel) -> Option<Remark> {
        self.dead_end()
    }

    fn contrast(&self, played: &[Move], better: &[Move], _: &Cancel) -> Contrast {
        Contrast {
            harm: reasons::harm(self, played[0]),
            better: better[0],
            gain: reasons::gain(self, better).text,
        }
    }
}

impl HiddenCoach for TriPeaks {
    fn plan(&self) -> Round {
        rows::round(plan(self))
    }

    fn glance(&self) -> Option<Round> {
        Some(rows::round(glance(self)))
    }

    fn hints(&self) -> Vec<Hint> {
        self.explain(&plan(self))
    }

    fn chance(&self) -> Chance {
        Chance(chance(self))
    }

    fn odds(&self, moves: &[Move]) -> Vec<Odds> {
        rows::odds(self, moves)
    }

    fn is_near_miss(&self) -> bool {
        self.view().cards_left() <= NEAR_MISS
    }

    fn dead_end(&self) -> Option<Remark> {
        self.stranded().map(reasons::stranded)
    }
}
