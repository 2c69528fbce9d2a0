/// What the end of a game is measured by. It is kept with the result, so that a stronger solver or
/// coach changes nothing that was played before it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Yardstick {
    /// For a win with every card in view: the fewest moves in which the solver won.
    Par(usize),
    /// For any end of a game with hidden cards: how many cards following the hints leaves.
    Coach(usize),
}

impl Yardstick {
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

    /// To follow a game of so many moves: `14 over par`, `at par` or `the coach left 9`.
    pub fn phrase(self, made: usize) -> String {
        match (self, self.over_par(made)) {
            (Self::Coach(left), _) => format!("the coach left {left}"),
            (_, Some(over @ 1..)) => format!("{over} over par"),
            _ => "at par".to_owned(),
        }
    }

    /// The same for a column: `par +14`, `at par` or `coach 9`.
    pub fn brief(self, made: usize) -> String {
        match (self, self.over_par(made)) {
            (Self::Coach(left), _) => format!("coach {left}"),
            (_, Some(over @ 1..)) => format!("par +{over}"),
            _ => self.phrase(made),
        }
    }
}
