//! The verdict sees every card. The hints and the odds see none of the stock that has not come up.

use cardroom_pyramid::Pyramid;
use cardroom_solver::{
    Budget, Cancel, Sight, Verdict,
    pyramid::unremovable,
    rows::{Guessing, chance, glance, plan},
};
use cardroom_table::{Game, Move};

use super::reasons;
use crate::{
    games::rows,
    play::{Chance, Contrast, Difficulty, Effort, HiddenCoach, Hint, Odds, Remark, Round, Solver},
};

/// A deal is hard if following the hints leaves more cards than this.
const NEAR_MISS: usize = 15;

fn why_lost(game: &Pyramid, sight: Sight, cancel: &Cancel) -> Option<Remark> {
    let searched = || unremovable(game, sight, &Effort::Reason.budget(cancel));
    game.dead_end().or_else(|| Some(reasons::never_goes(game, searched()?)))
}

impl Solver for Pyramid {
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
            Difficulty::Medium => "It can be won, but the hints fall short, by 15 cards at most.",
            Difficulty::Hard => "It can be won, but the hints fall short by more than 15 cards.",
        }
    }

    fn explain(&self, win: &[Move]) -> Vec<Hint> {
        rows::hints(self, win, reasons::reason)
    }

    fn why_lost(&self, cancel: &Cancel) -> Option<Remark> {
        why_lost(self, Sight::AsSeen, cancel)
    }

    fn contrast(&self, played: &[Move], better: &[Move], cancel: &Cancel) -> Contrast {
        // A line that goes on past a hidden card is the rewind's, which has seen them all.
        let before_its_last = self.after_all(&better[..better.len() - 1]);
        let has_seen_all = before_its_last.view().hidden() != self.view().hidden();
        let sight = if has_seen_all { Sight::EveryCard } else { Sight::AsSeen };
        let why = why_lost(&self.after_all(played), sight, cancel);
        Contrast {
            harm: why.map(|why| why.reworded(|why| format!("After it, {why}."))),
            better: better[0],
            gain: reasons::gain(self, better).text,
        }
    }
}

impl HiddenCoach for Pyramid {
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
        self.stranded().map(|stranded| reasons::stranded(self, &stranded))
    }
}
