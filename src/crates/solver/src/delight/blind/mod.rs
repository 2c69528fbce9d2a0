//! Idiot's Delight for the [player who cannot see the deck](crate::blind).

mod discards;
mod fact;
mod last_deal;
mod reason;
mod survey;

use std::sync::LazyLock;

use cardroom_cards::Card;
use cardroom_delight::{IdiotsDelight, Move, View};
pub use reason::Reason;
use survey::Survey;

use crate::{
    Outlook,
    blind::{Evaluator, Id, Judge, Position, Rules},
};

/// A move, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// The move to make.
    pub mv: Move,
    /// Something true that speaks for it.
    pub reason: Reason,
}

/// The best guess at the next move, if any is legal.
pub fn advise(view: &View) -> Option<Advice> {
    let plan = plan(view);
    Reason::for_plan(view, &plan).map(|reason| Advice { mv: plan[0], reason })
}

/// The best guess at the rest of the round: some discards, and then a deal if the deck has cards.
pub fn plan(view: &View) -> Vec<Move> {
    Outlook::<IdiotsDelight>::of(view).plan()
}

impl Rules for IdiotsDelight {
    type Survey = Survey;
    const DEAL: Move = Move::Deal;
    const WORK: f32 = 6_000.0;
    const ODDS_FACTOR: f32 = 1.0;

    fn trained() -> &'static dyn Judge {
        static TRAINED: LazyLock<Evaluator<IdiotsDelight, i16>> =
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

#[test]
#[ignore = "a tool, not a test"]
fn train_delight() {
    crate::blind::train::<IdiotsDelight>(2_000, "src/delight/blind/weights.bin");
}
