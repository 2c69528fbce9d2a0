//! Klondike's score, its passes and its bank, from outside.

use std::fs;

use serde_json::{Value, json};

use crate::home::Home;

fn stats(home: &Home) -> Value {
    serde_json::from_str::<Value>(&home.run("stats --json", "").out).unwrap()["klondike"].take()
}

/// A move to a line.
fn win_of(home: &Home, flags: &str) -> String {
    let solved = home.run(&format!("solve klondike {flags} --json"), "").out;
    serde_json::from_str::<Value>(&solved).unwrap()["moves"].as_str().unwrap().replace(' ', "\n")
}

#[test]
fn the_bank_is_the_sum_of_the_vegas_games_and_each_table_has_its_own_figures() {
    let home = Home::new();
    let play = |flags: &str, input: &str| {
        home.run(&format!("klondike --assist --no-autoplay {flags}"), input).out
    };
    let said = play("--vegas --deal 1", "6h\nscore\nnew draw 3 vegas\nscore\nq");
    assert!(said.contains("Score: -47, and the bank has -47\n"), "{said}");
    assert!(said.contains("Score: -52, and the bank has -47\n"), "{said}");
    let said = play("--vegas --deal 27", &win_of(&home, "--vegas --deal 27"));
    assert!(said.contains("Score: 208, and the bank has 161\n"), "{said}");
    play("--passes 2 --deal 1", "6h\nnew\nq");

    let figures = stats(&home);
    assert_eq!((&figures["bank"], &figures["played"]), (&json!(161), &json!(0)));
    let vegas = json!({"draw": 1, "vegas": true, "played": 2, "won": 1});
    assert_eq!(figures["tables"], json!([vegas, {"draw": 1, "passes": 2, "played": 1, "won": 0}]));
    play("--vegas", "stats reset\nq");
    assert_eq!(stats(&home)["bank"], 0);
}

#[test]
fn a_win_that_was_logged_without_its_score_gets_it_from_its_moves() {
    let home = Home::new();
    home.run("klondike --assist --no-autoplay --deal 1", win_of(&home, "--deal 1"));
    let best = || {
        let text = home.run("stats", "").out;
        text.lines().find(|line| line.contains("best score")).unwrap().to_owned()
    };
    let with_its_score = best();
    let log = fs::read_to_string(home.path().join("results.txt")).unwrap();
    let (without, points) = log.split_once(" points=").unwrap();
    assert!(with_its_score.ends_with(points.trim()), "{with_its_score}");
    home.write("results.txt", format!("{without}\n"));
    assert_eq!(best(), with_its_score);
}

#[test]
fn a_limit_that_cannot_be_is_a_wrong_call() {
    for flags in ["--passes 0", "--passes 101", "--passes many", "--vegas --passes 2"] {
        let outcome = Home::new().run(&format!("klondike --text {flags}"), "");
        assert!(outcome.status == 2 && outcome.err.contains("--passes"), "{}", outcome.err);
    }
}

#[test]
fn the_summary_of_a_vegas_game_has_its_score() {
    let home = Home::new();
    home.run("klondike --assist --no-autoplay --vegas --deal 1", "6h q");
    assert!(home.run("export klondike --summary", "").out.contains("1 move; score -47\n"));
}

#[test]
fn the_tables_are_listed_once_however_many_have_their_own_figures() {
    let home = Home::new();
    home.run("klondike --assist --deal 1", "d\nnew 1 vegas\nd\nnew\nq");
    let text = home.run("stats", "").out;
    let is_their_heading = |line: &&str| line.starts_with("  Table ") && line.contains("layed");
    assert_eq!(text.lines().filter(is_their_heading).count(), 1, "{text}");
}
