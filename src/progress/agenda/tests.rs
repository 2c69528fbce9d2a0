//! Today is 31 March.

use super::*;
use crate::{
    games::{ALL, DELIGHT, FREECELL, KLONDIKE, SPIDER},
    play::{Autoplay, Pick, Session, Start, TableId},
    progress::{Dailies, Day, tests::ledger_of},
    testing::{self, klondike::drawing, today},
};

/// A line of the log for a day's deal, which was begun on its day.
fn daily(day: u8, logged: u8, end: &str) -> String {
    let (outcome, rest) = end.split_once(' ').unwrap();
    let fields = format!("pick=daily:2026-03-{day} begun=2026-03-{day}");
    format!("{logged} {} {outcome} {day} {rest} {fields}", day % 10)
}

fn won(day: u8) -> String {
    daily(day, day, "won standard 90 100 0 none")
}

fn left(day: u8) -> String {
    daily(day, day, "unfinished standard 9 10 50 none")
}

fn ledger(kind: Kind, lines: &[String]) -> Ledger {
    ledger_of(kind, &Vec::from_iter(lines.iter().map(String::as_str)))
}

fn agenda(logs: &[(Kind, &[String])]) -> Agenda {
    let log_of = |kind| logs.iter().find(|it| it.0 == kind).map_or(&[][..], |it| it.1);
    Agenda::of(&Vec::from_iter(ALL.iter().map(|&kind| ledger(kind, log_of(kind)))), None, &today())
}

fn names(agenda: &Agenda) -> Vec<&str> {
    agenda.items.iter().map(|item| &*item.name).collect()
}

fn warnings(kind: Kind, log: &[String]) -> Vec<String> {
    let items = agenda(&[(kind, log)]).items.into_iter();
    let urgent = items.filter(|item| item.urgency == Urgency::EndsTonight);
    urgent.map(|item| format!("{}: {}", item.name, item.note)).collect()
}

fn in_progress(start: Start) -> Summary {
    let mut game = Session::new(start);
    game.play(&game.position().legal_moves()[..1], Autoplay::Off).unwrap();
    game.summary().unwrap()
}

#[test]
fn it_has_the_dailies_of_the_tables_that_were_played_lately() {
    let game = |day, table| format!("{day} 1 unfinished 5 other 9 10 50 none table={table}");
    assert_eq!(agenda(&[]).items, []);
    let vegas = [game(30, "draw-3-vegas")];
    let two_suits = [game(10, "suits-2")];
    assert_eq!(
        names(&agenda(&[(KLONDIKE, &vegas), (SPIDER, &two_suits)])),
        ["Solitaire daily deal, draw 3", "Solitaire daily puzzle"]
    );
    // After a long time away, it goes by the last visit. Spider has no puzzles of its own.
    assert_eq!(names(&agenda(&[(SPIDER, &two_suits)])), ["Spider daily deal, 2 suits"]);
}

#[test]
fn a_streak_ends_tonight_unless_todays_deal_is_begun_and_yesterdays_won() {
    let after_two_days =
        |more: &[String]| warnings(FREECELL, &[&[won(28), won(29)], more].concat());
    assert_eq!(after_two_days(&[won(30)]), ["FreeCell daily deal: your 3-day streak ends tonight"]);
    let yesterdays = ["Yesterday's FreeCell: your 2-day streak ends tonight"];
    assert_eq!(after_two_days(&[left(30)]), yesterdays);
    assert_eq!(after_two_days(&[left(30), won(31)]), yesterdays);
    for safe_or_gone in [&[won(30), left(31)][..], &[won(30), won(31)], &[]] {
        assert_eq!(after_two_days(safe_or_gone), [""; 0]);
    }
    assert_eq!(warnings(FREECELL, &[left(30), won(31)]), [""; 0]);
}

#[test]
fn a_streak_against_the_coach_is_warned_of_and_a_deal_played_out_is_done() {
    let played = |day, left| daily(day, day, &format!("lost standard 40 9 {left} none coach=9"));
    let warning = "Idiot's Delight daily deal: your 1-day streak ends tonight";
    assert_eq!(warnings(DELIGHT, &[played(30, 9)]), [warning]);
    assert_eq!(warnings(DELIGHT, &[played(30, 10)]), [""; 0]);
    let last = agenda(&[(DELIGHT, &[played(30, 9), played(31, 7)])]).items.pop().unwrap();
    assert_eq!((last.urgency, &*last.note), (Urgency::Done, "7 left, coach 9, 2-day streak"));
}

#[test]
fn each_table_has_its_own_daily_and_streak() {
    let log = [won(30), daily(31, 31, "won other 90 100 0 none table=draw-3")];
    let figures = |table| {
        let dailies = Dailies::of(&ledger(KLONDIKE, &log), table, &today());
        (dailies.on(today().date), dailies.won())
    };
    assert_eq!(figures(TableId::Standard), (Day::New, 1));
    assert_eq!(figures(drawing(3).id()), (Day::WonInTime, 1));
    assert_eq!(warnings(KLONDIKE, &log), ["Solitaire daily deal: your 1-day streak ends tonight"]);
}

#[test]
fn a_daily_in_progress_is_listed_once_and_keeps_its_warning() {
    let yesterday = Pick::Daily(today().date.yesterday().unwrap());
    let game = in_progress(Start::picked(FREECELL.standard(), 30.try_into().unwrap(), yesterday));
    let agenda = agenda(&[(FREECELL, &[won(29), left(30)])]).with_games(&[game], true);
    let all = ["Carry on with FreeCell", "FreeCell daily deal", "FreeCell daily puzzle"];
    assert_eq!(names(&agenda), all);
    assert_eq!(agenda.items[0].note, "your 1-day streak ends tonight");
}

#[test]
fn a_long_list_has_some_of_each_sort_near_its_top() {
    let games = Vec::from_iter(ALL.iter().map(|&kind| in_progress(testing::start(kind, 1))));
    let log = [won(28)];
    let logs = Vec::from_iter(ALL.iter().map(|&kind| (kind, &log[..])));
    let agenda = agenda(&logs).with_games(&games, true);
    assert_eq!(agenda.items.len(), 2 * ALL.len() + 3);
    let firsts = [0, 3, 6].map(|place| names(&agenda)[place]);
    assert_eq!(
        firsts,
        ["Carry on with Solitaire", "Solitaire daily deal", "Solitaire daily puzzle"]
    );
}

#[test]
fn the_next_is_a_daily_unless_that_would_take_a_games_place() {
    let next = |log: &[String], kind| {
        let games = [in_progress(testing::start(kind, 1))];
        agenda(&[(FREECELL, log)]).with_games(&games, true).next().unwrap().name.clone()
    };
    assert_eq!(next(&[won(30)], SPIDER), "FreeCell daily deal");
    assert_eq!(next(&[won(31)], SPIDER), "FreeCell daily puzzle");
    assert_eq!(next(&[won(30)], FREECELL), "Carry on with FreeCell");
}
