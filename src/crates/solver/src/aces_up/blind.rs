//! Aces Up for the [player who cannot see the deck](crate::blind).

use std::sync::LazyLock;

use cardroom_aces_up::AcesUp;
use cardroom_cards::Card;
use cardroom_delight::STACKS;
use cardroom_table::Move;

use super::{ACE, survey::Survey};
use crate::blind::{Evaluator, Id, Judge, Position, Rules, higher, set_of};

fn discard(position: &Position) -> Option<usize> {
    let tops = position.tops();
    let showing = set_of(tops.iter().flatten());
    tops.iter().position(|top| top.is_some_and(|card| higher(card) & showing != 0))
}

impl Rules for AcesUp {
    type Survey = Survey;
    const WORK: f32 = 12_000.0;
    const ODDS_FACTOR: f32 = 0.92;

    fn trained() -> &'static dyn Judge {
        static TRAINED: LazyLock<Evaluator<AcesUp>> =
            LazyLock::new(|| Evaluator::read(include_bytes!("weights.bin")));
        &*TRAINED
    }

    fn id(card: Card) -> Id {
        super::id(card)
    }

    fn survey(position: &Position) -> Option<Survey> {
        Some(Survey::of(position))
    }

    fn is_cleared(position: &Position) -> bool {
        (0..4).flat_map(|stack| position.stack(stack)).all(|card| card % 16 == ACE)
    }

    /// A discard is never wrong, and with the deck unseen one gap is as good as another.
    fn for_each_move(position: &Position, mut visit: impl FnMut(Move, Position)) {
        let without_top = |stack: usize| {
            let mut next = *position;
            next.heights[stack] -= 1;
            next
        };
        if let Some(stack) = discard(position) {
            return visit(Move::Remove(STACKS[stack]), without_top(stack));
        }
        let Some(gap) = position.heights.iter().position(|&height| height == 0) else { return };
        for from in STACKS {
            if let [_, .., card] = *position.stack(from.index()) {
                let mut next = without_top(from.index());
                next.push(gap, card);
                visit(Move::single(from, STACKS[gap]), next);
            }
        }
    }

    fn endings(position: &Position) -> Vec<Position> {
        let mut waiting = vec![*position];
        let mut endings = Vec::<Position>::new();
        while let Some(position) = waiting.pop() {
            if discard(&position).is_none() {
                if endings.iter().any(|ending| ending.key() == position.key()) {
                    continue;
                }
                endings.push(position);
            }
            Self::for_each_move(&position, |_, next| waiting.push(next));
        }
        endings
    }
}
