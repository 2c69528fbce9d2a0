//! Averages, par, the coach's score and a fresh start, through pipes.

use std::fs;

use serde_json::{Value, json};

use crate::{
    games::{DELIGHT_WIN, FREECELL_WIN},
    home::Home,
};

fn win_freecell(home: &Home) {
    assert_eq!(home.run("freecell --deal 1 --assist --no-autoplay", FREECELL_WIN).status, 0);
}

fn figure(home: &Home, name: &str) -> Value {
    let stats: Value = serde_json::from_str(&home.run("stats --json", "").out).unwrap();
    stats["freecell"][name].clone()
}

#[test]
fn a_win_is_averaged_and_shared_with_its_moves_over_par() {
    let home = Home::new();
    assert!(figure(&home, "average_moves").is_null() && figure(&home, "average_seconds").is_null());
    win_freecell(&home);
    assert_eq!(figure(&home, "average_moves"), json!(92.0));
    assert!(figure(&home, "average_seconds").is_number());
    assert!(home.run("stats", "").out.contains("  par +"));
    assert!(home.run("export freecell --summary", "").out.contains(" over par\n"));
}

#[test]
fn the_coach_plays_a_given_deck_too_and_its_score_is_kept_when_the_input_ends() {
    let home = Home::new();
    home.write("deck.txt", "2H 3H 4C 5D");
    let told = home.run("delight --deck deck.txt --speak", "s").out;
    assert!(told.contains("The coach left 3 cards. You matched the coach."), "{told}");
    let log = fs::read_to_string(home.path().join("results.txt")).unwrap();
    assert!(log.ends_with(" coach=3\n"), "{log}");
    assert!(home.run("export delight --summary", "").out.contains("; the coach left 3\n"));
    assert!(home.run("delight --deal 4 --assist", DELIGHT_WIN).out.contains("The coach left"));
}

#[test]
fn a_fresh_start_outlasts_the_program_and_so_does_the_way_back() {
    let home = Home::new();
    win_freecell(&home);
    home.run("freecell --next --assist", "help stats reset\nq");
    assert_eq!(figure(&home, "played"), 1);
    let told = home.run("freecell --next --assist", "stats reset stats history q").out;
    assert!(told.starts_with("FreeCell, deal 2.") && told.contains("deal 1    "), "{told}");
    assert!(told.contains("played          0\n") && told.contains("figures count from"), "{told}");
    assert_eq!((figure(&home, "played"), figure(&home, "fewest_moves")), (json!(0), Value::Null));
    win_freecell(&home);
    assert_eq!(figure(&home, "best_streak"), 1);
    let told = home.run("freecell --speak", "stats restore\nstats restore\nq").out;
    assert!(told.contains("is undone.") && told.contains("no fresh start to undo"), "{told}");
    assert_eq!(figure(&home, "best_streak"), 2);
}

#[test]
fn the_fresh_starts_of_a_later_release_are_left_alone() {
    let home = Home::new();
    let (path, later) = ("freecell/fresh-starts.txt", "cardroom fresh-starts 99\n");
    let told = home.write(path, later).run("freecell --assist", "stats reset\nq").out;
    assert!(told.contains("newer version"), "{told}");
    assert_eq!(fs::read_to_string(home.path().join(path)).unwrap(), later);
}

#[test]
fn a_coach_that_wins_at_aces_up_is_said_to_have_won() {
    let home = Home::new();
    let played = home.run("solve aces-up --deal 1..100 --blind --json", "").out;
    let mut games = played.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
    let game = games.find(|game| game["verdict"] == "won").unwrap();
    let call = format!("aces-up --assist --deal {}", game["deal"]);
    assert!(home.run(&call, game["moves"].as_str().unwrap()).out.contains("The coach won too."));
    assert!(home.run("export aces-up --summary", "").out.contains("; the coach won too\n"));
    assert!(home.run("stats", "").out.contains("coach won"));
    home.write("game", home.run("export aces-up", "").out);
    assert!(home.run("aces-up --assist --load game", "").out.contains("The coach won too."));
}

#[test]
fn a_lost_game_of_klondike_says_so_once_though_cards_still_play() {
    let said = Home::new().run("klondike --assist --draw 3 --deal 7", "37\nd\nd\nq").out;
    assert_eq!(said.matches("\nThis game is lost: no line of play turns up").count(), 1, "{said}");
}
