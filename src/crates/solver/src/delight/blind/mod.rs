//! Idiot's Delight for the [player who cannot see the deck](crate::blind).

mod discards;
mod fact;
mod last_deal;
mod reason;
mod survey;

use std::sync::LazyLock;

use cardroom_cards::Card;
use cardroom_delight::IdiotsDelight;
use cardroom_table::Move;
pub use reason::Reason;
use survey::Survey;

use crate::blind::{Evaluator, Id, Judge, Position, Rules};

impl Rules for IdiotsDelight {
    type Survey = Survey;
    const WORK: f32 = 6_000.0;
    const ODDS_FACTOR: f32 = 1.0;

    fn trained() -> &'static dyn Judge {
        static TRAINED: LazyLock<Evaluator<IdiotsDelight>> =
            LazyLock::new(|| Evaluator::read(include_bytes!("weights.bin")));
        &*TRAINED
    }

    fn id(card: Card) -> Id {
        discards::id(card)
    }

    fn survey(position: &Position) -> Option<Survey> {
        Survey::of(position)
    }

    fn is_cleared(position: &Position) -> bool {
        position.heights == [0; 4]
    }

    fn for_each_move(position: &Position, mut visit: impl FnMut(Move, Position)) {
        discards::for_each_discard(position, |discard| {
            visit(discard, discards::after(*position, discard))
        });
    }

    fn endings(position: &Position) -> Vec<Position> {
        discards::endings(position)
    }

    fn last_chances(position: &Position, endings: &[Position]) -> Option<Vec<f32>> {
        Some(last_deal::chances(position, endings))
    }
}
