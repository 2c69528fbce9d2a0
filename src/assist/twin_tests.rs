//! A game with two decks, in which a face may stand for several cards.

use super::{test_helpers::talk, tests::converse, *};
use crate::{
    games::SPIDER,
    play::Start,
    testing::{self, Home, spider::twins},
};

/// What is said after the opening.
fn spoken(input: &str) -> String {
    let home = Home::new();
    let window = home.window();
    let game = testing::begin_at(Start::from_board(twins()), &window);
    let (_, said) = talk(game, &window, Autoplay::On, Style::Spoken, false, input);
    said.split_once("Type look for every card.\n").unwrap().1.trim_end().to_owned()
}

#[test]
fn a_card_that_could_be_either_twin_is_asked_about() {
    assert!(spoken("9s c1").contains("Which nine of spades: the one in cascade 3 or cascade 4?"));
    assert!(spoken("c3 10s").contains("Which ten of spades: the one in cascade 1 or cascade 2?"));
    assert!(spoken("9s from c5 c1").ends_with("No nine of spades shows in cascade 5."));
    assert!(spoken("9s in c3 10s in c2").starts_with("Nine of spades from cascade 3 onto ten"));
}

#[test]
fn every_move_is_said_in_words_of_its_own_that_make_it() {
    let listed = spoken("moves");
    let moves = Vec::from_iter(listed.lines());
    assert!(moves.contains(&"Nine of spades from cascade 4 onto ten of spades in cascade 2."));
    for (index, said) in moves.iter().enumerate() {
        assert!(!moves[..index].contains(said), "{said}");
        assert!(spoken(said).starts_with(said), "{said}");
    }
}

#[test]
fn a_run_that_leaves_is_announced_and_scored() {
    let said = spoken("31\n61\nscore\nundo\nscore");
    assert!(said.contains("A run of spades leaves the table. Runs: 7 of 8."), "{said}");
    assert!(said.contains("Score: 598\n") && said.ends_with("Score: 499"), "{said}");
}

#[test]
fn find_counts_twins_and_passes_over_suits_that_the_game_lacks() {
    let places = "six are home; one is on top of cascade 3; one is on top of cascade 4";
    assert_eq!(spoken("find 9"), format!("Nine of spades: {places}."));
    assert_eq!(spoken("find 9h"), "Nine of hearts is not in this game.");
}

#[test]
fn a_table_is_named_with_its_number_before_or_after() {
    for words in ["new 5 suits 2", "new 5 two suits"] {
        let (_, said) = converse(SPIDER, 1, Style::Spoken, false, words);
        assert!(said.contains("Spider, deal 5, 2 suits."), "{said}");
    }
    assert!(converse(SPIDER, 1, Style::Spoken, false, "new 2 suits").1.contains(", 2 suits."));
}

#[test]
fn the_answer_finishes_the_move() {
    let made = "Nine of spades from cascade 4 onto ten of spades in cascade 2.";
    for answer in ["cascade 2", "c2", "2", "the one in cascade 2", "ten of spades in cascade 2"] {
        assert!(spoken(&format!("9s from c4 onto 10s\n{answer}")).contains(made), "{answer}");
    }
    assert!(spoken("nine of spades onto ten of spades\ncascade 4\ncascade 2").contains(made));
}

#[test]
fn any_other_line_drops_the_question_and_its_move() {
    for line in ["9s from c4 c2", "42", "time\nc4 c2"] {
        let said = spoken(&format!("9s c1\n{line}"));
        assert!(said.contains("cascade 4 onto ten of spades in cascade 2."), "{said}");
    }
}
