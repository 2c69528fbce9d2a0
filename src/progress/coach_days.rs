//! The dailies of a game with hidden cards, scored against the coach.

use std::collections::BTreeMap;

use jiff::civil::Date;

use super::{Contest, Ledger, Streak, Today, dailies::is_in_time};

/// How a day's deal was played out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CoachDay {
    pub contest: Contest,
    /// Whether it was begun on its day, and ended by the end of the next.
    pub is_in_time: bool,
}

impl CoachDay {
    pub(super) const fn adds_to_streak(self) -> bool {
        self.contest.earns_a_mark() && self.is_in_time
    }

    /// The ending that stands for a day is the least by this.
    fn rank(&self) -> impl Ord + use<> {
        (self.contest.advantage.is_some(), !self.adds_to_streak(), self.contest.player)
    }
}

#[derive(Debug, Default)]
pub struct CoachDays {
    days: BTreeMap<Date, CoachDay>,
    /// Of days on which the coach was matched or beaten in time. A day still to end does not end it.
    pub streak: Streak,
}

impl CoachDays {
    /// In a game that is scored by the cards left. `begun` has when each day's deal was first dealt.
    pub(super) fn of(ledger: &Ledger, begun: &BTreeMap<Date, Date>, today: &Today) -> Option<Self> {
        if !ledger.kind.scores_losses {
            return None;
        }
        let mut days = BTreeMap::<Date, CoachDay>::new();
        for (result, contest) in ledger.contests() {
            let Some(date) = result.score.daily() else { continue };
            let Some(&begun) = begun.get(&date) else { continue };
            let is_in_time = is_in_time(date, begun, today.date_of(result));
            let this = CoachDay { contest, is_in_time };
            let best = days.entry(date).or_insert(this);
            *best = std::cmp::min_by_key(*best, this, CoachDay::rank);
        }
        let can_end_in_time = |(&date, &begun)| {
            (!days.contains_key(&date) && is_in_time(date, begun, today.date)).then_some(date)
        };
        let first_open = match days.get(&today.date) {
            Some(day) if !day.adds_to_streak() => today.date.tomorrow().unwrap_or(today.date),
            _ => begun.iter().filter_map(can_end_in_time).fold(today.date, Date::min),
        };
        let marked = days.iter().filter(|(_, day)| day.adds_to_streak()).map(|(&date, _)| date);
        let streak = Streak::of_days(marked, first_open);
        Some(Self { days, streak })
    }

    pub fn on(&self, date: Date) -> Option<CoachDay> {
        self.days.get(&date).copied()
    }
}
