//! Hiding the clock, and stopping it while the window has lost the focus.

use std::{fs, time::Duration};

use super::player::Player;
use crate::{
    games::FREECELL,
    testing::{
        self,
        games::{FREECELL_WIN, keys},
        puzzles::{winning_moves, written},
    },
    tui::event::{Event, Gesture},
};

const fn seconds(seconds: u64) -> Duration {
    Duration::from_secs(seconds)
}

#[test]
fn a_hidden_clock_seldom_wakes_the_app_and_still_counts_all_but_a_sleep() {
    let mut player = Player::at("clock = false", FREECELL, 1);
    player.press("1a").sees("moves 1").misses("0:00");
    assert_eq!(player.next_frame(), Some(seconds(15)));
    player.wait(seconds(100)).sleep(seconds(600)).misses("1:40");
    player.press("m").sees("Deal 1, 1 move").misses("1:40").press("\r");
    player.press("o").click("Clock").press("⎋").sees("1:40").home.flush();
    assert_eq!(fs::read_to_string(player.home.path("config.toml")).unwrap(), "clock = true\n");
}

#[test]
fn the_clock_stops_without_the_focus_and_says_so() {
    let mut player = Player::freecell(1);
    player.send(Event::FocusLost).misses("paused");
    player.press("1a").wait(seconds(3)).send(Event::FocusLost).sees("paused 0:03");
    assert_eq!(player.next_frame(), None);
    player.sleep(seconds(1)).send(Event::FocusGained).sees("0:03").misses("paused");
    player.wait(seconds(2)).sees("0:05");
}

#[test]
fn a_win_that_is_looked_back_over_has_no_clock_to_wake_the_app_or_to_pause() {
    let mut player = Player::at("autoplay = false\nanimation = false", FREECELL, 1);
    player.press(&keys(FREECELL_WIN)).sees("You win").press("u").misses("You win");
    assert_eq!(player.next_frame(), None);
    player.send(Event::FocusLost).misses("paused");
}

#[test]
fn a_key_or_a_click_shows_that_the_window_has_the_focus_and_the_wheel_does_not() {
    let mut player = Player::freecell(1);
    player.press("1a").send(Event::FocusLost).point(Gesture::WheelUp, "6♠").sees("paused");
    player.click("6♠").misses("paused").send(Event::FocusLost).sees("paused");
    player.press("⎋").wait(seconds(2)).sees("0:02").misses("paused");
}

#[test]
fn a_report_of_the_focus_dismisses_nothing() {
    for (keys, seen) in [
        ("12", "can't go on"),
        ("n", "Leave this game"),
        ("g12", "12_"),
        ("P", "Paused"),
        ("2", "Holding"),
        ("C\r", "Abandon your game of"),
    ] {
        let mut player = Player::freecell(1);
        player.press("3a").press(keys).send(Event::FocusLost).sees(seen);
        player.send(Event::FocusGained).sees(seen);
    }
}

#[test]
fn looking_back_over_a_win_adds_nothing_to_its_time() {
    let start = testing::start(FREECELL, 2).position;
    let mut player = Player::freecell(2);
    player.send(Event::Paste(written(&start, &winning_moves(&start)))).sees("You win");
    player.press("u").wait(Duration::from_secs(6)).press("U").sees("You win").misses("0:06");
}
