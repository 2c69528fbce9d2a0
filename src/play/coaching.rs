//! What a game's solver gives the coach. There is one trait for games with every card in view, and
//! one for games that hide some.

use cardroom_cards::{Card, DealNumber};
use cardroom_solver::{Budget, Cancel, Verdict};
use cardroom_table::Move;

use super::{Chance, Contrast, Difficulty, Hint, Odds, Pick, Remark};

#[derive(Clone, Copy)]
pub enum Coaching<'a> {
    Open(&'a dyn OpenCoach),
    Hidden(&'a dyn HiddenCoach),
}

impl<'a> Coaching<'a> {
    pub fn solver(self) -> &'a dyn Solver {
        match self {
            Self::Open(coach) => coach,
            Self::Hidden(coach) => coach,
        }
    }

    pub const fn open(self) -> Option<&'a dyn OpenCoach> {
        if let Self::Open(coach) = self { Some(coach) } else { None }
    }

    pub const fn hidden(self) -> Option<&'a dyn HiddenCoach> {
        if let Self::Hidden(coach) = self { Some(coach) } else { None }
    }
}

/// What both coaches have. It sees every card.
pub trait Solver {
    /// Its word on this position, which is not believed until a win has been replayed.
    fn verdict(&self, budget: &Budget) -> Verdict;

    /// The same for the coach, which may want a short win.
    fn search(&self, effort: Effort, cancel: &Cancel) -> Verdict {
        self.verdict(&effort.budget(cancel))
    }

    /// Whether it proves that there is no win.
    fn proves_a_loss(&self, cancel: &Cancel) -> bool {
        self.search(Effort::Verdict, cancel) == Verdict::Unwinnable
    }

    /// How many deals a thread of `solve` takes at once. Handing them over must cost little beside
    /// solving them.
    fn batch(&self) -> u64 {
        1
    }

    /// Whether the dailies pass over this deal, if a list says so and no search is needed.
    fn is_listed_as_no_daily(&self, _number: DealNumber) -> Option<bool> {
        None
    }

    /// How a deal is chosen, unless the player says otherwise.
    fn usual_pick(&self) -> Pick {
        Pick::Rated(Difficulty::Easy)
    }

    /// What a deal of some difficulty promises.
    fn promise(&self, difficulty: Difficulty) -> &'static str;

    /// The steps that a player with autoplay makes of a win, each with what it is for.
    fn explain(&self, win: &[Move]) -> Vec<Hint>;

    /// Something that can never happen from here, and has to, as a clause.
    fn why_lost(&self, cancel: &Cancel) -> Option<Remark>;

    /// Sets a bad move, which is `played` with any autoplay after it, beside some better moves.
    fn contrast(&self, played: &[Move], better: &[Move], cancel: &Cancel) -> Contrast;
}

/// With every card in view, a hint is the next move of a win, and a win can be short.
pub trait OpenCoach: Solver {
    /// Why the solver cannot take this table, if it cannot.
    fn refusal(&self) -> Option<String>;

    /// Whether a deal is proved to be of this difficulty.
    fn is_rated(&self, difficulty: Difficulty, cancel: &Cancel) -> bool;

    fn short_win(&self, budget: &Budget) -> Verdict;

    /// As short a win as can be found, and a number of moves that no win has fewer than.
    fn shortest_win(&self, budget: &Budget) -> (Verdict, usize);

    /// In a lost position, some cards that no line of play ever uncovers.
    fn buried(&self, budget: &Budget) -> Vec<Card>;

    /// What the first few moves of a win from here waste, beside a shorter one.
    fn waste(&self, played: &[Move], few: usize, shorter: &[Move]) -> Option<Remark>;

    /// Whether it takes no search to see that no move can lose from here on.
    fn is_plainly_safe(&self) -> bool;
}

/// With hidden cards, hints go by the odds. The coach asks all of this of a position
/// [as it is seen](super::Position::as_seen), so none of it can peek.
pub trait HiddenCoach: Solver {
    /// What the hints would play until a card turns up. It has no moves once the game is decided.
    fn plan(&self) -> Round;

    /// The same at a glance, if that is far quicker.
    fn glance(&self) -> Option<Round> {
        None
    }

    /// That plan's moves, each with what it is for.
    fn hints(&self) -> Vec<Hint>;

    /// Of winning from here.
    fn chance(&self) -> Chance;

    /// The odds at each of some moves. Only the last of them may turn up a card.
    fn odds(&self, moves: &[Move]) -> Vec<Odds>;

    /// Whether hints that got no further than this fell only a little short.
    fn is_near_miss(&self) -> bool;

    /// Why the game is lost though moves remain. It is told unasked, so it must take no time.
    fn dead_end(&self) -> Option<Remark> {
        None
    }
}

pub struct Round {
    pub moves: Vec<Move>,
    /// Of winning if they are made, where the plan knows it.
    pub chance: Option<Chance>,
}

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

    /// For a solver whose wins are all as good to watch, so that finding one is all the work there is.
    pub fn for_any_win(self) -> Self {
        if self == Self::Line { Self::Verdict } else { self }
    }

    pub fn budget(self, cancel: &Cancel) -> Budget {
        Budget::steps(self.steps()).until(cancel.clone())
    }
}
