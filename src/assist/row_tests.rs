//! Games whose cards lie in rows, and are known by their names.

use super::{tests::converse, *};
use crate::{
    games::{PYRAMID, TRIPEAKS},
    play::Kind,
};

/// What is said after the opening.
fn spoken(kind: Kind, deal: u64, input: &str) -> String {
    let (_, said) = converse(kind, deal, Style::Spoken, false, input);
    said.split_once("Type look for every card.\n").unwrap().1.trim_end().to_owned()
}

#[test]
fn a_pair_is_understood_however_it_is_put() {
    let expected = "Discard three of diamonds and ten of clubs.";
    let ways = ["3D+TC", "10c+3d", "3d 10c", "3d + tc", "3d and\ntc", "remove 3♦ with 10♣", "3d"];
    for words in ways.into_iter().chain([expected]) {
        assert_eq!(spoken(PYRAMID, 253, words), expected, "{words}");
    }
}

#[test]
fn a_king_goes_alone_and_a_card_with_two_partners_is_asked_about() {
    let said = spoken(PYRAMID, 253, "d ks js 2h");
    assert!(said.contains("Discard king of spades. The stock shows jack of spades.\n"), "{said}");
    assert!(said.ends_with("The stock shows queen of clubs."), "{said}");
    assert!(
        spoken(PYRAMID, 253, "5c").ends_with("eight of clubs or eight of hearts: choose which.")
    );
}

#[test]
fn naming_the_stocks_card_never_draws_it() {
    assert!(spoken(PYRAMID, 253, "d d js+2h qc 2c").contains("Invalid move"));
    assert!(spoken(PYRAMID, 1, "4h").ends_with("can't go alone: it makes 13 with any nine."));
}

#[test]
fn a_chain_is_named_card_by_card_or_as_it_is_said() {
    let said = spoken(TRIPEAKS, 1, "5c 4c 3c");
    assert!(said.contains("onto five of clubs. Now free: three of hearts.\n"), "{said}");
    assert!(said.ends_with("Chain 3, longest 3."), "{said}");
    assert_eq!(spoken(TRIPEAKS, 1, "five of clubs onto four of hearts 4c to the waste 3c"), said);
    assert!(spoken(TRIPEAKS, 1, "5c onto 4c").contains("Invalid move"));
}

#[test]
fn a_listener_can_learn_where_every_card_that_shows_lies() {
    let told =
        |words| spoken(PYRAMID, 253, &format!("3d tc\n{words}")).lines().nth(1).map(String::from);
    for (words, answer) in [
        ("look row 2", "Row 2: eight of diamonds, ten of spades."),
        ("find 9c", "Nine of clubs is in row 1, under eight of diamonds and ten of spades."),
        ("find ah", "Ace of hearts is in row 6, under eight of clubs."),
        ("find 2h", "Two of hearts is in row 7, and free."),
        ("find ad", "Ace of diamonds is on top of the stock."),
        ("find ks", "King of spades is still in the stock."),
    ] {
        assert_eq!(told(words).as_deref(), Some(answer));
    }
    let row = spoken(TRIPEAKS, 1, "5c 4c look 3");
    assert!(row.ends_with("six cards face down, three of hearts, two cards face down."), "{row}");
}

#[test]
fn turning_the_waste_over_tells_the_pass() {
    let said = spoken(PYRAMID, 253, &"d ".repeat(25));
    let news = "Pass 2 of 3. The stock shows ace of diamonds. The waste is empty.";
    assert!(said.ends_with(news), "{said}");
}

#[test]
fn the_stock_is_told_with_its_pass_and_then_its_unseen_cards() {
    let said = spoken(PYRAMID, 253, "look stock");
    let lead = "The stock has 24 cards, with ace of diamonds on top. Pass 1 of 3.\nIn spades: ";
    assert!(said.starts_with(lead), "{said}");
}

#[test]
fn a_row_that_is_not_there_gets_the_number_of_rows() {
    assert!(spoken(PYRAMID, 1, "look row 9").starts_with("The rows are numbered from 1 to 7"));
    assert!(spoken(TRIPEAKS, 1, "look row").contains("The rows are numbered from 1 to 4"));
}
