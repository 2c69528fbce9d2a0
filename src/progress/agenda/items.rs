//! How each daily deal and puzzle stands, in words.

use jiff::civil::Date;

use super::{AgendaItem, Todo, Urgency};
use crate::{
    play::{Options, PuzzleId, Score, wording::count},
    progress::{Dailies, Day, Ledger, Today},
};

/// Such as `Spider, 2 suits`.
pub fn name_of(table: Options) -> String {
    table.id().describe_after(table.kind().usual_name())
}

/// Today's, and yesterday's too if a streak hangs on it or it is waiting on the table.
pub fn daily_deals(ledger: &Ledger, table: Options, today: &Today) -> Vec<AgendaItem> {
    let dailies = Dailies::of(ledger, table.id(), today);
    let is_on_the_table =
        |&date: &Date| ledger.unbegun().any(|it| it.score.is_daily(date, table.id()));
    let due = dailies.due_tonight(today.date);
    let is_due = |&date: &Date| due.is_some_and(|(day, _)| day == date);
    let yesterday = dailies.left_over(today.date).filter(|it| is_due(it) || is_on_the_table(it));
    let yesterdays = yesterday.map(|date| AgendaItem {
        todo: Todo::Daily(table, date),
        urgency: Urgency::Waiting,
        name: format!("Yesterday's {}", name_of(table)),
        note: "not finished".to_owned(),
    });
    let todays = todays_deal(ledger, table, &dailies, today.date);
    let with_any_warning = |item: AgendaItem| match due {
        Some((date, days)) if item.todo == Todo::Daily(table, date) => {
            let note = format!("your {days}-day streak ends tonight");
            AgendaItem { urgency: Urgency::EndsTonight, note, ..item }
        }
        _ => item,
    };
    yesterdays.into_iter().chain([todays]).map(with_any_warning).collect()
}

fn todays_deal(ledger: &Ledger, table: Options, dailies: &Dailies, date: Date) -> AgendaItem {
    let kind = table.kind();
    let tries = ledger.every_result().filter(|it| it.score.is_daily(date, table.id()));
    let best = tries.filter(|it| it.score.is_finished()).min_by_key(|it| it.score.cards_left);
    let daily = Todo::Daily(table, date);
    let (todo, urgency, note) = match best {
        Some(it) => (Todo::Result(kind, it.name), Urgency::Done, result(&it.score, dailies, date)),
        None if dailies.on(date) == Day::New => (daily, Urgency::Waiting, "new".to_owned()),
        None => (daily, Urgency::Waiting, "not finished".to_owned()),
    };
    let name = table.id().describe_after(format!("{} daily deal", kind.usual_name()));
    AgendaItem { todo, urgency, name, note }
}

/// Such as `won in 93 moves, 3-day streak`.
fn result(best: &Score, dailies: &Dailies, date: Date) -> String {
    let result = match dailies.coach_day(date).map(|day| day.contest) {
        _ if best.is_won() => format!("won in {}", count(best.moves, "move")),
        Some(contest) => contest.in_brief(),
        None => format!("{} left", best.cards_left),
    };
    match dailies.main_streak().1.now {
        0 => result,
        days => format!("{result}, {days}-day streak"),
    }
}

pub fn daily_puzzle(ledger: &Ledger, date: Date) -> Option<AgendaItem> {
    let collection = ledger.kind.puzzles?;
    let puzzle = collection.get(collection.daily(date))?;
    let is_solved = ledger.attempts_at_puzzles.iter().any(|it| it.puzzle == PuzzleId::Daily(date));
    let (urgency, note) = if is_solved {
        (Urgency::Done, "solved".to_owned())
    } else if ledger.puzzle_left == Some(puzzle.number) {
        (Urgency::Waiting, "half done".to_owned())
    } else {
        (Urgency::Waiting, format!("rated {}", puzzle.rating))
    };
    let name = format!("{} daily puzzle", ledger.kind.usual_name());
    Some(AgendaItem { todo: Todo::Puzzle(ledger.kind), urgency, name, note })
}
