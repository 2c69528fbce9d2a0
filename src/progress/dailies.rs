use std::{
    collections::{BTreeMap, BTreeSet},
    iter,
    time::Duration,
};

use jiff::{civil::Date, tz::TimeZone};

use super::{CoachDay, CoachDays, Ledger, Streak};
use crate::play::{GameResult, TableId};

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

/// Whether the deal of `date` was begun on its day, and ended by the end of the next.
pub(super) fn is_in_time(date: Date, begun: Date, ended: Date) -> bool {
    begun <= date && ended.yesterday().is_ok_and(|day_before| day_before <= date)
}

/// What has come of a day's deal, from the least to the best.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Day {
    #[default]
    New,
    Unfinished,
    /// Lost, in a game where that is a score.
    #[strum(to_string = "played")]
    PlayedOut,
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
    is_played_out: bool,
}

impl Tries {
    fn add(&mut self, other: Self) {
        self.begun = self.begun.min(other.begun);
        self.won = self.won.into_iter().chain(other.won).min();
        self.is_played_out |= other.is_played_out;
    }

    fn outcome(self, date: Date) -> Day {
        match self.won {
            Some(won) if is_in_time(date, self.begun, won) => Day::WonInTime,
            Some(_) => Day::WonLater,
            None if self.is_played_out => Day::PlayedOut,
            None => Day::Unfinished,
        }
    }
}

/// Those of one table.
#[derive(Debug, Default)]
pub struct Dailies {
    days: BTreeMap<Date, Day>,
    /// The days that are begun and not won, and can still be won in time.
    open: BTreeSet<Date>,
    /// Of days that were won in time. A day that still can be does not end it.
    pub streak: Streak,
    /// In a game that is scored by the cards left.
    pub against_coach: Option<CoachDays>,
}

impl Dailies {
    pub fn of(ledger: &Ledger, table: TableId, today: &Today) -> Self {
        let mut tries = BTreeMap::<Date, Tries>::new();
        // One that was opened on its day and is still on the table keeps the streak, move or no move.
        let left_open = ledger.unbegun().filter(|it| it.score.daily() < Some(today.date));
        for game in ledger.every_result().chain(left_open).filter(|it| it.score.table == table) {
            let Some(date) = game.score.daily() else { continue };
            let played = today.date_of(game);
            let this = Tries {
                begun: game.score.begun.unwrap_or(played),
                won: game.score.is_won().then_some(played),
                is_played_out: game.score.is_over() && ledger.kind.scores_losses,
            };
            tries.entry(date).or_insert(this).add(this);
        }
        let days: BTreeMap<_, _> =
            tries.iter().map(|(&date, tries)| (date, tries.outcome(date))).collect();
        let can_be_won = |(&date, tries): (&Date, &Tries)| {
            (tries.won.is_none() && is_in_time(date, tries.begun, today.date)).then_some(date)
        };
        let open = BTreeSet::from_iter(tries.iter().filter_map(can_be_won));
        let first_open = open.first().copied().unwrap_or(today.date);
        let won = days.iter().filter(|&(_, &day)| day == Day::WonInTime).map(|(&date, _)| date);
        let streak = Streak::of_days(won, first_open.min(today.date));
        let begun = tries.iter().map(|(&date, tries)| (date, tries.begun)).collect();
        Self { days, open, streak, against_coach: CoachDays::of(ledger, &begun, today) }
    }

    pub fn on(&self, date: Date) -> Day {
        self.days.get(&date).copied().unwrap_or_default()
    }

    pub fn coach_day(&self, date: Date) -> Option<CoachDay> {
        self.against_coach.as_ref()?.on(date)
    }

    /// The streak that the dailies are played for, with its name. Where few are won, it is that
    /// against the coach.
    pub fn main_streak(&self) -> (&'static str, Streak) {
        self.against_coach
            .as_ref()
            .map_or(("Daily streak", self.streak), |it| ("Coach streak", it.streak))
    }

    /// The day whose deal the main streak needs before midnight, and the days that would be lost.
    /// Yesterday's has to be finished by then, and today's only begun.
    pub fn due_tonight(&self, today: Date) -> Option<(Date, usize)> {
        let yesterday = self.left_over(today);
        let today = Some(today).filter(|&day| self.on(day) == Day::New);
        let due = yesterday.into_iter().chain(today);
        due.map(|day| (day, self.run_before(day))).find(|&(_, days)| days > 0)
    }

    /// Yesterday, if its deal is unfinished and can still be won in time.
    pub fn left_over(&self, today: Date) -> Option<Date> {
        let is_left_over = |day: &Date| self.open.contains(day) && self.on(*day) == Day::Unfinished;
        today.yesterday().ok().filter(is_left_over)
    }

    fn run_before(&self, date: Date) -> usize {
        let earlier = iter::successors(date.yesterday().ok(), |day| day.yesterday().ok());
        earlier.take_while(|&day| self.adds_to_main_streak(day)).count()
    }

    fn adds_to_main_streak(&self, date: Date) -> bool {
        match &self.against_coach {
            Some(days) => days.on(date).is_some_and(CoachDay::adds_to_streak),
            None => self.on(date) == Day::WonInTime,
        }
    }

    /// How many days' deals have been won, in time or later.
    pub fn won(&self) -> usize {
        self.days.values().filter(|&&day| day >= Day::WonLater).count()
    }
}
