//! Today's list on the first screen, and going from one thing on it to the next.

use std::{fs, time::Duration};

use insta::assert_snapshot;

use super::player::Player;
use crate::{
    games::{FREECELL, KLONDIKE},
    play::Kind,
    testing::{
        self,
        games::{FREECELL_WIN, keys},
        puzzles::{losing_move, start_of, written},
    },
};

/// At the first screen, having won these games' dailies on the two days before.
fn returning(kinds: &[Kind]) -> Player {
    returning_with("confirm = false", kinds)
}

pub fn returning_with(config: &str, kinds: &[Kind]) -> Player {
    let mut log = "cardroom results 1\n".to_owned();
    for (id, kind) in kinds.iter().enumerate() {
        for day in [29, 30] {
            let date = format!("2026-03-{day}");
            let game = format!("{} {id:014x}{day} won {day} standard 90 100 0 none", kind.word);
            log += &format!("{date}T12:00:00Z {game} pick=daily:{date} begun={date}\n");
        }
    }
    let mut player = Player::with(config);
    fs::write(player.home.path("results.txt"), log).unwrap();
    player.press("Sm");
    player
}

#[test]
fn a_returning_player_sees_what_is_waiting_and_each_is_a_key_or_a_click_away() {
    let mut player = returning(&[KLONDIKE, FREECELL]);
    assert_snapshot!(player.click("[2 suits]").press("dm").text());
    for (key, title) in [
        ("a", "Spider  easy deal"),
        ("b", "Solitaire  daily deal 112747"),
        ("c", "FreeCell  daily deal 112747"),
        ("e", "Solitaire  daily puzzle 224"),
        ("x", "FreeCell  daily puzzle 550"),
        ("d", "Spider  daily deal 112747, 2 suits"),
    ] {
        player.press(key).sees(title).press("m");
    }
    player.wait(Duration::from_secs(1)).click("FreeCell daily deal").sees("daily deal 112747");
}

#[test]
fn finishing_one_ticks_it_and_offers_the_next_until_all_are_done() {
    let mut player = returning(&[FREECELL]);
    player.press("T").press_until("t", "You win");
    player.hears("You win! Next today: FreeCell daily puzzle. T goes there.").click("T today");
    player.sees("daily puzzle 550").press_until("t", "Solved").misses("Next today");
    player.press("T").hears("Nothing is waiting today.");
    player.reads("FreeCell daily deal ✓ won in").reads("FreeCell daily puzzle ✓ solved");
    player.press("a").sees("You win").misses("Next today");
}

#[test]
fn the_daily_puzzle_is_ticked_when_it_is_solved_and_not_at_a_slip_however_it_came() {
    let start = start_of(FREECELL, 550);
    let mut player = Player::at_puzzle("confirm = false", FREECELL, 550);
    player.press(&keys(&written(&start, &[losing_move(&start)]))).sees("That loses");
    player.press("m").misses("✓").press("a");
    player.press_until("t", "Solved");
    player.press("m").reads("FreeCell daily puzzle ✓ solved");
}

#[test]
fn only_a_game_that_was_on_the_list_offers_the_next() {
    let win = keys(FREECELL_WIN);
    let (first, rest) = win.split_at(2);
    Player::freecell(1).press(&win).sees("You win").misses("today");
    Player::freecell(1)
        .press(first)
        .press("Ta")
        .press(rest)
        .hears("Next today: FreeCell daily deal");
}

#[test]
fn a_daily_asks_before_it_takes_the_place_of_a_game() {
    let mut player = Player::freecell(1);
    player.press("1amb").hears("Abandon your game of FreeCell").press("b").sees("daily deal");
}

#[test]
fn the_list_and_the_offer_turn_to_the_new_day_at_midnight() {
    let next_day = || testing::DATE.set(testing::today().date.tomorrow().unwrap());
    let mut player = returning(&[FREECELL]);
    player.press("a").press("1am").misses("ends tonight");
    next_day();
    player.wait(testing::today().left).sees("Today, Wednesday 1 April");
    player.reads("a Carry on with FreeCell ! your 2-day streak ends tonight");
    player.reads("b FreeCell daily deal new").press("b").press_until("t", "You win");
    player.hears("Next today: Yesterday's FreeCell");
    next_day();
    player.sleep(Duration::from_secs(1)).hears("Next today: FreeCell daily deal");
}

#[test]
fn a_daily_that_was_only_opened_still_holds_the_streak_the_next_day() {
    let mut player = returning(&[FREECELL]);
    player.press("am").sees("ends tonight");
    testing::DATE.set(testing::today().date.tomorrow().unwrap());
    player.wait(testing::today().left).reads("a Yesterday's FreeCell ! your 2-day streak ends");
    player.press("a1am").reads("a Carry on with FreeCell ! your 2-day streak ends");
}

#[test]
fn the_games_stay_put_as_the_list_comes_and_a_key_typed_before_it_waits() {
    for (width, height) in [(80, 24), (120, 35), (200, 55)] {
        let place = Player::with("").resize(width, height).find("3 FreeCell");
        assert_eq!(
            returning(&[KLONDIKE, FREECELL]).resize(width, height).find("3 FreeCell"),
            place
        );
    }
    let mut player = returning(&[FREECELL]);
    player.is_hasty = true;
    player.press("?m").sleep(Duration::from_secs(1)).press("a1a");
    player.is_hasty = false;
    player.sleep(Duration::ZERO).sees("daily deal").sees("moves 1");
}

#[test]
fn a_list_that_does_not_fit_scrolls() {
    let mut player = returning(&[KLONDIKE, FREECELL]);
    player.resize(50, 16).sees("3 more").reads("a Solitaire daily deal !").sees("0 Aces Up");
    player.press("↑").sees("► d FreeCell daily puzzle").press("\r").sees("daily puzzle 550");
}
