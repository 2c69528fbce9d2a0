use std::fmt;

use cardroom_table::Move;

/// Of winning, from 0 to 1. It displays as a percentage.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Chance(pub f32);

impl Chance {
    /// An estimate is never all or nothing.
    pub fn is_certain(self) -> bool {
        self.0 == 0.0 || self.0 == 1.0
    }

    /// Whether it is lower by enough to show, so that the two can be set side by side.
    pub fn is_visibly_below(self, other: Self) -> bool {
        self < other && self.to_string() != other.to_string()
    }
}

impl fmt::Display for Chance {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match 100.0 * self.0 {
            0.0 => f.write_str("0%"),
            ..0.05 => f.write_str("under 0.1%"),
            percent @ ..9.95 => write!(f, "{percent:.1}%"),
            percent @ ..100.0 => write!(f, "{:.0}%", percent.min(99.0)),
            _ => f.write_str("100%"),
        }
    }
}

/// How a move looked to someone who could not see the hidden cards.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Odds {
    /// With the best move.
    pub before: Chance,
    /// With the move that was made, before any cards that it turned up were seen.
    pub chosen: Chance,
    /// The best move, if that was another.
    pub better: Option<Move>,
}

impl Odds {
    /// Whether the move gave up more than the estimates can be wrong by.
    pub fn is_a_mistake(&self) -> bool {
        self.chosen.0 < 0.9 * self.before.0 - 0.001
    }
}
