//! How far a position is from being cleared, by which the beam chooses among them.
//!
//! It only counts things. Telling a link between suits from a break, or a face-down card from one
//! that shows, won no more deals.

use super::{
    board::{Board, Carry},
    cascade::{Cascade, Cascades, Id, KING},
};

pub type Cost = u16;

const PER_CARD: Cost = 1;
/// Each face-down card is a run of its own.
const PER_RUN: Cost = 3;
const PER_CASCADE_IN_USE: Cost = 3;

fn of_cascade(it: &Cascade) -> Cost {
    PER_CARD * Cost::from(it.size)
        + PER_RUN * Cost::from(it.runs)
        + PER_CASCADE_IN_USE * Cost::from(it.size > 0)
}

impl Board {
    pub fn cost(&self, all: &Cascades) -> Cost {
        self.cascades.iter().map(|&id| of_cascade(&all[id])).sum()
    }

    /// What a cost becomes by a move of one run or part of one. Most moves are never made, so this
    /// saves making them.
    #[inline]
    pub fn cost_after(&self, cost: Cost, Carry { from, to, count }: Carry, all: &Cascades) -> Cost {
        let [source, target] = [from, to].map(|index| &all[self.cascades[usize::from(index)]]);
        let saved_by_leaving =
            |it: &Cascade| PER_RUN + if it.under == Id::EMPTY { PER_CASCADE_IN_USE } else { 0 };
        let cost = if count == source.run.len { cost - saved_by_leaving(source) } else { cost };
        if target.size == 0 {
            cost + PER_RUN + PER_CASCADE_IN_USE
        } else if target.run.suit != source.run.suit {
            cost + PER_RUN
        } else if target.run.len + count == KING {
            cost - saved_by_leaving(target) - PER_CARD * Cost::from(KING)
        } else {
            cost
        }
    }
}

#[cfg(test)]
mod tests {
    use cardroom_cards::DealNumber;
    use cardroom_spider::{Spider, Suits};
    use cardroom_table::Game;

    use super::*;
    use crate::{
        Budget, Verdict,
        spider::{board::Which, solve},
    };

    #[test]
    fn a_move_changes_the_cost_as_much_as_was_foreseen() {
        for suits in Suits::ALL {
            let start = Spider::deal(suits, &suits.numbered_deck(DealNumber::MIN)).unwrap();
            let Verdict::Winnable(win) = solve(&start, &Budget::default()) else { panic!() };
            for (game, _) in start.with_positions(&win) {
                let mut all = Cascades::default();
                let (board, _) = Board::seeing(&game, &mut all);
                let mut carries = Vec::new();
                board.list(Which::All, &all, &mut carries);
                assert_eq!(
                    carries.len() + usize::from(board.may_deal(&all)),
                    game.legal_moves().len()
                );
                for carry in carries {
                    let foreseen = board.cost_after(board.cost(&all), carry, &all);
                    assert_eq!(board.after(carry, &mut all).cost(&all), foreseen);
                }
            }
        }
    }
}
