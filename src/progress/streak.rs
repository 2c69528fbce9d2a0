use std::fmt;

use jiff::civil::Date;

/// It displays as `5 (best 7)`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Streak {
    pub now: usize,
    pub best: usize,
}

impl Streak {
    pub(super) fn add(&mut self, goes_on: bool) {
        self.now = if goes_on { self.now + 1 } else { 0 };
        self.best = self.best.max(self.now);
    }

    /// Of some days in order. `first_open` is the earliest that can still be added to them, and a
    /// run that reaches it stands.
    pub(super) fn of_days(days: impl Iterator<Item = Date>, first_open: Date) -> Self {
        let mut streak = Self::default();
        let mut run = 0;
        let mut last = None;
        for date in days {
            run = if last.replace(date) == date.yesterday().ok() { run + 1 } else { 1 };
            streak.best = streak.best.max(run);
            if last >= first_open.yesterday().ok() {
                streak.now = streak.now.max(run);
            }
        }
        streak
    }
}

impl fmt::Display for Streak {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (best {})", self.now, self.best)
    }
}
