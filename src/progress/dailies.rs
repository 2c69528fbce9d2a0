use std::{collections::BTreeMap, time::Duration};

use jiff::{civil::Date, tz::TimeZone};

use super::{Ledger, Streak};
use crate::play::GameResult;

/// The player's date and time zone.
#[derive(Clone, Debug)]
pub struct Today {
    pub date: Date,
    pub zone: TimeZone,
    /// Until midnight.
    pub left: Duration,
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
    /// Begun on its day, and won by the end of the next.
    #[strum(to_string = "won")]
    WonInTime,
}

/// When one day's deal was first dealt and first won, over all the tries at it.
#[derive(Clone, Copy, Debug)]
struct Tries {
    begun: Date,
    won: Option<Date>,
}

impl Tries {
    fn add(&mut self, other: Self) {
        self.begun = self.begun.min(other.begun);
        self.won = self.won.into_iter().chain(other.won).min();
    }

    /// Whether a win on the day `won` is in time for the deal of `date`.
    fn is_in_time(self, date: Date, won: Date) -> bool {
        self.begun <= date && won.yesterday().is_ok_and(|day_before| day_before <= date)
    }

    fn outcome(self, date: Date) -> Day {
        match self.won {
            Some(won) if self.is_in_time(date, won) => Day::WonInTime,
            Some(_) => Day::WonLater,
            None => Day::Unfinished,
        }
    }
}

#[derive(Debug, Default)]
pub struct Dailies {
    days: BTreeMap<Date, Day>,
    /// Of days that were won in time. A day that still can be does not end it.
    pub streak: Streak,
}

impl Dailies {
    pub fn of(ledger: &Ledger, today: &Today) -> Self {
        let mut tries = BTreeMap::<Date, Tries>::new();
        for game in ledger.every_result() {
            let Some(date) = game.score.daily() else { continue };
            let played = today.date_of(game);
            let begun = game.score.begun.unwrap_or(played);
            let this = Tries { begun, won: game.score.is_won().then_some(played) };
            tries.entry(date).or_insert(this).add(this);
        }
        let days: BTreeMap<_, _> =
            tries.iter().map(|(&date, tries)| (date, tries.outcome(date))).collect();
        let can_be_won = |(&date, tries): (&Date, &Tries)| {
            (tries.won.is_none() && tries.is_in_time(date, today.date)).then_some(date)
        };
        let first_open = tries.iter().find_map(can_be_won).unwrap_or(today.date);
        let streak = streak(&days, first_open.min(today.date));
        Self { days, streak }
    }

    pub fn on(&self, date: Date) -> Day {
        self.days.get(&date).copied().unwrap_or_default()
    }

    /// How many days' deals have been won, in time or later.
    pub fn won(&self) -> usize {
        self.days.values().filter(|&&day| day >= Day::WonLater).count()
    }
}

/// `first_open` is the earliest day that can still be won in time. A run that reaches it stands.
fn streak(days: &BTreeMap<Date, Day>, first_open: Date) -> Streak {
    let mut streak = Streak::default();
    let mut run = 0;
    let mut last = None;
    for (&date, _) in days.iter().filter(|&(_, &day)| day == Day::WonInTime) {
        run = if last.replace(date) == date.yesterday().ok() { run + 1 } else { 1 };
        streak.best = streak.best.max(run);
        if last >= first_open.yesterday().ok() {
            streak.now = streak.now.max(run);
        }
    }
    streak
}
