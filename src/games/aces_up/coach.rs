use cardroom_aces_up::{AcesUp, Move};
use cardroom_cards::Rank;
use cardroom_solver::{Budget, Verdict, aces_up};

use crate::games::stacks::OnStacks;

impl OnStacks for AcesUp {
    const LEFT_BY_A_WIN: usize = 4;

    fn is_discard(mv: Move) -> bool {
        matches!(mv, Move::Discard(_))
    }

    fn solve_seeing_the_deck(&self, budget: &Budget) -> Verdict<Move> {
        aces_up::solve(self, budget)
    }

    fn reason(&self, plan: &[Move]) -> String {
        let (Move::Discard(stack) | Move::Shift(stack, _)) = plan[0] else {
            let is_stuck = self.gap().is_none();
            return if is_stuck {
                "nothing can be discarded or moved"
            } else {
                "nothing can be discarded"
            }
            .to_owned();
        };
        match (self.as_ref().stack(stack), plan.get(1)) {
            ([.., under, ace], _) if ace.rank() == Rank::Ace => {
                format!("an ace never goes, so only a gap can get it off {under}")
            }
            ([.., under, _], Some(Move::Discard(_))) if !Self::is_discard(plan[0]) => {
                format!("uncovers {under} for another discard")
            }
            ([.., under, _], _) => format!("uncovers {under}"),
            _ => format!("empties stack {stack}"),
        }
    }
}
