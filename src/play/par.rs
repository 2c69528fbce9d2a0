use super::wording::count;

/// The fewest moves that a game is known to be won in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Par {
    pub moves: usize,
    /// It is proved that no win has fewer.
    pub at_least: usize,
}

impl Par {
    pub const fn is_proved(self) -> bool {
        self.moves == self.at_least
    }

    /// Whether it is proved that no win has fewer than so many moves.
    pub const fn is_met_by(self, moves: usize) -> bool {
        moves == self.at_least
    }

    pub const fn name(self) -> &'static str {
        if self.is_proved() { "proved par" } else { "par" }
    }

    /// Sets a win in so many moves beside it.
    pub fn judge(self, moves: usize) -> String {
        let made = count(moves, "move");
        if self.is_met_by(moves) {
            format!("No win has fewer than your {made}.")
        } else if moves <= self.moves {
            format!("{made}, and the solver found no shorter way.")
        } else {
            format!("{made} against a {} of {}.", self.name(), self.moves)
        }
    }
}
