//! Counting the figures afresh. Everything else in a ledger still knows every game.

use jiff::{Timestamp, civil::Date};

use super::{Ledger, Today};
use crate::play::{FreshStart, GameResult};

impl Ledger {
    pub fn with_fresh_starts(mut self, fresh_starts: Vec<FreshStart>) -> Self {
        self.fresh_starts = fresh_starts;
        self
    }

    /// Whether a result came after the last fresh start.
    pub(super) fn is_counted(&self, result: &GameResult) -> bool {
        self.fresh_starts.last().is_none_or(|start| start.counts(result))
    }

    /// The day of the last fresh start.
    pub fn counted_since(&self, today: &Today) -> Option<Date> {
        Some(today.zone.to_datetime(self.fresh_starts.last()?.when).date())
    }

    /// A sentence on which games the figures are of.
    pub fn about_start(&self, today: &Today) -> String {
        match self.counted_since(today) {
            Some(day) => format!("The figures count from {}.", day.strftime("%-d %B %Y")),
            None => "The figures count every game.".to_owned(),
        }
    }

    pub fn start_afresh(&mut self, now: Timestamp) -> FreshStart {
        let start = FreshStart::new(now, self.log().iter());
        self.fresh_starts.push(start.clone());
        start
    }

    pub fn undo_fresh_start(&mut self) -> Option<FreshStart> {
        self.fresh_starts.pop()
    }
}
