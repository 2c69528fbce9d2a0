use insta::assert_snapshot;

use super::player::Player;
use crate::testing::games::{DELIGHT_WIN, keys};

#[test]
fn the_table_shows_the_rules_the_unseen_cards_and_what_can_go() {
    assert_snapshot!(Player::delight(1).press("sddd4").text());
}

#[test]
fn there_are_several_ways_to_discard() {
    // The tops are J♦ 2♦ 9♥ J♣.
    for keys in ["12", "21", "22", "s", "2s", "→\r\r", "→\r→↓\r", "→\r↓→\r"] {
        Player::delight(1).press(keys).has_moved("discard 2♦ as J♦ is higher");
    }
    for keys in ["14", "41", "44", "r", "1r"] {
        Player::delight(1).press(keys).has_moved("discard J♦ and J♣");
    }
    for keys in ["←\r", "↓\r"] {
        Player::delight(1).press(keys).has_moved("deal four cards");
    }
}

#[test]
fn a_refusal_gives_its_reason() {
    let mut player = Player::delight(1);
    player.press("13").hears("J♦ and 9♥ share neither rank nor suit.");
    player.press("3r").hears("no partner showing").press("s2").hears("Stack 2 is empty.");
}

#[test]
fn a_game_is_won() {
    Player::delight(4).press(&keys(DELIGHT_WIN)).sees("You win").sees("Moves        55");
}

#[test]
fn a_game_is_lost_with_every_card_in_view() {
    let mut player = Player::delight(2);
    player.press(&"d".repeat(12)).press(&"sr".repeat(12));
    assert_snapshot!(player.press("uU").sees("No moves left").text());
}

#[test]
fn no_key_of_the_game_plays_behind_a_review() {
    Player::delight(1).press("ddVV←←ds").sees("Move 1 of 2").press("⎋").sees("moves 2");
}
