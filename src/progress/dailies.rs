use std::collections::BTreeMap;

use jiff::{civil::Date, tz::TimeZone};

use super::{Ledger, Streak};
use crate::play::GameResult;

/// The player's date and time zone.
#[derive(Clone, Debug)]
pub struct Today {
    pub date: Date,
    pub zone: TimeZone,
}

impl Today {
    /// The player's date when a result was logged.
    pub(super) fn date_of(&self, result: &GameResult) -> Date {
        result.day.unwrap_or_else(|| self.zone.to_datetime(result.when).date())
    }
}

/// What has come of a day's deal, from the least to the best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Day {
    #[default]
    New,
    Unfinished,
    #[strum(to_string = "won")]
    WonLater,
    #[strum(to_string = "won")]
    WonInTime,
}

#[derive(Debug, Default)]
pub struct Dailies {
    days: BTreeMap<Date, Day>,
    /// Of days won on the day. Today does not end it before it is over.
    pub streak: Streak,
}

impl Dailies {
    pub fn of(ledger: &Ledger, today: &Today) -> Self {
        let mut days = BTreeMap::<_, Day>::new();
        for (date, game) in ledger.attempts().filter_map(|game| Some((game.score.daily()?, game))) {
            let day = match game.score.is_won() {
                true if today.date_of(game) == date => Day::WonInTime,
                true => Day::WonLater,
                false => Day::Unfinished,
            };
            days.entry(date).and_modify(|best| *best = day.max(*best)).or_insert(day);
        }
        let mut streak = Streak::default();
        let mut last = None;
        for (&date, _) in days.iter().filter(|&(_, &day)| day == Day::WonInTime) {
            if last.replace(date) != date.yesterday().ok() {
                streak.add(false);
            }
            streak.add(true);
        }
        if last < today.date.yesterday().ok() {
            streak.add(false);
        }
        Self { days, streak }
    }

    pub fn on(&self, date: Date) -> Day {
        self.days.get(&date).copied().unwrap_or_default()
    }

    /// How many days' deals have been won, on the day or later.
    pub fn won(&self) -> usize {
        self.days.values().filter(|&&day| day >= Day::WonLater).count()
    }
}
