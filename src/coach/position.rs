//! What the coach asks of a position, whichever coach its game has, and if it has none.

use cardroom_cards::DealNumber;
use cardroom_solver::{Cancel, Verdict};
use cardroom_table::Move;

use crate::play::{
    About, Chance, Coaching, Contrast, Difficulty, Effort, Hint, OpenCoach, Par, Pick, Position,
    Remark, Solver,
};

impl Position {
    fn solver(&self) -> Option<&dyn Solver> {
        self.coach().map(Coaching::solver)
    }

    pub fn open_coach(&self) -> Option<&dyn OpenCoach> {
        self.coach()?.open()
    }

    /// Why no solver can take this table, if none can.
    pub fn refusal(&self) -> Option<String> {
        match self.coach() {
            Some(coach) => coach.open()?.refusal(),
            None => Some(format!("{} has no solver", self.kind())),
        }
    }

    /// How a deal on a regular table is chosen, unless the player says otherwise.
    pub fn usual_pick(&self) -> Pick {
        self.solver().map_or(Pick::Any, Solver::usual_pick)
    }

    /// What a way of choosing this deal promises of it, if anything.
    pub fn promise(&self, pick: Pick) -> Option<&'static str> {
        let solver = self.solver()?;
        match pick {
            Pick::Any => None,
            Pick::Rated(difficulty) => Some(solver.promise(difficulty)),
            _ if self.hidden().is_any() => {
                Some("Someone who saw every card could win it. Good play may still lose.")
            }
            _ => Some("The solver has won this deal, so there is a way."),
        }
    }

    fn search(&self, effort: Effort, cancel: &Cancel) -> Verdict {
        self.solver().map_or(Verdict::Unknown, |solver| solver.search(effort, cancel))
    }

    /// A verdict that can be relied on.
    pub fn solve(&self, effort: Effort, cancel: &Cancel) -> Verdict {
        self.checked(self.search(effort, cancel))
    }

    /// A win that the rules refuse is unknown.
    pub(super) fn checked(&self, verdict: Verdict) -> Verdict {
        let Verdict::Winnable(moves) = &verdict else { return verdict };
        if self.is_won_by(moves) { verdict } else { Verdict::Unknown }
    }

    /// Whether it takes no search to see that no move can lose from here on.
    pub fn is_plainly_safe(&self) -> bool {
        self.is_won() || self.open_coach().is_some_and(OpenCoach::is_plainly_safe)
    }

    pub fn is_proved_winnable(&self, effort: Effort, cancel: &Cancel) -> bool {
        matches!(self.solve(effort, cancel), Verdict::Winnable(_))
    }

    pub fn is_proved_lost(&self, cancel: &Cancel) -> bool {
        self.solver().is_some_and(|solver| solver.proves_a_loss(cancel))
    }

    /// Whether the dailies pass over this deal. The answer must never depend on how well a solver
    /// is tuned, so it comes from a list or from a search with no limit.
    pub fn is_no_daily(&self, number: DealNumber, cancel: &Cancel) -> bool {
        let listed = self.solver().and_then(|solver| solver.is_listed_as_no_daily(number));
        listed.unwrap_or_else(|| self.search(Effort::Unlimited, cancel) == Verdict::Unwinnable)
    }

    /// Whether a deal is proved to be of this difficulty.
    pub fn is_rated(&self, difficulty: Difficulty, cancel: &Cancel) -> bool {
        match self.open_coach() {
            Some(coach) => coach.is_rated(difficulty, cancel),
            None => self.is_rated_by_hints(difficulty, cancel),
        }
    }

    /// The solver's fewest moves from here, where the length of a win is a matter of skill.
    pub fn par(&self, cancel: &Cancel) -> Option<Par> {
        if self.hidden().is_any() {
            return None;
        }
        let Verdict::Winnable(moves) = self.solve(Effort::Par, cancel) else { return None };
        Some(Par { moves: moves.len(), at_least: 0 })
    }

    /// The same, after trying to prove it, which may also lower it.
    pub fn proved_par(&self, cancel: &Cancel) -> Option<Par> {
        let (verdict, at_least) = self.open_coach()?.shortest_win(&Effort::Proof.budget(cancel));
        let Verdict::Winnable(moves) = self.checked(verdict) else { return None };
        Some(Par { moves: moves.len(), at_least })
    }

    /// The steps that a player with autoplay makes of a win, each with what it is for.
    pub fn explain(&self, win: &[Move]) -> Vec<Hint> {
        self.solver().map_or_else(Vec::new, |solver| solver.explain(win))
    }

    pub fn contrast(&self, played: &[Move], better: &[Move], cancel: &Cancel) -> Option<Contrast> {
        Some(self.solver()?.contrast(played, better, cancel))
    }

    /// It rests on nothing that the player cannot see.
    pub fn why_lost(&self, cancel: &Cancel) -> Option<Remark> {
        self.as_seen().solver()?.why_lost(cancel)
    }

    pub fn dead_end(&self) -> Option<Remark> {
        self.unseeing(|coach| coach.dead_end())?
    }

    /// With hidden cards, the chance of winning from here.
    pub fn chance(&self) -> Option<Chance> {
        self.unseeing(|coach| coach.chance())
    }
}

impl About {
    /// What to expect of a deal that is chosen in some way.
    pub fn promise(&'static self, pick: Pick) -> &'static str {
        self.sample().promise(pick).unwrap_or(self.blurb)
    }
}
