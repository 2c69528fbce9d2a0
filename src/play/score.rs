use std::time::Duration;

use cardroom_cards::DealNumber;
use jiff::Timestamp;

use super::{HelpUsed, Kind, SaveName};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    /// No move was left.
    Lost,
    /// It was left with moves still to make.
    Unfinished,
}

impl Outcome {
    pub const ALL: [Self; 3] = [Self::Won, Self::Lost, Self::Unfinished];

    pub const fn word(self) -> &'static str {
        ["won", "lost", "unfinished"][self as usize]
    }
}

/// How a game stood at some moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub kind: Kind,
    pub outcome: Outcome,
    /// Unless the cards were given.
    pub deal: Option<DealNumber>,
    pub is_standard_table: bool,
    pub moves: usize,
    pub time: Duration,
    pub cards_left: usize,
    pub help: HelpUsed,
}

impl Score {
    /// Whether it can be compared with other games.
    pub const fn is_standard(&self) -> bool {
        self.is_standard_table && self.deal.is_some()
    }
}

/// A line of the results log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub when: Timestamp,
    pub name: SaveName,
    pub score: Score,
}
