use cardroom_table::Move;

use super::{Position, Theme};

/// A sort of move that loses games.
#[derive(Debug, PartialEq, Eq)]
pub struct Cause {
    /// What the player did: `you filled the last open`.
    pub deed: &'static str,
    /// Of the puzzles that teach better.
    pub theme: &'static Theme,
}

/// The sort of a move that is proved to lose.
pub type CauseOf = fn(&Position, Move) -> &'static Cause;

/// Why a game was not won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blame {
    Player(&'static Cause),
    /// The move that lost it was a fair choice for someone who could not see the hidden cards.
    Luck,
    /// It was left while it could still be won.
    GivingUp,
}
