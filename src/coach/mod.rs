//! Hints, the verdict, the way back from a lost game, and choosing a deal, for both front ends.
//!
//! Everything here is a plain function of a position, with a budget counted in work. It claims
//! no more than a solver proved, and believes no win until the rules have replayed it.

mod account;
mod dealer;
mod findings;
mod judge;
#[cfg(test)]
mod judge_tests;
mod line;
mod live_verdict;
mod odds;
mod post_mortem;
#[cfg(test)]
mod reason_tests;
mod remark;
#[cfg(test)]
mod tests;

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    ops::Range,
};

use cardroom_cards::DealNumber;
use cardroom_solver::{Cancel, Verdict};
pub use dealer::{Dealer, NoDeal, first_possible};
pub use findings::{Course, Findings, Note};
pub use judge::{Judgement, after_autoplay, choices, is_safe};
pub use line::{Hint, IS_SAFE, Line, NoLine};
pub use live_verdict::LiveVerdict;
pub use odds::{Chance, Odds};
pub use post_mortem::{PostMortem, Rewind, Turn};
pub use remark::{Contrast, Remark};

use crate::play::{Autoplay, Difficulty, History, Par, Patience, Pick};

/// What a solver is asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// A verdict, if it comes easily. There is always another deal to try.
    Glance,
    Verdict,
    /// A short win, in no time that a player would notice.
    Line,
    /// What a lost position can no longer do, if that is found in a moment.
    Reason,
    /// As short a win as the solver finds.
    Par,
    /// The fewest moves, proved if that takes no more than some seconds.
    Proof,
    /// A verdict, however long it takes.
    Unlimited,
}

impl Effort {
    pub const fn steps(self) -> u64 {
        match self {
            Self::Glance => 30_000,
            // The short search narrows its beam to fit its budget.
            Self::Line => 60_000,
            Self::Reason => 400_000,
            // Enough for nearly any position, in the memory that the scheduler allows a search.
            Self::Verdict | Self::Par => 2_000_000,
            Self::Proof => 30_000_000,
            Self::Unlimited => u64::MAX,
        }
    }
}

/// What the coach needs from each game.
pub trait Coached: Patience + Hash + Sync {
    /// The difficulties that its deals are rated by, each with what it promises.
    fn difficulties(table: Self::Table) -> &'static [(Difficulty, &'static str)];

    /// How a deal on a regular table is chosen, unless the player says otherwise.
    fn usual_pick(table: Self::Table) -> Pick;

    /// What a way of choosing this deal promises of it, if anything.
    fn promise(&self, pick: Pick) -> Option<&'static str> {
        match pick {
            Pick::Any => None,
            Pick::Rated(rating) => Self::difficulties(self.table())
                .iter()
                .find(|(it, _)| *it == rating)
                .map(|&(_, promise)| promise),
            _ if self.hidden().is_any() => {
                Some("Someone who saw every card could win it. Good play may still lose.")
            }
            _ => Some("The solver has won this deal, so there is a way."),
        }
    }

    /// The solver's own word. Everything else asks [`solve`](Self::solve).
    fn search(&self, effort: Effort, cancel: &Cancel) -> Verdict<Self::Move>;

    /// A verdict that can be relied on.
    fn solve(&self, effort: Effort, cancel: &Cancel) -> Verdict<Self::Move> {
        checked(self, self.search(effort, cancel))
    }

    fn is_proved_lost(&self, cancel: &Cancel) -> bool {
        matches!(self.search(Effort::Verdict, cancel), Verdict::Unwinnable)
    }

    /// The solver's fewest moves from here, in a game where the length of a win is a matter of skill.
    fn par(&self, cancel: &Cancel) -> Option<Par> {
        if self.hidden().is_any() {
            return None;
        }
        let Verdict::Winnable(moves) = self.solve(Effort::Par, cancel) else { return None };
        Some(Par { moves: moves.len(), at_least: 0 })
    }

    /// The same, after trying to prove it, which may also lower it. Only for a position with a par.
    fn proved_par(&self, _cancel: &Cancel) -> Option<Par> {
        None
    }

    /// With hidden cards, how many cards following the hints from here leaves at the end.
    fn left_by_hints(&self) -> Option<usize> {
        None
    }

    /// Why the solver cannot take a table, if it cannot.
    fn refusal(_table: Self::Table) -> Option<String> {
        None
    }

    /// The moves to offer as hints from here on.
    fn hints(&self, autoplay: Autoplay, cancel: &Cancel) -> Result<Line<Self>, NoLine>;

    /// The steps that a player with autoplay makes of a win, each with what it is for.
    fn explain(&self, win: &[Self::Move]) -> Vec<Hint<Self::Move>>;

    /// Something that can never happen from here, and has to, as a clause. It rests on nothing that
    /// the player cannot see.
    fn why_lost(&self, cancel: &Cancel) -> Option<Remark>;

    /// The same, in a game where moves may go on though the cards in view prove that none leads
    /// anywhere. It is told unasked, so it must take no time.
    fn dead_end(&self) -> Option<Remark> {
        None
    }

    /// Sets a bad move, and the position that it reached with autoplay, beside some better moves.
    fn contrast(
        &self,
        mv: Self::Move,
        reached: &Self,
        better: &[Self::Move],
        cancel: &Cancel,
    ) -> Contrast<Self::Move>;

    /// In a game with a par: what the first few moves of a win from here waste, beside a shorter one.
    fn waste(
        &self,
        _played: &[Self::Move],
        _few: usize,
        _shorter: &[Self::Move],
    ) -> Option<Remark> {
        None
    }

    /// With hidden cards, the chance of winning from here.
    fn chance(&self) -> Option<Chance> {
        None
    }

    /// With hidden cards, the odds at each of these moves.
    fn odds(_history: &History<Self>, _moves: Range<usize>) -> Vec<Odds<Self::Move>> {
        Vec::new()
    }

    /// It is the same for positions that differ in nothing that matters to winning them.
    fn fingerprint(&self) -> u64 {
        hash_of(self)
    }

    /// Whether it takes no search to see that no move can lose from here on.
    fn is_plainly_safe(&self) -> bool {
        self.is_won()
    }

    /// Whether a deal is proved to be of this difficulty.
    fn is_rated(&self, difficulty: Difficulty, cancel: &Cancel) -> bool;

    /// Whether this deal, on the standard table, is proved impossible. The daily deal rests on
    /// this, so the answer must never depend on how well a solver is tuned.
    fn is_impossible(&self, _number: DealNumber, cancel: &Cancel) -> bool {
        self.search(Effort::Unlimited, cancel) == Verdict::Unwinnable
    }
}

pub fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// A win that the rules refuse is unknown.
pub fn checked<G: Patience>(position: &G, verdict: Verdict<G::Move>) -> Verdict<G::Move> {
    let Verdict::Winnable(moves) = &verdict else { return verdict };
    let mut end = position.clone();
    let wins = moves.iter().all(|&mv| end.play(mv).is_ok()) && end.is_won();
    if wins { verdict } else { Verdict::Unknown }
}
