//! Which games the player plays.

use std::collections::BTreeSet;

use jiff::{ToSpan, civil::Date};

use crate::{
    play::{Kind, Options},
    progress::{Ledger, Today},
};

/// They are those played within this many days of the last, however long ago that was.
const RECENT_DAYS: i64 = 14;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Habit {
    /// On a table that has dailies, or on one near it.
    Deals(Options),
    Puzzles(Kind),
}

impl Habit {
    const fn kind(self) -> Kind {
        match self {
            Self::Deals(table) => table.kind(),
            Self::Puzzles(kind) => kind,
        }
    }
}

pub struct Habits(BTreeSet<Habit>);

impl Habits {
    pub fn of(ledgers: &[Ledger], at: Option<Options>, today: &Today) -> Self {
        let played = Vec::from_iter(ledgers.iter().flat_map(|ledger| all_played(ledger, today)));
        // A clock that was once wrong must not hide every other day.
        let last = played.iter().map(|&(date, _)| date.min(today.date)).max().unwrap_or(today.date);
        let first = last.saturating_sub(RECENT_DAYS.days());
        let recent = played.into_iter().filter(|&(date, _)| date >= first).map(|(_, habit)| habit);
        Self(recent.chain(at.map(|table| Habit::Deals(table.for_dailies()))).collect())
    }

    pub fn tables_of(&self, kind: Kind) -> impl Iterator<Item = Options> {
        self.0.iter().filter_map(move |&habit| match habit {
            Habit::Deals(table) if table.kind() == kind => Some(table),
            _ => None,
        })
    }

    /// Whether the player plays a game, or its puzzles.
    pub fn has(&self, kind: Kind) -> bool {
        self.0.iter().any(|habit| habit.kind() == kind)
    }
}

/// Each game, and each try at a numbered puzzle, with its day.
fn all_played(ledger: &Ledger, today: &Today) -> impl Iterator<Item = (Date, Habit)> {
    let games = ledger.every_result();
    let games = games.map(|it| (today.date_of(it), Habit::Deals(it.score.options().for_dailies())));
    let tries = ledger.attempts_at_puzzles.iter().filter(|it| it.puzzle.number().is_some());
    games.chain(
        tries.map(|it| (today.zone.to_datetime(it.when).date(), Habit::Puzzles(ledger.kind))),
    )
}
