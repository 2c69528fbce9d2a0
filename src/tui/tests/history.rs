use insta::assert_snapshot;

use super::player::Player;
use crate::{
    games::FREECELL,
    testing::games::{CATALOGUE_WIN, DELIGHT_WIN, FREECELL_WIN, keys},
    tui::event::Event,
};

#[test]
fn the_statistics_chart_the_games_and_the_history_lists_them() {
    let mut player = Player::freecell(1);
    let winning = keys(FREECELL_WIN);
    player.press(&winning).press("R").press(&winning[..100]).press("RR").press(&winning);
    player.press("g617\r1aS");
    assert_snapshot!(player.text());
    player.press("\t").sees("4 games").press("/").sees("2 games");
    player.press("→").sees("No games yet");
}

#[test]
fn a_game_that_was_left_can_be_reopened_or_played_again() {
    let mut player = Player::freecell(617);
    player.press("1a2bg5\r3aS↓↓\r").sees("deal 617").sees("moves 2").press("u").sees("moves 1");
    player.press("S↓").click("deal 5 ").press("R").hears("Abandon your game of FreeCell");
    player.press("R").sees("deal 5 ").sees("moves 0");
}

#[test]
fn reopening_the_game_on_the_table_makes_no_copy() {
    Player::freecell(617).press("1aS↓\r").sees("moves 1").misses("another window");
}

#[test]
fn undoing_a_deal_counts_as_help_and_undoing_a_discard_does_not() {
    let winning = keys(DELIGHT_WIN);
    Player::delight(4).press(&winning).press("uU").sees("Without help");
    Player::delight(4).press("du").press(&winning).sees("With a peek");
}

#[test]
fn a_pasted_solution_is_played_whole_or_not_at_all_and_counts_as_help() {
    let paste = |text: &str| Event::Paste(text.to_owned());
    let mut player = Player::freecell(1);
    player.send(paste("1a\r1b 1h")).sees("line 2: move 3").sees("moves 0");
    player.send(paste("1a 2b")).sees("moves 2").press("u").sees("moves 1");
    player.send(paste(CATALOGUE_WIN)).sees("You win").sees("With someone else's moves");
    player.press("g").send(paste("#617\n")).press("\r").sees("deal 617");
}

#[test]
fn leaving_during_the_last_autoplay_is_still_a_win() {
    let mut player = Player::at("animation = true", FREECELL, 1);
    let (most, _) = FREECELL_WIN.rsplit_once(" bh").unwrap();
    player.press(&keys(most)).press("HS").sees("1 (100%)");
}

#[test]
fn a_game_that_is_not_being_saved_says_so() {
    let mut player = Player::with("");
    std::fs::write(player.home.path("freecell"), "").unwrap();
    player.press("3").next_frame();
    player.sees("Not saving: ").press("1a").sees("moves 1").sees("NOT SAVING");
}

#[test]
fn a_restart_says_that_the_help_stays() {
    let mut player = Player::at("confirm = false", FREECELL, 1);
    player
        .press("1atR")
        .hears("Played once before, and not won yet. This deal counts as played with hints.");
    player.press(&keys(FREECELL_WIN)).sees("With hints").misses("record").misses("unaided win");
}

#[test]
fn a_first_game_is_not_said_to_have_been_played_before() {
    Player::freecell(1).press("1aD").hears("Deal 1. In progress.").misses("before");
    Player::freecell(1).press(&keys(FREECELL_WIN)).press("D").hears("Played once. Your best");
}
