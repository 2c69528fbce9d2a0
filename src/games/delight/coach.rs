use cardroom_delight::{IdiotsDelight, Move, View};
use cardroom_solver::{
    Budget, Verdict,
    delight::{self, Reason},
};

use crate::games::stacks::OnStacks;

impl OnStacks for IdiotsDelight {
    const LEFT_BY_A_WIN: usize = 0;

    fn is_discard(mv: Move) -> bool {
        mv != Move::Deal
    }

    fn solve_seeing_the_deck(&self, budget: &Budget) -> Verdict<Move> {
        delight::solve(self, budget)
    }

    fn reason(&self, plan: &[Move]) -> String {
        Reason::for_plan(&View::of(self), plan).map(|it| it.to_string()).unwrap_or_default()
    }
}
