//! `deal`, `solve` and `replay`.

use std::io::{BufRead, BufReader};

use serde_json::{Value, json};

use crate::{
    games::{DELIGHT_WIN, ENDGAME},
    home::Home,
};

fn solve(home: &Home, args: &str) -> Vec<Value> {
    let outcome = home.run(&format!("solve {args} --json"), "");
    assert_eq!(outcome.status, 0, "{outcome:?}");
    outcome.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn deal_prints_a_line_per_cascade_or_per_round() {
    let home = Home::new();
    let board = home.run("deal freecell 1", "").out;
    assert!(board.starts_with("JD KD 2S 4C 3S 6D 6S\n2D KC KS 5C TD 8S 9C\n"));
    assert!(home.run("deal freecell 1 --cascades 53", "").out.ends_with("\n6H\n:\n"));
    assert!(home.run("deal delight 1", "").out.starts_with("JD 2D 9H JC\n5D 7H 7C 5H\n"));
}

#[test]
fn a_range_comes_in_order_whatever_the_threads() {
    let home = Home::new();
    for (range, first, count) in [
        ("freecell --deal 11800..12100", 11800, 301),
        ("delight --deal 1..40", 1, 40),
        ("delight --blind --deal 1..9", 1, 9),
    ] {
        let [one, three] = [1, 3].map(|jobs| solve(&home, &format!("{range} --jobs {jobs}")));
        assert_eq!(one, three);
        assert!(one.iter().map(|game| game["deal"].as_u64().unwrap()).eq(first..first + count));
    }
}

#[test]
fn each_verdict_has_its_json_and_the_summary_counts_them() {
    let home = Home::new();
    let unwinnable = json!({"deal": 11982, "verdict": "unwinnable"});
    assert_eq!(solve(&home, "freecell --deal 11982"), [unwinnable]);
    let unknown = json!({"deal": 11982, "verdict": "unknown"});
    assert_eq!(solve(&home, "freecell --deal 11982 --limit 10"), [unknown]);
    home.write("deck", "KH AH 5C 9D");
    let lost = json!({"deal": null, "verdict": "lost", "chances": [], "moves": "S2"});
    assert_eq!(solve(&home, "delight --blind --deck deck"), [lost]);
    let totals = home.run("solve delight --deal 1..5", "").err;
    assert!(totals.starts_with("4 winnable, 1 unwinnable (80.00% wins"));
}

#[test]
fn what_solve_prints_for_people_replays() {
    let home = Home::new();
    home.write("board", home.run("deal freecell 7 --cascades 12", "").out)
        .write("deck", home.run("deal delight 4", "").out);
    for (game, extra) in [
        ("freecell --deal 617", "--short"),
        ("freecell --board board --opens 7 --single-card", ""),
        ("delight --deck deck", ""),
    ] {
        let solution = home.run(&format!("solve {game} {extra}"), "").out;
        let replayed = home.run(&format!("replay {game}"), solution);
        assert_eq!(replayed.status, 0, "{replayed:?}");
        assert!(replayed.out.ends_with("read as standard notation.\n"), "{replayed:?}");
    }
}

#[test]
fn a_replay_that_does_not_win_says_why() {
    let home = Home::new();
    home.write("moves", DELIGHT_WIN.replacen("S2", "\nS3", 1));
    for (args, input, reason) in [
        ("replay delight --deal 4 moves", "", "moves, line 2: move 4, \"S3\""),
        ("replay freecell --deal 1", "1a 2b", "after 2 moves there are still 52 cards left"),
    ] {
        let outcome = home.run(args, input);
        assert!(outcome.status == 1 && outcome.err.contains(reason), "{outcome:?}");
    }
}

#[test]
fn wrong_calls_and_bad_files_have_their_own_statuses() {
    let home = Home::new();
    for (args, status) in [
        ("solve freecell", 2),
        ("solve freecell --deal 9..1", 2),
        ("solve freecell --deal 1 --jobs 0", 2),
        ("solve freecell --deal 1 --blind", 2),
        ("solve delight --deal 1 --short", 2),
        ("replay freecell --board -", 2),
        ("solve freecell --deal 1..9 --cascades 14", 1),
        ("solve freecell --board absent", 1),
        ("solve freecell --board .", 1),
    ] {
        let outcome = home.run(args, "");
        assert_eq!(outcome.status, status, "{args}: {outcome:?}");
        assert!(outcome.out.is_empty() && !outcome.err.is_empty(), "{args}: {outcome:?}");
    }
}

#[test]
fn an_endless_range_streams_and_stops_quietly_when_its_reader_does() {
    let home = Home::new();
    let mut child = home.command("solve freecell --deal 1..8589934591 --json").spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert!(first.starts_with(r#"{"deal":1,"verdict":"winnable","moves":""#));
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn the_fewest_moves_are_proved_or_bounded() {
    let home = Home::new();
    home.write("board", ENDGAME);
    let proved = &solve(&home, "freecell --board board --shortest")[0];
    assert_eq!([&proved["at_least"], &proved["shortest"]], [&json!(9), &json!(true)]);
    let bounded = &solve(&home, "freecell --deal 1 --shortest --limit 20000")[0];
    assert!(
        bounded["shortest"] == false && (53..=81).contains(&bounded["at_least"].as_u64().unwrap())
    );
    let unwinnable = json!({"deal": 11982, "verdict": "unwinnable"});
    assert_eq!(solve(&home, "freecell --deal 11982 --shortest"), [unwinnable]);

    let told = |moves| home.run("freecell --board board --assist", moves).out;
    assert!(told("c1 o1").contains("Moves 9, proved par 9. A perfect game!"));
    let slower = told("c3 o1 c1 o2");
    assert!(slower.contains("Moves 10, proved par 9.") && !slower.contains("perfect"), "{slower}");
}

#[test]
fn why_names_the_buried_cards_of_a_lost_game_and_adds_nothing_to_another() {
    let home = Home::new();
    home.write("board", "Foundations: H-5 C-K D-K S-K\n6H 7H\n8H 9H\nTH JH\nQH KH\n");
    let lost = json!({"deal": null, "verdict": "unwinnable", "buried": ["6H", "8H", "TH", "QH"]});
    assert_eq!(solve(&home, "freecell --board board --opens 0 --why"), [lost]);
    let won = |flags| solve(&home, &format!("freecell --board board --opens 1 {flags}"));
    assert_eq!(won("--why"), won("--jobs 1"));
    let told = home.run("solve freecell --deal 11982 --why", "").out;
    assert!(told.ends_with("No line of play ever uncovers AS, AC, 3H and 4H.\n"), "{told}");
    assert_eq!(home.run("solve delight --deal 1 --why", "").status, 2);
}
