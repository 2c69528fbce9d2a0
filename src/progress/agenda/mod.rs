//! What is waiting for the player today: games to carry on, the daily deals, and the daily puzzles.

mod habits;
mod items;
#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use habits::Habits;
use jiff::civil::Date;

use super::{Ledger, Today};
use crate::play::{Kind, Options, SaveName, Summary};

/// Only so many games in progress, and so many daily deals, come before the puzzles. So each sort
/// shows in a long list.
const LEADING: usize = 3;

/// Where an item leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Todo {
    CarryOn(Options),
    Daily(Options, Date),
    /// A daily deal that is done.
    Result(Kind, SaveName),
    Puzzle(Kind),
}

impl Todo {
    pub const fn kind(self) -> Kind {
        match self {
            Self::CarryOn(table) | Self::Daily(table, _) => table.kind(),
            Self::Result(kind, _) | Self::Puzzle(kind) => kind,
        }
    }
}

/// From the most urgent to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Urgency {
    EndsTonight,
    Waiting,
    Done,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct AgendaItem {
    pub todo: Todo,
    pub urgency: Urgency,
    pub name: String,
    /// How it stands. What follows a comma may be dropped for room.
    pub note: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Agenda {
    pub date: Date,
    pub items: Vec<AgendaItem>,
}

/// A way to choose from the list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    Next,
    /// Counted from 0.
    Place(usize),
}

impl Agenda {
    pub const fn empty(date: Date) -> Self {
        Self { date, items: Vec::new() }
    }

    /// The dailies of the games that the player plays, and of any table that they are `at`.
    /// A newcomer has none.
    pub fn of(ledgers: &[Ledger], at: Option<Options>, today: &Today) -> Self {
        let habits = Habits::of(ledgers, at, today);
        let mut items = Vec::new();
        for ledger in ledgers {
            for table in habits.tables_of(ledger.kind) {
                items.extend(items::daily_deals(ledger, table, today));
            }
        }
        items.sort_by_key(|item| item.urgency);
        let other_deals = items.split_off(LEADING.min(items.len()));
        let played = ledgers.iter().filter(|ledger| habits.has(ledger.kind));
        items.extend(played.filter_map(|ledger| items::daily_puzzle(ledger, today.date)));
        items.extend(other_deals);
        items.sort_by_key(|item| item.urgency);
        Self { date: today.date, items }
    }

    /// Adds the latest game in progress on each table. `unfinished` has the latest first.
    pub fn with_games(mut self, unfinished: &[Summary], shows_time: bool) -> Self {
        let mut tables = BTreeSet::new();
        let latest = unfinished
            .iter()
            .filter(|it| tables.insert((it.score.kind, it.score.table.or_standard())));
        let in_progress = latest.filter(|game| game.is_in_progress);
        let mut games = Vec::from_iter(in_progress.map(|game| self.carry_on(game, shows_time)));
        self.items.extend(games.drain(LEADING.min(games.len())..));
        self.items.sort_by_key(|item| item.urgency);
        self.items.splice(..0, games);
        self
    }

    /// A daily deal that is in progress is listed once, so this takes its place and any warning.
    fn carry_on(&mut self, game: &Summary, shows_time: bool) -> AgendaItem {
        let table = game.score.options();
        let daily = game.score.daily().map(|date| Todo::Daily(table, date));
        let place = self.items.iter().position(|item| Some(item.todo) == daily);
        let (urgency, note) = match place.map(|place| self.items.remove(place)) {
            Some(AgendaItem { urgency: urgency @ Urgency::EndsTonight, note, .. }) => {
                (urgency, note)
            }
            _ => (Urgency::Waiting, game.line_without_table(shows_time)),
        };
        let name = format!("Carry on with {}", items::name_of(table));
        AgendaItem { todo: Todo::CarryOn(table), urgency, name, note }
    }

    pub fn get(&self, which: Which) -> Option<&AgendaItem> {
        match which {
            Which::Next => self.next(),
            Which::Place(place) => self.items.get(place),
        }
    }

    /// What to offer now. The dailies lead, as a game in progress will keep, but not one that would
    /// take such a game's place.
    pub fn next(&self) -> Option<&AgendaItem> {
        let waiting = || self.items.iter().filter(|item| item.urgency != Urgency::Done);
        let first = waiting().min_by_key(|it| (it.urgency, matches!(it.todo, Todo::CarryOn(_))))?;
        let is_in_its_way = |item: &&AgendaItem| match (item.todo, first.todo) {
            (Todo::CarryOn(game), Todo::Daily(daily, _)) => {
                game.kind() == daily.kind() && daily.id().replaces(game.id())
            }
            _ => false,
        };
        waiting().find(is_in_its_way).or(Some(first))
    }

    /// Such as `Today, Saturday 2 January`.
    pub fn title(&self) -> String {
        format!("Today, {}", self.date.strftime("%A %-d %B"))
    }
}
