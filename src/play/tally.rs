use std::fmt;

use super::History;

/// Something that a game counts as it is played, such as its longest chain. It displays as its name
/// and then its figure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tally {
    pub name: &'static str,
    pub figure: String,
}

impl fmt::Display for Tally {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.name, self.figure)
    }
}

impl History {
    /// They follow from the moves that stand, so undo takes them back.
    pub fn tallies(&self) -> Vec<Tally> {
        (self.start().kind().tallies)(self)
    }

    /// The tally that a win is told with, if the game has one.
    pub fn feat(&self) -> Option<Tally> {
        (self.start().kind().feat)(self)
    }
}
