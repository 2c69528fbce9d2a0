use super::*;
use crate::{
    files::{Text, read_results},
    games::{DELIGHT, FREECELL, KLONDIKE},
    play::{GameResult, Kind, TableId},
    testing::today,
};

/// Each line is a day in March, the last digits of a save's name, then the log's columns from the
/// outcome on.
pub(super) fn ledger_of(kind: Kind, lines: &[&str]) -> Ledger {
    let lines = lines.iter().map(|line| {
        let (day, rest) = line.split_once(' ').unwrap();
        format!("2026-03-{day}T12:00:00Z {} 000000000000000{rest}\n", kind.word)
    });
    let text = Text::new("log", format!("cardroom results 1\n{}", lines.collect::<String>()));
    let log = read_results(&text, &[kind]).unwrap();
    assert_eq!(log.damage, None);
    Ledger::new(kind, log.entries, Vec::new(), Default::default())
}

fn statistics(lines: &[&str]) -> Statistics {
    Statistics::of(&ledger_of(FREECELL, lines), TableId::Standard, &today())
}

/// What is said of the last game in a log.
fn reward(kind: Kind, lines: &[&str]) -> String {
    let ledger = ledger_of(kind, lines);
    let last = ledger.latest(|_| true).unwrap();
    Reward::of(last.name.id, &last.score, &ledger, &today()).sentences().join(" ")
}

#[test]
fn a_game_counts_once_and_its_first_win_stands() {
    let log = [
        "01 1 won 5 standard 90 100 0 none",
        "01 1 won 5 standard 80 50 0 none",
        "01 1 unfinished 5 standard 79 51 1 none",
        "01 1-2 won 5 standard 70 40 0 none",
    ];
    let Tally { played, won, fewest_moves, .. } = statistics(&log).tally;
    assert_eq!((played, won, fewest_moves), (1, 1, Some(90)));
    assert_eq!(ledger_of(FREECELL, &log).history().len(), 2);
}

#[test]
fn help_in_an_earlier_line_counts_for_the_win_and_help_in_a_later_one_does_not() {
    let (helped, win) =
        ("01 1 unfinished 5 standard 9 9 50 hint", "01 1-2 won 5 standard 90 99 0 none");
    assert_eq!(statistics(&[helped, win]).tally.won_unaided, 0);
    assert_eq!(statistics(&[win, helped]).tally.won_unaided, 1);
}

#[test]
fn winning_an_abandoned_game_mends_the_streak() {
    let mut log = vec![
        "01 1 won 5 standard 90 100 0 none",
        "01 2 unfinished 6 standard 9 10 52 none",
        "01 3 won 7 standard 90 100 0 none",
    ];
    assert_eq!(statistics(&log).streak, Streak { now: 1, best: 1 });
    log.extend(["01 2 won 6 standard 99 200 0 none", "01 4 lost 8 standard 9 10 52 none"]);
    assert_eq!(statistics(&log).streak, Streak { now: 0, best: 3 });
}

#[test]
fn help_other_tables_and_given_cards_set_no_record() {
    let statistics = statistics(&[
        "01 1 won 5 standard 90 100 0 none",
        "01 2 won 5 standard 80 10 0 hint",
        "01 3 won 5 other 52 10 0 none",
        "01 4 lost - standard 52 10 9 none",
    ]);
    let stats: Vec<_> = statistics.stats().into_iter().map(|(_, value)| value).collect();
    assert_eq!(stats[..6], ["0 (best 1)", "2", "2 (100%)", "1", "1:40", "90"]);
    assert_eq!((statistics.other.played, statistics.other.won), (2, 1));
}

#[test]
fn only_an_impossible_deal_spares_the_unaided_streak() {
    let streak = |middle| {
        let log =
            ["01 1 won 5 standard 90 100 0 none", middle, "01 3 won 7 standard 90 100 0 none"];
        statistics(&log).unaided_streak.now
    };
    assert_eq!(streak("01 2 lost 11982 standard 9 9 50 none impossible=yes"), 2);
    assert_eq!(streak("01 2 lost 6 standard 9 9 50 none"), 1);
    assert_eq!(streak("01 2 won 6 standard 90 9 0 demo"), 1);
}

#[test]
fn a_daily_streak_of_an_old_log_is_of_days_won_on_the_day_and_lasts_until_one_is_missed() {
    let dailies = |games: &[(u8, u8)]| {
        let lines = games.iter().enumerate().map(|(id, (played, day))| {
            format!("{played} {id} won 5 standard 90 100 0 none pick=daily:2026-03-{day}")
        });
        let lines: Vec<_> = lines.collect();
        let dailies = statistics(&Vec::from_iter(lines.iter().map(String::as_str))).dailies;
        (dailies.won(), dailies.streak.now, dailies.streak.best)
    };
    assert_eq!(dailies(&[(29, 29), (30, 30)]), (2, 2, 2), "today is not over");
    assert_eq!(dailies(&[(28, 28), (29, 29)]), (2, 0, 2));
    assert_eq!(dailies(&[(29, 29), (31, 30), (31, 31), (31, 31)]), (3, 1, 1));
}

#[test]
fn a_daily_counts_if_it_is_begun_on_its_day_and_won_by_the_end_of_the_next() {
    // Each game is its daily's day, the day it was begun, the day it was logged, and how it ended.
    let streak = |games: &[(u8, u8, u8, &str)]| {
        let lines = games.iter().enumerate().map(|(id, (day, begun, logged, outcome))| {
            let days = format!("pick=daily:2026-03-{day} begun=2026-03-{begun}");
            format!("{logged} {id} {outcome} 5 standard 90 100 0 none {days}")
        });
        let lines: Vec<_> = lines.collect();
        let streak = statistics(&Vec::from_iter(lines.iter().map(String::as_str))).dailies.streak;
        (streak.now, streak.best)
    };
    let after_two_days = |games: &[(u8, u8, u8, &str)]| {
        streak(&[&[(28, 28, 28, "won"), (29, 29, 30, "won")], games].concat())
    };
    assert_eq!(after_two_days(&[(30, 30, 31, "won")]), (3, 3));
    assert_eq!(after_two_days(&[(30, 31, 31, "won")]), (0, 2), "begun a day late");
    assert_eq!(after_two_days(&[(30, 30, 31, "lost"), (30, 31, 31, "won")]), (3, 3), "restarted");
    assert_eq!(after_two_days(&[(30, 30, 30, "unfinished")]), (2, 2), "it can still be won");
    assert_eq!(after_two_days(&[(30, 30, 31, "unfinished"), (31, 31, 31, "won")]), (2, 2));
    assert_eq!(after_two_days(&[(31, 31, 31, "won"), (30, 30, 31, "won")]), (4, 4));
    assert_eq!(streak(&[(29, 29, 31, "won")]), (0, 0), "won a day late");
    assert_eq!(streak(&[(28, 28, 28, "won"), (29, 29, 29, "unfinished")]), (0, 1));
}

#[test]
fn a_win_is_set_beside_the_bests_before_it() {
    let after_one = |line| reward(FREECELL, &["01 1 won 5 standard 90 100 0 none", line]);
    assert_eq!(
        after_one("01 2 won 6 standard 95 80 0 none"),
        "Time 1:20, old best 1:40. Moves 95, best 90. A new record: your best time! Unaided streak 2 (best 2)."
    );
    assert_eq!(
        after_one("01 2 won 6 standard 80 80 0 hint"),
        "Time 1:20, best 1:40. Moves 80, best 90. Unaided streak 0 (best 1)."
    );
}

#[test]
fn a_loss_is_scored_by_the_cards_left() {
    let log = [
        "01 1 lost 5 standard 40 9 12 none",
        "01 2 lost 6 standard 40 9 9 none",
        "01 3 lost 7 standard 40 9 4 none",
    ];
    assert!(
        reward(DELIGHT, &log).starts_with("Cards left 4, old best 9, average 10.5. A new record")
    );
}

#[test]
fn a_deal_keeps_its_best_try_on_its_own_table() {
    let lines = [
        "01 1 lost 5 standard 9 9 50 none",
        "01 2 won 5 standard 80 10 0 hint",
        "01 3 won 5 standard 90 100 0 none",
        "01 4 won 6 other 90 100 0 none",
    ];
    let ledger = ledger_of(FREECELL, &lines);
    let deals = Deals::of(&ledger, TableId::Standard);
    assert_eq!(deals.won(), 1);
    let record = deals.get(5.try_into().unwrap()).unwrap();
    assert_eq!(record.reminder(), "Played 3 times before. Your best: won in 1:40 and 90 moves.");
}

#[test]
fn the_spread_counts_unaided_wins_by_their_minutes() {
    let lines = [
        "01 1 won 5 standard 90 119 0 none",
        "01 2 won 6 standard 90 120 0 none",
        "01 3 won 7 standard 90 120 0 hint",
        "01 4 won 8 standard 90 9000 0 none",
    ];
    let ledger = ledger_of(FREECELL, &lines);
    let values = |chart: &Chart| Vec::from_iter(chart.bars.iter().map(|bar| bar.value));
    let charts = Vec::from_iter(Chart::all(&ledger, TableId::Standard).iter().map(values));
    assert_eq!(charts, [vec![100, 100, 0, 100], vec![1, 1, 0, 0, 0, 0, 1]]);
}

#[test]
fn a_later_line_adds_its_finding_to_a_result_and_changes_nothing_else() {
    let log = [
        "01 1 won 5 standard 90 100 0 none",
        "01 2 won 6 standard 70 200 0 hint",
        "01 3 won 7 other 99 9 0 none par=50",
        "01 4 won 8 standard 80 60 0 none",
        "02 2 won 6 standard 70 200 0 hint par=75",
        "02 1 won 5 standard 90 100 0 hint par=76",
        "02 1 won 5 standard 90 100 0 hint par=80",
    ];
    let history = ledger_of(FREECELL, &log).history();
    let over_par = Vec::from_iter(history.iter().map(GameResult::over_par));
    assert_eq!(over_par, [None, Some(49), Some(0), Some(14)]);
    assert!(history[3].row(&today()).starts_with("2026-03-01  deal 5            won "));
    assert!(
        history[3].row(&today()).ends_with("par +14")
            && history[2].row(&today()).ends_with("at par")
    );
    let stats = statistics(&log).sentences().join(" ");
    assert!(
        stats.contains("Average time: 2:00. Average moves: 80.0. Moves over par: 7.0."),
        "{stats}"
    );
}

/// Each try is its daily's day, which is also its deal, the day it was logged, its id, and its
/// outcome, cards left and help. The coach leaves 9.
fn dailies_against_coach(tries: &[(u8, u8, u8, &str)]) -> Dailies {
    let lines = tries.iter().map(|(day, logged, id, end)| {
        let (outcome, rest) = end.split_once(' ').unwrap();
        let fields = format!("pick=daily:2026-03-{day} begun=2026-03-{day} coach=9");
        format!("{logged} {id} {outcome} {day} standard 40 9 {rest} {fields}")
    });
    let lines: Vec<_> = lines.collect();
    Dailies::of(
        &ledger_of(DELIGHT, &Vec::from_iter(lines.iter().map(String::as_str))),
        TableId::Standard,
        &today(),
    )
}

#[test]
fn only_an_unaided_first_try_that_is_played_out_earns_the_coachs_mark() {
    let is_marked = |tries: &[(u8, &str)]| {
        let tries = Vec::from_iter(tries.iter().map(|&(id, end)| (31, 31, id, end)));
        let day = dailies_against_coach(&tries).coach_day(today().date);
        day.is_some_and(|day| day.contest.earns_a_mark())
    };
    assert!(is_marked(&[(1, "lost 9 none")]) && is_marked(&[(1, "won 0 none")]));
    assert!(!is_marked(&[(1, "lost 10 none")]) && !is_marked(&[(1, "unfinished 2 none")]));
    assert!(!is_marked(&[(1, "lost 9 hint")]));
    assert!(!is_marked(&[(1, "unfinished 50 none"), (2, "won 0 none")]));
    assert!(!is_marked(&[(1, "unfinished 50 none"), (2, "lost 20 none"), (1, "won 0 none")]));
    assert!(is_marked(&[(1, "lost 10 none"), (1, "lost 9 none")]), "the last discards made better");
    assert!(is_marked(&[(1, "lost 9 none"), (1, "won 0 rewind"), (2, "lost 20 none")]));
}

#[test]
fn the_coach_streak_lasts_until_a_day_is_missed_or_falls_short() {
    let after_two_days = |tries: &[(u8, u8, u8, &str)]| {
        let tries = [&[(28, 28, 1, "lost 9 none"), (29, 30, 2, "lost 3 none")], tries].concat();
        dailies_against_coach(&tries).main_streak().1.to_string()
    };
    let yesterday = (30, 30, 3, "lost 9 none");
    assert_eq!(after_two_days(&[]), "0 (best 2)");
    assert_eq!(after_two_days(&[(30, 30, 3, "unfinished 30 none")]), "2 (best 2)");
    assert_eq!(after_two_days(&[(30, 30, 3, "lost 10 none")]), "0 (best 2)");
    assert_eq!(after_two_days(&[yesterday]), "3 (best 3)");
    assert_eq!(after_two_days(&[yesterday, (31, 31, 4, "won 0 none")]), "4 (best 4)");
    assert_eq!(after_two_days(&[yesterday, (31, 31, 4, "lost 10 none")]), "0 (best 3)");
    assert_eq!(after_two_days(&[(27, 31, 3, "lost 9 none")]), "0 (best 2)", "ended too late");
}

#[test]
fn each_draw_has_figures_of_its_own() {
    let lines = [
        "01 1 won 5 standard 120 200 0 none",
        "02 2 lost 6 other 40 90 44 none table=draw-3",
        "03 3 won 7 standard 130 300 0 none",
        "04 4 won 7 other 110 100 0 none table=draw-3",
    ];
    let ledger = ledger_of(KLONDIKE, &lines);
    let stats = ledger.tables_with_stats().into_iter().map(|table| {
        let Statistics { tally, unaided_streak, .. } = Statistics::of(&ledger, table, &today());
        (tally.played, tally.fewest_moves, unaided_streak.now)
    });
    assert_eq!(Vec::from_iter(stats), [(2, Some(120), 2), (2, Some(110), 1)]);
}
