//! The verdict sees every card. The hints and the odds see none that is hidden.

use cardroom_klondike::Klondike;
use cardroom_solver::{
    Budget, Cancel, Verdict,
    klondike::{Estimator, is_lost, is_stuck, plan, solve},
};
use cardroom_table::{Game, Move};

use super::reasons;
use crate::play::{
    Chance, Contrast, Difficulty, Effort, HiddenCoach, Hint, Odds, Pick, Remark, Round, Solver,
};

/// A deal is hard if following the hints leaves more cards than this face down.
const NEAR_MISS: usize = 8;

impl Solver for Klondike {
    fn verdict(&self, budget: &Budget) -> Verdict {
        solve(self, budget)
    }

    fn search(&self, effort: Effort, cancel: &Cancel) -> Verdict {
        solve(self, &effort.for_any_win().budget(cancel))
    }

    fn proves_a_loss(&self, cancel: &Cancel) -> bool {
        is_lost(self, &Effort::Verdict.budget(cancel))
    }

    /// A bank means nothing if the deals are picked, and few that have limited passes are easy.
    fn usual_pick(&self) -> Pick {
        if self.has_limited_passes() { Pick::Any } else { Pick::Rated(Difficulty::Easy) }
    }

    fn promise(&self, difficulty: Difficulty) -> &'static str {
        match difficulty {
            Difficulty::Easy => {
                "Following the hints wins this deal, though they see no face-down card."
            }
            Difficulty::Medium => {
                "It can be won, but the hints get stuck, with at most eight cards face down."
            }
            Difficulty::Hard => {
                "It can be won, but the hints get stuck with more than eight cards face down."
            }
        }
    }

    fn explain(&self, win: &[Move]) -> Vec<Hint> {
        let mut game = self.clone();
        let mut hints = reasons::hints(self, win);
        hints.retain(|hint| {
            let is_automatic = game != *self && game.automatic_move().is_some();
            game = game.after(hint.mv);
            !is_automatic
        });
        hints
    }

    fn why_lost(&self, _: &Cancel) -> Option<Remark> {
        self.dead_end()
    }

    fn contrast(&self, played: &[Move], better: &[Move], _: &Cancel) -> Contrast {
        reasons::contrast(self, &self.after_all(played), better)
    }
}

impl HiddenCoach for Klondike {
    /// The moves of autoplay are among them, for a player who has it off.
    fn plan(&self) -> Round {
        Round { moves: plan(self), chance: None }
    }

    fn hints(&self) -> Vec<Hint> {
        reasons::hints(self, &plan(self))
    }

    fn chance(&self) -> Chance {
        Chance(Estimator::default().chance(self))
    }

    fn odds(&self, moves: &[Move]) -> Vec<Odds> {
        let mut estimator = Estimator::default();
        let odds = self.with_positions(moves).into_iter().map(|(game, mv)| {
            let odds = estimator.odds(&game, mv);
            // A proof stands, however small the chance that it takes away.
            let ends_the_game = !game.reveals(mv) && is_stuck(&game.after(mv));
            let before = Chance(odds.before);
            let chosen = Chance(if ends_the_game { 0.0 } else { odds.chosen });
            let hinted = (chosen < before).then(|| plan(&game).first().copied()).flatten();
            match hinted.filter(|&hinted| hinted != mv) {
                Some(better) => Odds { before, chosen, better: Some(better) },
                None => Odds { before, chosen: before, better: None },
            }
        });
        odds.collect()
    }

    fn is_near_miss(&self) -> bool {
        self.view().count_face_down() <= NEAR_MISS
    }

    fn dead_end(&self) -> Option<Remark> {
        if !is_stuck(self) {
            return None;
        }
        Some(Remark::plain(if self.has_limited_passes() {
            "no line of play gets another card home"
        } else if self.view().count_face_down() > 0 {
            "no line of play turns up another card"
        } else {
            "no line of play gets every card out of the stock"
        }))
    }
}
