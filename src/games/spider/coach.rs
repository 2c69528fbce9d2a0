//! The verdict sees every card. The hints and the odds see none that is face down or in the stock.

use cardroom_cards::DealNumber;
use cardroom_solver::{
    Budget, Cancel, Sight, Verdict,
    spider::{Plan, is_stuck, plan, share_kept, solve, solve_short},
};
use cardroom_spider::Spider;
use cardroom_table::{Game, Move};

use super::{dailies, reasons};
use crate::play::{
    Chance, Contrast, Difficulty, Effort, HiddenCoach, Hint, Odds, Remark, Round, Solver,
};

/// A deal is hard if following the hints leaves more cards than this face down.
const NEAR_MISS: usize = 20;
/// The steps for a verdict. A lost game is seldom proved so, and then takes them all.
const VERDICT: u64 = 500_000;

impl Solver for Spider {
    fn verdict(&self, budget: &Budget) -> Verdict {
        solve_short(self, budget)
    }

    fn search(&self, effort: Effort, cancel: &Cancel) -> Verdict {
        let for_a_verdict = Budget::steps(VERDICT).until(cancel.clone());
        match effort {
            Effort::Line | Effort::Par => solve_short(self, &for_a_verdict),
            Effort::Verdict | Effort::Reason => solve(self, &for_a_verdict),
            Effort::Glance | Effort::Proof | Effort::Unlimited => {
                solve(self, &effort.budget(cancel))
            }
        }
    }

    fn is_listed_as_no_daily(&self, number: DealNumber) -> Option<bool> {
        Some(dailies::not_won(self.suits()).contains(&number.get()))
    }

    fn promise(&self, difficulty: Difficulty) -> &'static str {
        match difficulty {
            Difficulty::Easy => {
                "Following the hints wins this deal, though they see no hidden card."
            }
            Difficulty::Medium => {
                "It can be won, but the hints get stuck, with at most 20 cards face down."
            }
            Difficulty::Hard => {
                "It can be won, but the hints get stuck with more than 20 cards face down."
            }
        }
    }

    fn explain(&self, win: &[Move]) -> Vec<Hint> {
        reasons::hints(self, win, Sight::EveryCard)
    }

    fn why_lost(&self, _: &Cancel) -> Option<Remark> {
        self.dead_end()
    }

    fn contrast(&self, played: &[Move], better: &[Move], _: &Cancel) -> Contrast {
        reasons::contrast(self, played[0], better)
    }
}

impl HiddenCoach for Spider {
    fn plan(&self) -> Round {
        let Plan { moves, chance } = plan(self);
        Round { moves, chance: Some(Chance(chance)) }
    }

    fn hints(&self) -> Vec<Hint> {
        reasons::hints(self, &plan(self).moves, Sight::AsSeen)
    }

    fn chance(&self) -> Chance {
        Chance(plan(self).chance)
    }

    /// A move is judged by the best that can still be made of the round, so one that can be taken
    /// back costs nothing.
    fn odds(&self, moves: &[Move]) -> Vec<Odds> {
        let mut best = plan(self);
        let odds = self.with_positions(moves).into_iter().map(|(game, mv)| {
            let hinted = best.moves.first().copied();
            let before = Chance(best.chance);
            best = if hinted == Some(mv) {
                Plan { moves: best.moves.split_off(1), ..best }
            } else if game.reveals(mv) {
                Plan { moves: Vec::new(), chance: best.chance * share_kept(&game, &best.moves, mv) }
            } else {
                plan(&game.after(mv))
            };
            let chosen = Chance(best.chance.min(before.0));
            Odds { before, chosen, better: hinted.filter(|_| chosen < before) }
        });
        odds.collect()
    }

    fn is_near_miss(&self) -> bool {
        self.view().count_face_down() <= NEAR_MISS
    }

    fn dead_end(&self) -> Option<Remark> {
        is_stuck(self).then(|| {
            Remark::plain(if self.view().hidden().is_any() {
                "no line of play turns up another card"
            } else {
                "no line of play clears the table"
            })
        })
    }
}
