//! Baker's Game, Eight Off, Seahaven Towers and Aces Up.

use insta::assert_snapshot;

use super::player::Player;
use crate::games::{ACES_UP, BAKERS, EIGHT_OFF, SEAHAVEN};

#[test]
fn each_refusal_teaches_the_games_own_rule() {
    Player::at("", BAKERS, 57).press("43").hears("cascades build down in suit, so it needs 9♥");
    Player::at("autoplay = true", EIGHT_OFF, 58).press("5h5f575f15").hears("only a king can");
    let mut player = Player::at("", ACES_UP, 287);
    player.press("d").hears("Discard 9♠ first");
    player.press("12").hears("only to an empty stack");
    Player::delight(1).press("2212").hears("The game where they do is Aces Up.");
}

#[test]
fn every_open_of_eight_off_has_a_key_unless_the_player_has_taken_it() {
    let mut player = Player::at("", EIGHT_OFF, 58);
    assert_snapshot!(player.text());
    player.press("1x2zyb").sees("moves 3").press("z").hears("Holding 7♥");
    let mut player = Player::at("[keys]\nundo = 'z'\nopen-8 = 'i'", EIGHT_OFF, 58);
    player.press("1i").sees("moves 1");
    player.press("z").sees("moves 0");
    Player::at("[keys]\nundo = 'z'", EIGHT_OFF, 58).press("1xz").sees("moves 0");
}

#[test]
fn seahaven_shows_whole() {
    assert_snapshot!(Player::at("", SEAHAVEN, 28).text());
}

#[test]
fn two_stack_numbers_discard_or_fill_a_gap() {
    for keys in ["14", "41", "44", "s"] {
        Player::at("", ACES_UP, 287).press(keys).has_moved("discard 9♠ as 10♠ is higher");
    }
    for keys in ["s24", "s22"] {
        Player::at("", ACES_UP, 287).press(keys).has_moved("move 8♦ to stack 4");
    }
}

#[test]
fn one_key_makes_every_discard_of_aces_up_as_one_step() {
    let by_keys = |keys: &str| Player::at("", ACES_UP, 4).press(keys).row(0);
    let one_by_one = by_keys(&"ssssssssd".repeat(3));
    assert_ne!(one_by_one, by_keys("sdsdsd"));
    assert_eq!(by_keys("adadad"), one_by_one);
    assert_eq!(by_keys("adadau"), by_keys("adad"));
    Player::at("", ACES_UP, 1).press("adau").hears("then 7♣ and 7♥ too");
    Player::at("", ACES_UP, 287).sees("a all").press("aa").hears("suit");
    Player::at("keys.undo = 'a'", ACES_UP, 287).press("Ha").sees("moves 0");
}

#[test]
fn each_game_of_the_menu_is_won_by_following_the_hints() {
    for key in "1234567890".chars() {
        let mut player = Player::with("confirm = false\nautoplay = true");
        player.press(&key.to_string()).press_until("t", "You win");
    }
}
