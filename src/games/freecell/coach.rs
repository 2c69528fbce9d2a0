use std::cell::RefCell;

use cardroom_cards::{Card, DealNumber};
use cardroom_freecell::{Family, FreeCell};
use cardroom_solver::{
    Budget, Cancel, Verdict,
    freecell::{self, buried, check_size},
};
use cardroom_table::{Game, Move, Setup};

use super::{plans, reasons};
use crate::play::{Contrast, Difficulty, Effort, Hint, OpenCoach, Pick, Remark, Solver};

/// The only FreeCell deals of the first million that cannot be won.
const IMPOSSIBLE: [u64; 8] = [11982, 146692, 186216, 455889, 495505, 512118, 517776, 781948];

thread_local! {
    /// A thread of `solve` keeps its tables from one deal to the next. The coach's searches each
    /// have their own, so that the memory goes when they end.
    static KEPT: RefCell<freecell::Solver> = RefCell::default();
}

impl Solver for FreeCell {
    fn verdict(&self, budget: &Budget) -> Verdict {
        KEPT.with_borrow_mut(|solver| solver.solve(self, budget)).unwrap_or(Verdict::Unknown)
    }

    fn is_listed_as_no_daily(&self, number: DealNumber) -> Option<bool> {
        (self.variant().family() == Family::FreeCell).then(|| IMPOSSIBLE.contains(&number.get()))
    }

    fn search(&self, effort: Effort, cancel: &Cancel) -> Verdict {
        let mut solver = freecell::Solver::new();
        let budget = |effort: Effort| effort.budget(cancel);
        let glance = solver.solve(self, &budget(Effort::Glance)).unwrap_or(Verdict::Unknown);
        let verdict = match (effort, &glance) {
            (Effort::Line | Effort::Par, Verdict::Winnable(_)) => {
                solver.solve_short(self, &budget(effort))
            }
            (Effort::Line | Effort::Par, Verdict::Unknown) => {
                solver.solve_short(self, &budget(Effort::Par))
            }
            (Effort::Verdict | Effort::Proof | Effort::Unlimited, Verdict::Unknown) => {
                solver.solve(self, &budget(effort))
            }
            _ => return glance,
        };
        verdict.unwrap_or(Verdict::Unknown)
    }

    fn batch(&self) -> u64 {
        match self.variant().family() {
            _ if self.variant().opens() < 4 => 1,
            Family::FreeCell => 128,
            _ => 16,
        }
    }

    fn usual_pick(&self) -> Pick {
        if self.variant().family() == Family::FreeCell { Pick::Any } else { Pick::Winnable }
    }

    fn promise(&self, difficulty: Difficulty) -> &'static str {
        match (easy_opens(self.variant().family()), difficulty) {
            (1, Difficulty::Easy) => "This deal can be won with only one open.",
            (1, Difficulty::Medium) => "This deal needs two opens.",
            (1, Difficulty::Hard) => "This deal can be won, but it needs more than two opens.",
            (2, Difficulty::Easy) => "This deal can be won with only two opens.",
            (2, Difficulty::Medium) => "This deal needs three opens.",
            (2, Difficulty::Hard) => "This deal can be won, but it needs more than three opens.",
            (_, Difficulty::Easy) => "This deal can be won with only four opens.",
            (_, Difficulty::Medium) => "This deal needs five opens.",
            (_, Difficulty::Hard) => "This deal can be won, but it needs more than five opens.",
        }
    }

    fn explain(&self, win: &[Move]) -> Vec<Hint> {
        plans::plans(self, win).flat_map(plans::hints).collect()
    }

    fn why_lost(&self, cancel: &Cancel) -> Option<Remark> {
        reasons::why_lost(self, cancel)
    }

    fn contrast(&self, played: &[Move], win: &[Move], cancel: &Cancel) -> Contrast {
        reasons::contrast(self, played[0], &self.after_all(played), win, cancel)
    }
}

impl OpenCoach for FreeCell {
    fn refusal(&self) -> Option<String> {
        check_size(self).err().map(|error| error.to_string())
    }

    fn is_rated(&self, difficulty: Difficulty, cancel: &Cancel) -> bool {
        let variant = self.variant();
        let easy = easy_opens(variant.family());
        let with_opens = |opens| {
            let mut setup = Setup::default();
            let in_opens = variant.open_piles().filter_map(|pile| self.top(pile));
            for (pile, card) in variant.open_piles().zip(in_opens) {
                setup.place(pile, card);
            }
            for pile in variant.cascade_piles() {
                for &card in self.pile(pile) {
                    setup.place(pile, card);
                }
            }
            let smaller = variant.resized(variant.cascades(), opens, variant.rule()).ok()?;
            let mut game = Self::set_up(smaller, setup).ok()?;
            Some(match game.search(Effort::Glance, cancel) {
                Verdict::Winnable(moves) if !game.wins_by(&moves) => Verdict::Unknown,
                verdict => verdict,
            })
        };
        let wins_with = |opens| matches!(with_opens(opens), Some(Verdict::Winnable(_)));
        let loses_with = |opens| with_opens(opens) == Some(Verdict::Unwinnable);
        match difficulty {
            Difficulty::Easy => wins_with(easy),
            Difficulty::Medium => variant.opens() > easy && wins_with(easy + 1) && loses_with(easy),
            Difficulty::Hard => variant.opens() > easy + 1 && loses_with(easy + 1),
        }
    }

    fn short_win(&self, budget: &Budget) -> Verdict {
        KEPT.with_borrow_mut(|solver| solver.solve_short(self, budget)).unwrap_or(Verdict::Unknown)
    }

    fn shortest_win(&self, budget: &Budget) -> (Verdict, usize) {
        let fewest = freecell::Solver::new().solve_shortest(self, budget);
        fewest.map_or((Verdict::Unknown, 0), |fewest| (fewest.verdict, fewest.at_least))
    }

    fn buried(&self, budget: &Budget) -> Vec<Card> {
        buried(self, budget).unwrap_or_default()
    }

    fn waste(&self, played: &[Move], few: usize, shorter: &[Move]) -> Option<Remark> {
        reasons::waste(self, played, few, shorter)
    }

    /// No move puts a card on a lower one, so the lowest card left will always be free to go home.
    fn is_plainly_safe(&self) -> bool {
        let descends =
            |pile| self.pile(pile).is_sorted_by(|under, over| under.rank() >= over.rank());
        self.variant().cascade_piles().all(descends)
    }
}

/// The most opens that an easy deal needs.
const fn easy_opens(family: Family) -> usize {
    match family {
        Family::FreeCell => 1,
        Family::EightOff => 4,
        _ => 2,
    }
}
