//! The games in which one click makes the obvious move.

use std::time::Duration;

use super::{klondike::on_board, player::Player};
use crate::{
    games::{FREECELL, KLONDIKE, SPIDER},
    tui::event::Gesture::*,
};

/// It shows `Q♥ 10♠ 5♣ 4♣ 3♣ A♥ A♠`, and draws `4♥` first.
fn klondike(config: &str) -> Player {
    Player::at(config, KLONDIKE, 1)
}

#[test]
fn a_click_makes_the_obvious_move_in_klondike_and_spider_but_not_in_freecell() {
    klondike("").click("A♠").has_moved("A♠ home");
    klondike("").click("d draw").click("4♥").has_moved("4♥ onto 5♣");
    Player::at("", SPIDER, 1).click("7♠").sees("moves 1");
    Player::at("", FREECELL, 1).click("6♠").hears("Holding 6♠");
}

#[test]
fn the_players_own_setting_stands() {
    for config in ["one-click = false", "one-click = 'discards'"] {
        klondike(config).click("A♠").hears("Holding A♠");
    }
}

#[test]
fn a_card_with_no_move_is_picked_up_and_does_not_swallow_the_next_click() {
    klondike("").click("Q♥").hears("Holding Q♥").click("A♠").has_moved("A♠ home");
    klondike("").click("Q♥").click("5♣").hears("Q♥ can't go on 5♣");
    let mut vegas = Player::with("");
    vegas.click("[Vegas]").press("g1\r").click("Q♥").click("d draw").has_moved("draw a card");
}

#[test]
fn a_card_that_is_dragged_away_and_back_stays_where_it_was() {
    let mut player = klondike("");
    let ace = player.find("A♠");
    player.point(Press, "A♠").point(Drag, "Q♥");
    player.point_at(Drag, ace).point_at(Release, ace).sees("moves 0").misses("Holding");
}

#[test]
fn a_click_on_a_card_that_is_home_only_picks_it_up() {
    let board = "Foundations: S-Q H-J D-J C-Q\nKH\nKS\nKC\nKD\nQH\nQD\n:";
    let mut player = on_board("", 1, board);
    player.click("Q♠").hears("Holding Q♠").wait(Duration::from_secs(1)).click("K♥").sees("moves 1");
}
