//! Deals in order, the daily, the end of a game and the pause.

use std::time::Duration;

use insta::assert_snapshot;

use super::player::Player;
use crate::{
    games::FREECELL,
    play::Start,
    testing::{
        self,
        games::{DELIGHT_WIN, ENDGAME, FREECELL_WIN, keys},
    },
};

#[test]
fn in_a_series_the_next_game_is_the_next_deal() {
    let mut player = Player::with("");
    player
        .page_of(FREECELL)
        .click("Start from deal 1")
        .press(&keys(FREECELL_WIN))
        .sees("n next deal");
    player.press("m\t").sees("Continue with deal 2").sees("1 won").press("⎋⎋n").sees("deal 2 ");
    player.press("g11981\rn").sees("deal 11983").press("[").sees("deal 11982");
}

#[test]
fn a_neighbouring_deal_is_found_as_it_was_left() {
    let mut player = Player::freecell(5);
    player.press("1a]").hears("Leave this game");
    player.press("]").sees("deal 6 ");
    player.press("[").sees("moves 1");
    player.press("g5\r").hears("Played once before, and not won yet.");
    player.press("g1\r[").hears("The deals end here");
}

#[test]
fn the_menu_takes_a_deal_number() {
    Player::with("").press("#2q").hears("Go to deal: 2q_").press("⌫1\r").sees("deal 21 ");
}

#[test]
fn the_map_marks_deals_and_opens_them() {
    let mut player = Player::freecell(1);
    assert_snapshot!(player.press(&keys(FREECELL_WIN)).press("g12\r1aD→").text());
    player.press("g11982\r").hears("proved impossible").sees("11901 to 12000").press("]←\r");
    player.hears("Abandon your game of");
    player.press("⎋").sees("12001 to");
    player.press("\r\r").sees("deal 12081");
}

#[test]
fn a_daily_is_resumed_from_the_menu_and_the_calendar() {
    let mut player = Player::with("");
    player
        .page_of(FREECELL)
        .click("Today's daily")
        .sees("daily deal")
        .press("1am\t")
        .sees("daily unfinished");
    assert_snapshot!(player.press("C").text());
    player.press("→\r").sees("moves 1");
    player.press("C←\r\r").sees("moves 0");
    player.press("C\r").sees("moves 1");
    player.press("S↓/////").sees("0 games");
    player.press("//////").sees("dailies").sees("daily 2026-03-31");
}

#[test]
fn the_menu_and_the_calendar_turn_to_the_new_day_at_midnight() {
    let tomorrow = || testing::DATE.set(testing::today().date.tomorrow().unwrap());
    let mut player = Player::with("");
    player.page_of(FREECELL).click("Today's daily").press("1am\t").sees("daily unfinished");
    tomorrow();
    player.wait(testing::today().left).misses("unfinished");
    player.press("C").sees("April 2026");
    tomorrow();
    player.wait(testing::today().left).press("\r\rY");
    assert!(player.app.take_clipboard().unwrap().contains("daily 2026-04-02"));
}

#[test]
fn a_win_is_compared_with_the_best_and_with_par() {
    let mut player = Player::freecell(1);
    let winning = keys(FREECELL_WIN);
    player.press(&winning[..2]).wait(Duration::from_secs(9)).press(&winning[2..]);
    player.sees("Your first unaided win");
    player.press("R").press(&winning).sees("A new record: your best time!").sees("0:09");
    player.sees("par");
    player.sees("Unaided streak 2 (best 2).").press("Y");
    let copied = player.app.take_clipboard().unwrap();
    assert!(copied.starts_with("FreeCell, deal 1\nWon in 0:00 and "), "{copied}");
    assert!(copied.contains("Without help"), "{copied}");
}

#[test]
fn a_loss_at_delight_is_scored() {
    let mut player = Player::delight(4);
    player.press(&keys(DELIGHT_WIN)).press("g2\r").press(&"d".repeat(12)).press(&"sr".repeat(12));
    player.press("←");
    player.sees(", best 0, average 0.0 ").sees("could not be won. Unaided streak 1");
    player.misses("You win");
}

#[test]
fn a_pause_hides_the_cards_and_stops_the_clock() {
    let mut player = Player::freecell(1);
    player.press("1a").wait(Duration::from_secs(3)).press("P").sees("Paused").misses("♠");
    assert_eq!(player.next_frame(), None);
    player.wait(Duration::from_secs(1)).press("?⎋").sees("Paused");
    player.press("2").sees("0:03").misses("Holding").sees("♠");
}

#[test]
fn every_other_screen_opens_from_a_pause_and_comes_back_to_it() {
    let mut player = Player::freecell(1);
    player.press("1aP");
    for key in ["?", "o", "S", "D", "C", "L", "W", "m"] {
        player.press(key).misses("Paused").press("⎋").sees("Paused");
    }
}

#[test]
fn one_click_makes_the_obvious_move_if_the_player_wants() {
    Player::at("one-click = true", FREECELL, 1).click("6♠").has_moved("6♠ to an open");
    Player::at("", FREECELL, 1).click("6♠").sees("moves 0");
}

#[test]
fn a_new_default_key_gives_way_to_the_players_own() {
    let mut player = Player::at("[keys]\nundo = 'P'", FREECELL, 1);
    player.press("1aP").sees("moves 0").misses("Paused");
}

#[test]
fn a_win_in_the_fewest_moves_is_a_perfect_game() {
    let board = testing::board(FREECELL.standard(), ENDGAME);
    let endgame = || Player::starting("", Start::from_board(board.clone()));
    let mut player = endgame();
    player.press("1aH").finish_proofs().sees("You win! A perfect game").sees("proved par");
    player.press("V").sees("No win has fewer than your 9 moves");
    let mut player = endgame();
    player.press("1aabH").finish_proofs().misses("perfect");
    player.press("V").sees("10 moves against a proved par of 9.");
    let mut player = endgame();
    player.press("tt1aH").finish_proofs().sees("With hints").sees("proved par").misses("perfect");
    player.press("V").sees("No win has fewer than your 9 moves").misses("perfect");
}
