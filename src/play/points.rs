use std::time::Duration;

use cardroom_table::Move;
use derive_more::{Add, Display, Sum};

use super::Position;

/// A score, which may be below zero.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Add, Sum, Display)]
pub struct Points(pub i64);

/// How the games on a table are scored.
#[derive(Debug)]
pub struct Scoring {
    /// The score before any move.
    pub first: fn(&Position) -> Points,
    /// The score after a legal move, given how things stood before it.
    pub after: fn(Totals, &Position, Move) -> Points,
    /// What a win earns for the time that it took.
    pub bonus: fn(Duration) -> Option<Points>,
    /// Whether the score of every game, won or not, goes into a bank.
    pub is_banked: bool,
}

/// What some moves add up to. The position that they lead to does not tell.
#[derive(Clone, Copy, Debug)]
pub struct Totals {
    /// It stays 0 on a table with no scoring.
    pub points: Points,
    /// How often the waste has been turned over.
    pub turns: usize,
}

impl Totals {
    pub(super) fn at_the_start(start: &Position) -> Self {
        let points = start.options().scoring().map(|scoring| (scoring.first)(start));
        Self { points: points.unwrap_or_default(), turns: 0 }
    }

    /// For a legal move.
    pub(super) fn after(self, before: &Position, mv: Move) -> Self {
        let points = before.options().scoring().map(|scoring| (scoring.after)(self, before, mv));
        let turns = self.turns + usize::from(before.view().turns_the_waste(mv));
        Self { points: points.unwrap_or_default(), turns }
    }
}
