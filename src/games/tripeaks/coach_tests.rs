use cardroom_solver::Cancel;

use super::TRIPEAKS;
use crate::{
    coach::{Findings, NoLine},
    play::{History, wording::joined},
    testing::{
        rows::{assert_no_hint_names_an_unseen_card, hint, played, with_cards_at},
        start,
    },
};

#[test]
fn a_draw_ends_a_chain_and_an_undo_takes_back_the_longest() {
    let chains = |game: &History| joined(game.tallies(), ", ");
    let mut game = played(start(TRIPEAKS, 1), "5C 4C 3C D KH");
    assert_eq!(chains(&game), "chain 1, longest 3");
    game.go_to(4);
    assert_eq!(chains(&game), "chain 0, longest 3");
    game.go_to(2);
    assert_eq!(chains(&game), "chain 2, longest 2");
}

#[test]
fn a_hint_says_what_its_move_is_for() {
    let after = |moves| hint(played(start(TRIPEAKS, 1), moves).position()).unwrap();
    assert_eq!(after(""), "5C: leads on to 4♣, then 3♣");
    assert_eq!(after("5C"), "4C: turns up one card, and leads on to 3♣");
    assert_eq!(after("5C 4C 3C"), "D: no free card goes on 3♣");
}

#[test]
fn a_card_is_stranded_once_all_that_it_could_go_on_are_under_the_top_of_the_waste() {
    let drawn = ["8S", "8H", "8D", "8C", "TS", "TH", "TD", "TC"];
    let placed = Vec::from_iter((28..).zip(drawn).chain([(18, "9H")]));
    let after = |draws| played(with_cards_at(TRIPEAKS, &placed), &"D ".repeat(draws));
    assert_eq!(after(7).position().dead_end(), None);
    let why = after(8).position().dead_end().unwrap();
    assert_eq!(why.text, "9♥ has nothing to go on: every eight and ten is in the waste");
    assert_eq!(hint(after(8).position()), Err(NoLine::Lost));
}

#[test]
fn the_review_blames_a_draw_that_passes_over_a_chain_and_no_hinted_move() {
    let notes = |moves| Findings::of(&played(start(TRIPEAKS, 1), moves), &Cancel::default()).notes;
    let blamed = &notes("D")[0].remark.text;
    assert!(
        blamed.starts_with("A mistake: ") && blamed.contains("Better: 5♣ onto 4♥."),
        "{blamed}"
    );
    assert!(notes("5C 4C 3C D KH AH").iter().all(|note| note.better.is_none()));
}

#[test]
fn no_hint_names_a_card_that_has_not_been_seen() {
    assert_no_hint_names_an_unseen_card(TRIPEAKS);
}
