//! Puzzles, through the commands and across runs of the program.

use std::io::{BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::home::Home;

fn solution(home: &Home, game: &str, number: usize) -> String {
    let solved = home.run(&format!("solve {game} --puzzle={number} --json"), "").out;
    serde_json::from_str::<Value>(&solved).unwrap()["moves"].as_str().unwrap().to_owned()
}

fn tried_and_solved(home: &Home) -> [Value; 2] {
    let stats: Value = serde_json::from_str(&home.run("stats --json", "").out).unwrap();
    ["tried", "solved"].map(|field| stats["delight"]["puzzles"][field].clone())
}

#[test]
fn the_listed_cards_are_the_puzzles_own_in_every_command() {
    let home = Home::new();
    for (game, field) in [("freecell", "board"), ("delight", "deck"), ("klondike", "board")] {
        let listed = home.run(&format!("puzzles {game} --json"), "").out;
        for (number, line) in (1..).zip(listed.lines()).step_by(25) {
            let puzzle: Value = serde_json::from_str(line).unwrap();
            let option = |name: &str| Some(format!("--{name} {}", puzzle.get(name)?));
            let table = option("opens").or(option("draw")).unwrap_or_default();
            home.write("cards", puzzle[field].as_str().unwrap());
            let moves = solution(&home, game, number);
            for start in [format!("--puzzle={number}"), format!("--{field} cards {table}")] {
                assert_eq!(home.run(&format!("replay {game} {start}"), &moves).status, 0, "{line}");
            }
            assert_eq!(puzzle["puzzle"], number);
            assert_eq!(puzzle["kind"] == "middle", puzzle["deal"].is_u64(), "{line}");
        }
    }
}

#[test]
fn a_wrong_call_is_refused_with_its_cause() {
    let home = Home::new();
    for (args, status, cause) in [
        ("freecell --assist --puzzle=798", 1, "from 1 to 797"),
        ("freecell --puzzle=streek", 2, "or the word daily or streak"),
        ("spider --puzzle=daily", 2, "Klondike, FreeCell and Idiot's Delight only"),
        ("klondike --daily --draw 3 --vegas", 2, "no daily deal with --vegas"),
        ("freecell --daily --opens 2", 2, "no daily deal with --opens"),
        ("solve delight --puzzle=-1", 2, "from 1 up"),
        ("freecell --puzzle --opens 2", 2, "its own table"),
        ("freecell --puzzle --deal 2", 2, "cannot be used with"),
        ("aces-up --puzzle", 2, "Klondike, FreeCell and Idiot's Delight only"),
        ("puzzles bakers", 2, "only Klondike, FreeCell and Idiot's Delight"),
    ] {
        let outcome = home.run(args, "q");
        assert!(outcome.status == status && outcome.err.contains(cause), "{args}: {outcome:?}");
    }
}

#[test]
fn the_plain_protocol_has_no_judge_and_keeps_nothing() {
    let home = Home::new();
    assert!(
        home.run("delight --puzzle=1", solution(&home, "delight", 1)).out.ends_with("You win!\n")
    );
    assert!(home.run("delight --puzzle", "d d d d d d q").out.starts_with("Welcome"));
    assert_eq!(std::fs::read_dir(home.path()).unwrap().count(), 0);
}

#[test]
fn a_miss_survives_a_kill_at_the_moment_that_it_is_told() {
    let home = Home::new();
    let mut child = home.command("delight --assist --puzzle=100").spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(b"d\nd\nd\nd\nd\n").unwrap();
    let mut said = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(said.any(|line| line.unwrap().starts_with("That loses")));
    child.kill().unwrap();
    child.wait().unwrap();

    let again = home.run("delight --assist --puzzle=100", solution(&home, "delight", 100));
    assert!(again.out.contains("\nSolved without a slip. Tried before"), "{again:?}");
    assert_eq!(tried_and_solved(&home), [json!(1), json!(0)]);
}

#[test]
fn windows_that_solve_at_once_all_count() {
    let home = &Home::new();
    std::thread::scope(|scope| {
        for number in (1..=6).chain(1..=6) {
            let args = format!("delight --assist --puzzle={number}");
            scope.spawn(move || home.run(&args, solution(home, "delight", number)));
        }
    });
    assert_eq!(tried_and_solved(home), [json!(6), json!(6)]);
}

#[test]
fn a_streak_outlasts_quitting_and_sets_only_its_own_figure() {
    let home = Home::new();
    let waiting = || {
        let said = home.run("klondike --assist --puzzle=streak", "q").out;
        said.split([' ', ',']).find_map(|word| word.parse::<usize>().ok()).unwrap()
    };
    for _ in 0..3 {
        let win = solution(&home, "klondike", waiting());
        home.write("config.toml", "autoplay = false");
        assert!(home.run("klondike --assist --puzzle=streak", win).out.contains("\nSolved"));
    }
    let stats: Value = serde_json::from_str(&home.run("stats --json", "").out).unwrap();
    let figures = json!({ "tried": 0, "solved": 0, "rating": 900, "best_streak": 3 });
    assert_eq!(
        (&stats["klondike"]["puzzles"], &stats["klondike"]["played"]),
        (&figures, &json!(0))
    );
}

#[test]
fn a_klondike_puzzle_can_be_played_blind() {
    let played = Home::new().run("solve klondike --puzzle=50 --blind --json", "");
    assert!(played.status == 0 && played.out.contains(r#""moves":"#), "{played:?}");
}
