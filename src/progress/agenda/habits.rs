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

    /// Those of the player's games that have puzzles. If none has, the game with the most stands in.
    pub fn with_puzzles<'a>(&self, ledgers: &'a [Ledger]) -> Vec<&'a Ledger> {
        let all = ledgers.iter().filter(|ledger| ledger.kind.puzzles.is_some());
        let is_played = |ledger: &&Ledger| self.0.iter().any(|habit| habit.kind() == ledger.kind);
        let own = Vec::from_iter(all.clone().filter(is_played));
        if own.is_empty() && !self.0.is_empty() {
            return Vec::from_iter(all.max_by_key(|it| it.kind.puzzles.map(|all| all.dailies)));
        }
        own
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
