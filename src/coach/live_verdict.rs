use cardroom_solver::{Cancel, Verdict};

use crate::play::{Effort, Position};

/// Whether a game can be won as it stands, and if not, whether it ever could.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum LiveVerdict {
    #[strum(to_string = "winnable")]
    Winnable,
    #[strum(to_string = "no longer winnable")]
    NoLonger,
    #[strum(to_string = "never was winnable")]
    NeverWas,
    /// Lost, and nothing is proved of the deal itself.
    #[strum(to_string = "not winnable")]
    Lost,
    #[strum(to_string = "not known yet")]
    NotKnown,
}

impl LiveVerdict {
    pub fn of(start: &Position, position: &Position, cancel: &Cancel) -> Self {
        match position.solve(Effort::Verdict, cancel) {
            Verdict::Winnable(_) => Self::Winnable,
            Verdict::Unknown => Self::NotKnown,
            Verdict::Unwinnable if start == position => Self::NeverWas,
            Verdict::Unwinnable => match start.solve(Effort::Verdict, cancel) {
                Verdict::Winnable(_) => Self::NoLonger,
                Verdict::Unwinnable => Self::NeverWas,
                Verdict::Unknown => Self::Lost,
            },
        }
    }
}
