use std::time::Duration;

use insta::assert_snapshot;

use super::player::Player;
use crate::{
    games::SPIDER,
    play::Start,
    testing::{
        board,
        spider::{suits, twins},
    },
};

/// Thirty cards in long runs, thirty in no order, and some that fit once their backs close up.
const LONG: &str = "\
    <KS> <KS> <KH> <KH> QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS QH JH TH 9H 8H 7H 6H 5H 4H 3H 2H 7S 6S 5S\n\
    AS 2H 3S 4H 5S 6H 7S 8H 9S TH JS QH KS AH 2S 3H 4S 5H 6S 7H 8S 9H TS JH QS KH AH 2S 3S 4S\n\
    <AS> <2S> <3S> <4S> <5S> 6S 7S 8S 9S TS JS QS KS AH 2H 3H 4H 5H 6H 7H\n\
    8H 9H TH JH QH\nAS\n8S 9S TS JS QS";

fn long() -> Player {
    Player::starting("", Start::from_board(board(suits(2), LONG)))
}

fn with_twins(config: &str) -> Player {
    Player::starting(config, Start::from_board(twins()))
}

#[test]
fn the_table_shows_the_score_the_deals_and_the_runs() {
    let mut player = Player::at("", SPIDER, 1);
    player.sees("score 500").sees("d deal: 5 left").sees("runs: 0 of 8");
    assert_snapshot!(player.press("61d").sees("score 499").sees("deal: 4 left").text());
}

#[test]
fn a_narrow_window_has_fewer_places_for_runs() {
    let mut player = Player::at("", SPIDER, 1);
    assert_eq!(player.resize(50, 16).row(2).matches(" ╭───╮").count(), 6);
}

#[test]
fn long_cascades_close_up_before_they_are_cut() {
    assert_snapshot!(long().sees("runs 1").sees("deals 0").text());
}

#[test]
fn every_face_up_card_can_be_brought_into_view() {
    for (column, hidden_by_then) in [(0, "J♠"), (1, "5♠")] {
        let mut player = long();
        let in_column = |player: &Player| {
            let rows = (1..23).map(|y| player.row(y));
            String::from_iter(
                rows.flat_map(|row| Vec::from_iter(row.chars().skip(8 * column).take(8))),
            )
        };
        player.press(&"→".repeat(column));
        let before = in_column(&player).matches(hidden_by_then).count();
        let mut most = before;
        for _ in 0..13 {
            most = most.max(in_column(player.press("↑")).matches(hidden_by_then).count());
        }
        assert!(most > before, "{column}");
    }
}

#[test]
fn the_same_key_twice_and_a_shorter_hand_work_as_in_freecell() {
    with_twins("").press("33").has_moved("9♠ from cascade 3 onto 10♠ in cascade 1");
    with_twins("").press("5--0").has_moved("6♠ and 4 more from cascade 5 to cascade 10");
}

#[test]
fn a_run_lands_before_it_leaves_and_the_win_shows_the_score() {
    let mut player = with_twins("animation = true");
    player.press("31").wait(Duration::from_secs(1)).press("61");
    let kings = |player: &Player| player.row(2).matches("K♠").count();
    assert_eq!(kings(player.wait(Duration::from_millis(600))), 6);
    player.wait(Duration::from_millis(700)).sees("★");
    assert_eq!(kings(player.wait(Duration::from_secs(1)).misses("★")), 7);
    player.press("425242").wait(Duration::from_secs(3)).sees("You win").sees("score 695");
}

#[test]
fn a_players_own_key_holds_where_two_actions_have_met_since() {
    let mut player = Player::at("[keys]\ndraw = \"0\"", SPIDER, 1);
    player.press("0").has_moved("deal ten cards");
    Player::at("[keys]\npile-10 = \"d\"", SPIDER, 1).press("d").hears("Holding 3♠");
}

#[test]
fn a_key_that_has_given_way_is_named_nowhere() {
    let mut player = Player::at("[keys]\npile-10 = 'd'", SPIDER, 1);
    player.sees("[deal]").misses("d deal").press("?").sees("draw or deal").misses("d  draw");
    player.press("⎋L\r").press_until("t", "(no key for draw)");
    Player::at("[keys]\ndraw = '0'", SPIDER, 1).sees("0 deal  ").press("?").misses("8 9 0");
}
