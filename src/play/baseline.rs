use super::{CoachScore, Score};

/// What the end of a game is measured by. It is kept with the result, so that a stronger solver or
/// coach changes nothing that was played before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Baseline {
    /// For a win with every card in view: the fewest moves in which the solver won.
    Par(usize),
    /// For any end of a game with hidden cards: how many cards following the hints leaves.
    Coach(usize),
}

impl Baseline {
    /// What stands after another was found: a proof may lower par, and nothing changes the coach's.
    pub fn and(self, later: Self) -> Self {
        match (self, later) {
            (Self::Par(moves), Self::Par(others)) => Self::Par(moves.min(others)),
            _ => self,
        }
    }

    /// A win that is shorter than the solver's is at par.
    pub const fn over_par(self, made: usize) -> Option<usize> {
        if let Self::Par(moves) = self { Some(made.saturating_sub(moves)) } else { None }
    }

    pub const fn left_by_coach(self) -> Option<usize> {
        if let Self::Coach(left) = self { Some(left) } else { None }
    }

    /// To follow a game's score: `14 over par`, `at par`, `the coach left 9` or `the coach won`.
    pub fn phrase(self, score: &Score) -> String {
        match (self, self.over_par(score.moves)) {
            (Self::Coach(left), _) => CoachScore::new(left, score.kind).phrase(score.is_won()),
            (_, Some(over @ 1..)) => format!("{over} over par"),
            _ => "at par".to_owned(),
        }
    }

    /// The same for a column: `par +14`, `at par`, `coach 9` or `coach won`.
    pub fn brief(self, score: &Score) -> String {
        match (self, self.over_par(score.moves)) {
            (Self::Coach(left), _) => CoachScore::new(left, score.kind).brief(),
            (_, Some(over @ 1..)) => format!("par +{over}"),
            _ => self.phrase(score),
        }
    }
}
