use std::ops::Range;

use cardroom_delight::{IdiotsDelight, Move, View};
use cardroom_solver::{
    Budget, Cancel, Verdict,
    delight::{self, Reason},
};

use crate::{
    coach::{Chance, Coached, Effort, Line, NoLine, Odds},
    games::stacks::{OnStacks, coach},
    play::{Autoplay, Difficulty, History},
};

impl OnStacks for IdiotsDelight {
    const LEFT_BY_A_WIN: usize = 0;

    fn is_discard(mv: Move) -> bool {
        mv != Move::Deal
    }

    fn reason(&self, plan: &[Move]) -> String {
        Reason::for_plan(&View::of(self), plan).map(|it| it.to_string()).unwrap_or_default()
    }
}

impl Coached for IdiotsDelight {
    const PEEKS: bool = true;

    fn difficulties((): ()) -> &'static [(Difficulty, &'static str)] {
        coach::DIFFICULTIES
    }

    fn search(&self, effort: Effort, cancel: &Cancel) -> Verdict<Move> {
        delight::solve(self, &Budget::steps(effort.steps()).until(cancel.clone()))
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
