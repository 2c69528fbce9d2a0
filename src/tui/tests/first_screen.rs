use std::time::Duration;

use insta::assert_snapshot;

use super::player::Player;
use crate::games::{self, KLONDIKE};

/// A click after a pause, so that it is not the second half of a double one.
fn choose<'a>(player: &'a mut Player, words: &str) -> &'a mut Player {
    player.wait(Duration::from_secs(1)).click(words)
}

#[test]
fn a_newcomer_sees_every_game_with_the_best_known_first() {
    assert_snapshot!(Player::with("").text());
}

#[test]
fn every_game_is_one_key_or_one_click_away_in_any_window() {
    for (number, game) in (1..).zip(games::ALL) {
        let name = game.usual_name();
        let is_open = |player: &Player| player.row(0).starts_with(&format!(" {name}  "));
        assert!(is_open(Player::with("").press(&(number % 10).to_string())), "{name}");
        let label = format!("{} {name}", number % 10);
        assert!(is_open(Player::with("").resize(50, 16).click(&label)), "{name}");
    }
}

#[test]
fn the_draw_the_suits_and_vegas_are_one_click_away_or_a_few_arrows() {
    Player::with("").click("[draw 3, Vegas]").sees(", draw 3, Vegas").sees("score -52");
    Player::with("").click("[2 suits]").sees(", 2 suits");
    Player::with("").press("→→→").hears("a deal costs 52").press("\r").sees(", Vegas");
    Player::with("").press("→→n").sees(", draw 3");
}

#[test]
fn each_table_keeps_its_game_and_the_last_one_played_leads() {
    let mut player = Player::at("", KLONDIKE, 5);
    choose(player.press("dm"), "[Vegas]").press("ddm");
    player.sees("► a Carry on with Solitaire, Vegas ").sees("b Carry on with Solitaire  ");
    choose(&mut player, "[draw 1]").sees("deal 5 ").sees("moves 1").press("m");
    choose(&mut player, "Solitaire, Vegas").sees("Vegas").sees("moves 2");
}

#[test]
fn a_game_that_is_over_is_not_opened_again_by_its_name() {
    let mut player = Player::with("confirm = false");
    player.press("6g1\r").press(&"t".repeat(300)).sees("No moves left");
    player.press("m").misses("Carry on").press("6").sees("moves 0");
}

#[test]
fn no_blurb_has_a_word_that_only_a_player_knows_or_takes_two_lines() {
    for game in games::ALL {
        assert!(game.blurb.len() <= 78, "{game}");
        let mut words = game.blurb.split(|it: char| !it.is_alphabetic());
        assert!(!words.any(|word| ["opens", "cascades", "par", "home"].contains(&word)), "{game}");
    }
}

#[test]
fn a_limit_on_the_passes_and_vegas_each_take_the_others_place() {
    let mut player = Player::with("");
    player.press("\t↑\r↓↓→→").sees("2 passes, any deal").press("↓→").sees("Vegas, any deal");
    player.sees("as in Vegas").press("↑→n").sees(", 1 pass").misses("Vegas");
}

#[test]
fn a_games_name_deals_on_the_table_that_was_played_last() {
    let mut player = Player::at("confirm = false", KLONDIKE, 5);
    choose(player.press("dm"), "[Vegas]").press("dm");
    choose(&mut player, "[draw 1]").press("dmn").sees("moves 0").misses("Vegas");
}
