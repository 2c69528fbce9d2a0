use jiff::Timestamp;

use super::{GameId, GameResult};

/// A moment from which one game's figures are counted afresh.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FreshStart {
    pub when: Timestamp,
    /// The log tells time by the second. These games came within that second, but earlier.
    pub just_before: Vec<GameId>,
}

impl FreshStart {
    pub fn new<'a>(when: Timestamp, log: impl Iterator<Item = &'a GameResult>) -> Self {
        let same_second = log.filter(|result| result.when.as_second() == when.as_second());
        Self { when, just_before: same_second.map(|result| result.name.id).collect() }
    }

    pub fn counts(&self, result: &GameResult) -> bool {
        let (start, logged) = (self.when.as_second(), result.when.as_second());
        logged > start || (logged == start && !self.just_before.contains(&result.name.id))
    }
}
