//! Klondike's score, its passes and its bank.

use std::time::Duration;

use insta::assert_snapshot;

use super::player::Player;
use crate::{
    games::KLONDIKE,
    play::Start,
    testing::{
        self,
        puzzles::{winning_moves, written},
    },
};

fn at_table(config: &str, table: &str) -> Player {
    Player::starting(
        config,
        Start::numbered(testing::table(KLONDIKE, table), 1_u64.try_into().unwrap()),
    )
}

/// Deal 8, after its first draw.
fn keys_to_win() -> String {
    let drawn = testing::after(testing::start(KLONDIKE, 8).position, "D");
    written(&drawn, &winning_moves(&drawn)).replace(' ', "").replace('D', "d").replace('w', "f")
}

#[test]
fn the_score_shows_as_you_play_unless_it_is_hidden() {
    at_table("", "draw-1").press("6h").sees("score 15").press("u").sees("score 0");
    at_table("score = false", "draw-1-vegas").press("6h").misses("score").misses("bank");
}

#[test]
fn a_win_has_its_bonus_apart_and_sets_the_best_score_of_its_table() {
    let mut player = Player::at("", KLONDIKE, 8);
    let keys = keys_to_win();
    player.press("d").wait(Duration::from_secs(200)).press(&keys);
    assert_snapshot!(player.sees("a time bonus of 3500").text());
    player.press("Rd").wait(Duration::from_secs(100)).press(&keys);
    player.sees("a time bonus of 7000");
    let score = player.row(player.find("Score").y);
    assert!(score.contains('★'), "{score}");
    let total = score.split_whitespace().find(|word| word.parse::<u32>().is_ok()).unwrap();
    player.press("S").sees(total).sees("best score");
}

#[test]
fn the_table_shows_the_pass_in_any_window() {
    let mut player = at_table("", "draw-3-vegas");
    player.sees("pass 1 of 3").press(&"d".repeat(9)).sees("pass 2 of 3");
    at_table("", "draw-1-passes-1").resize(70, 18).sees("pass 1 of 1");
    at_table("", "draw-1").misses("pass ");
}

#[test]
fn a_vegas_game_keeps_its_score_in_the_smallest_window() {
    at_table("", "draw-3-vegas").resize(50, 16).sees("score -52");
}

#[test]
fn the_bank_runs_from_game_to_game_and_starts_again_with_the_statistics() {
    let mut player = at_table("confirm = false", "draw-1-vegas");
    player.sees("bank 0").press("6h").sees("bank -47").press("g2\r").sees("bank -47");
    player.press("d").sees("bank -99").press("m").click("[draw 3, Vegas]").sees("bank -99");
    // The game on the other table is still in hand, so it counts after the fresh start.
    player.press("SRR⎋").sees("bank -52");
}

#[test]
fn the_panel_tells_of_the_stock_only_what_has_been_drawn() {
    for table in ["draw-1", "draw-1-passes-2"] {
        let mut player = at_table("", table);
        player.resize(200, 55).sees("A♣ not yet seen").sees("A♦ not yet seen").misses("4♥");
        player.press("dd").reads("4♥ A♣ · · · ·");
        player.press(&"d".repeat(23)).reads("4♥ A♣ 4♦ 7♠ 3♠ 10♦").sees("A♦ face down");
    }
}
