//! What is waiting for the player today: games to carry on, the daily deals, and the daily puzzles.

use std::collections::BTreeSet;

use jiff::{ToSpan, civil::Date};

use super::{Dailies, Day, Ledger, Today};
use crate::play::{
    Kind, Options, PuzzleId, SaveName, Score, Summary,
    wording::{count, joined},
};

/// A game is one that the player plays if they did so within this many days of their last visit.
const RECENT_DAYS: i64 = 14;
/// Games in progress beyond these come after the dailies, so as not to crowd them out.
const LEADING_GAMES: usize = 3;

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

/// From the most.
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

impl Agenda {
    pub const fn empty(date: Date) -> Self {
        Self { date, items: Vec::new() }
    }

    /// The dailies of the games that the player plays, which include that of any table they are `at`.
    /// A newcomer has none.
    pub fn of(ledgers: &[Ledger], at: Option<Options>, today: &Today) -> Self {
        let visits = ledgers.iter().flat_map(|ledger| visits(ledger, today));
        let visits = Vec::from_iter(BTreeSet::from_iter(visits));
        let last = visits.last().map_or(today.date, |it| it.date.min(today.date));
        let recent = visits.iter().filter(|it| it.date >= last.saturating_sub(RECENT_DAYS.days()));
        let kinds =
            BTreeSet::from_iter(recent.clone().map(|it| it.kind).chain(at.map(Options::kind)));
        let tables = recent.filter_map(|it| it.table).chain(at.map(Options::for_dailies));
        let tables = BTreeSet::from_iter(tables);

        let mut items = Vec::new();
        for ledger in ledgers {
            for &table in tables.iter().filter(|table| table.kind() == ledger.kind) {
                items.extend(daily_deals(ledger, table, today));
            }
        }
        let with_puzzles = with_puzzles(ledgers, &kinds);
        items.extend(with_puzzles.into_iter().filter_map(|it| daily_puzzle(it, today.date)));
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
        self.items.extend(games.drain(LEADING_GAMES.min(games.len())..));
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
            _ => (Urgency::Waiting, game.line(shows_time)),
        };
        let name = format!(
            "Carry on with {}",
            name_of(table.kind().options_of(table.id().or_standard()), "")
        );
        AgendaItem { todo: Todo::CarryOn(table), urgency, name, note }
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

/// A day on which the player played a game, on a table that has dailies or at its puzzles.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Visit {
    date: Date,
    kind: Kind,
    table: Option<Options>,
}

fn visits(ledger: &Ledger, today: &Today) -> impl Iterator<Item = Visit> {
    let kind = ledger.kind;
    let games = ledger.every_result().map(move |game| Visit {
        date: today.date_of(game),
        kind,
        table: Some(game.score.options().for_dailies()),
    });
    let tries = ledger.attempts_at_puzzles.iter().filter(|it| it.puzzle.number().is_some());
    let puzzles = tries.map(move |it| Visit {
        date: today.zone.to_datetime(it.when).date(),
        kind,
        table: None,
    });
    games.chain(puzzles)
}

/// Those of these games that have puzzles. If none has, the game with the most stands in.
fn with_puzzles<'a>(ledgers: &'a [Ledger], played: &BTreeSet<Kind>) -> Vec<&'a Ledger> {
    let all = ledgers.iter().filter(|ledger| ledger.kind.puzzles.is_some());
    let own = Vec::from_iter(all.clone().filter(|ledger| played.contains(ledger.kind)));
    if own.is_empty() && !played.is_empty() {
        return Vec::from_iter(all.max_by_key(|ledger| ledger.kind.puzzles.map(|it| it.dailies)));
    }
    own
}

/// Such as `Spider daily deal, 2 suits`.
fn name_of(table: Options, what: &str) -> String {
    let game = format!("{} {what}", table.kind().usual_name());
    joined([game.trim_end().to_owned()].into_iter().chain(table.id().describe()), ", ")
}

/// Today's, and yesterday's too if a streak hangs on it.
fn daily_deals(ledger: &Ledger, table: Options, today: &Today) -> Vec<AgendaItem> {
    let dailies = Dailies::of(ledger, table.id(), today);
    let todays = todays_deal(ledger, table, &dailies, today.date);
    let Some((date, days)) = dailies.due_tonight(today.date) else { return vec![todays] };
    let note = format!("your {days}-day streak ends tonight");
    let due = AgendaItem { urgency: Urgency::EndsTonight, note, ..todays.clone() };
    if date == today.date {
        return vec![due];
    }
    let name = format!("Yesterday's {}", name_of(table, ""));
    vec![AgendaItem { todo: Todo::Daily(table, date), name, ..due }, todays]
}

fn todays_deal(ledger: &Ledger, table: Options, dailies: &Dailies, date: Date) -> AgendaItem {
    let name = name_of(table, "daily deal");
    let endings = ledger.every_result().filter(|it| it.score.is_daily(date, table.id()));
    let Some(best) =
        endings.filter(|it| it.score.is_finished()).min_by_key(|it| it.score.cards_left)
    else {
        let note = if dailies.on(date) == Day::New { "new" } else { "not finished" }.to_owned();
        return AgendaItem {
            todo: Todo::Daily(table, date),
            urgency: Urgency::Waiting,
            name,
            note,
        };
    };
    let Score { moves, cards_left, .. } = best.score;
    let result = match dailies.coach_day(date).map(|day| day.contest) {
        _ if best.score.is_won() => format!("won in {}", count(moves, "move")),
        Some(contest) => format!("{} left, {}", contest.player, contest.coach_in_brief()),
        None => format!("{cards_left} left"),
    };
    let streak = dailies.main_streak().1.now;
    let note = if streak > 0 { format!("{result}, {streak}-day streak") } else { result };
    AgendaItem { todo: Todo::Result(table.kind(), best.name), urgency: Urgency::Done, name, note }
}

fn daily_puzzle(ledger: &Ledger, date: Date) -> Option<AgendaItem> {
    let collection = ledger.kind.puzzles?;
    let puzzle = collection.get(collection.daily(date))?;
    let solved = ledger.attempts_at_puzzles.iter().find(|it| it.puzzle == PuzzleId::Daily(date));
    let (urgency, note) = match solved {
        Some(attempt) => (Urgency::Done, format!("solved {}", attempt.grade.manner())),
        None if ledger.puzzle_left == Some(puzzle.number) => {
            (Urgency::Waiting, "half done".to_owned())
        }
        None => (Urgency::Waiting, format!("rated {}", puzzle.rating)),
    };
    let name = name_of(ledger.kind.standard(), "daily puzzle");
    Some(AgendaItem { todo: Todo::Puzzle(ledger.kind), urgency, name, note })
}
