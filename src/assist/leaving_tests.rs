//! What becomes of a game when another is asked for.

use super::{puzzle_tests::converse, *};
use crate::{
    games::{FREECELL, KLONDIKE},
    testing::games::FREECELL_LOSS,
};

#[test]
fn a_new_game_puts_the_old_one_away_wherever_it_is_asked_for() {
    for detour in ["puzzle", "lesson", "lesson 2"] {
        let said = converse(FREECELL, Style::Spoken, false, &["1a", detour, "new 2", "stats q"]);
        assert!(said.contains("Played: 1."), "{detour}: {said}");
    }
    let lines = ["d", "new draw 3", "d", "new draw 1", "stats q"];
    let said = converse(KLONDIKE, Style::Spoken, false, &lines);
    assert!(said.contains("Played: 1."), "{said}");
}

#[test]
fn next_goes_round_every_mistake_that_is_waiting() {
    let losses = [FREECELL_LOSS, "new 1", "2a 1b 1c 1d", "new 1", "3a 1b 1c 1d", "new 5"];
    let lines = [&losses[..], &["mistake", "next", "next", "q"]].concat();
    let said = converse(FREECELL, Style::Symbols, false, &lines);
    let tables = said.split("your move").skip(1).map(|it| it.split_once("O2:").unwrap().0);
    assert_eq!(std::collections::BTreeSet::from_iter(tables).len(), 3, "{said}");
}

#[test]
fn next_before_a_puzzle_or_a_lesson_changes_nothing_about_which() {
    let lines = ["new puzzle 23", "next lesson 3", "next lesson", "q"];
    let said = converse(FREECELL, Style::Symbols, false, &lines);
    let places = ["puzzle 23", "lesson 3", "lesson 4"].map(|words| said.find(words).unwrap());
    assert!(places.is_sorted() && !said.contains("Invalid"), "{said}");
}
