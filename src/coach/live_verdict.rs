use cardroom_solver::{Cancel, Verdict};

use super::{Coached, Effort};

/// Whether a game can be won as it stands, and if not, whether it ever could.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LiveVerdict {
    Winnable,
    NoLonger,
    NeverWas,
    /// Lost, and nothing is proved of the deal itself.
    Lost,
    NotKnown,
}

impl LiveVerdict {
    pub fn of<G: Coached>(start: &G, position: &G, cancel: &Cancel) -> Self {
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

    pub const fn words(self) -> &'static str {
        match self {
            Self::Winnable => "winnable",
            Self::NoLonger => "no longer winnable",
            Self::NeverWas => "never was winnable",
            Self::Lost => "not winnable",
            Self::NotKnown => "not known yet",
        }
    }
}
