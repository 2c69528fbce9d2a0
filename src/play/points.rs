use std::fmt;

use super::History;

/// A game's running score, which may be below zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points(pub i64);

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl History {
    /// In a game that has a score. It follows from the moves that stand, so undo takes points back.
    pub fn points(&self) -> Option<Points> {
        self.start().kind().points.map(|points| points(self))
    }
}
