use std::time::Duration;

use insta::assert_snapshot;
use ratatui::layout::Position;

use super::player::Player;
use crate::{
    games::KLONDIKE,
    play::Start,
    testing::{
        games::{KLONDIKE_BOARD, KLONDIKE_NINETEEN, KLONDIKE_TWIN},
        klondike::{board, deal},
    },
    tui::{
        event::{Event, Gesture::*, Mouse},
        terminal::Display,
    },
};

fn klondike(number: u64) -> Player {
    Player::at("", KLONDIKE, number)
}

pub fn on_board(config: &str, draw: i64, lines: &str) -> Player {
    Player::starting(config, Start::from_board(board(draw, lines)))
}

#[test]
fn the_waste_shows_a_whole_draw() {
    assert_snapshot!(Player::starting("", deal(3, 1)).press("6hdd").text());
}

#[test]
fn the_longest_cascade_shows_whole() {
    assert_snapshot!(on_board("", 1, KLONDIKE_NINETEEN).text());
}

#[test]
fn every_kind_of_move_takes_two_keys_at_most() {
    klondike(1).press("d").has_moved("draw a card");
    klondike(1).press("7h71").has_moved("J♠ onto Q♥");
    klondike(1).press("df3").has_moved("4♥ onto 5♣");
    klondike(1).press("d00").has_moved("4♥ onto 5♣");
    klondike(1231).press("2h4111").has_moved("Q♠ and 1 more onto K♦");
    let ending = "Foundations: H-K S-Q D-J C-K\n<QD> KS\nKD\n:\n:\n:\n:\n:";
    on_board("", 1, ending).press("hh2").has_moved("Q♠ from home onto K♦");
}

#[test]
fn a_draw_puts_back_what_is_held() {
    klondike(1).press("3d").misses("Holding").has_moved("draw a card");
}

#[test]
fn the_mouse_draws_and_carries() {
    let mut player = klondike(1);
    let label = player.find("d draw");
    let stock = Position { y: label.y + 2, ..label };
    player.click_at(stock).point(Press, "4♥").point(Drag, "5♣").point(Release, "4♥");
    player.has_moved("4♥ onto 5♣");
    for _ in 0..24 {
        player.click_at(stock);
    }
    player.has_moved("turn the waste over").sees("stock 23");
}

/// All that is sent to the terminal while a player does everything that turns up no card.
fn output(config: &str, lines: &str) -> String {
    let mut player = on_board(&format!("animation = true\n{config}"), 1, lines);
    let mut display = Display::default();
    let mut output = String::new();
    let mut look = |player: &mut Player| output += &display.show(player.app.draw());
    player.resize(120, 40);
    for _ in 0..30 {
        look(player.wait(Duration::from_millis(50)));
    }
    for key in "7⎋45/7⎋/k⎋df3ut⎋↓→\r⎋".chars() {
        look(player.press(&key.to_string()).wait(Duration::from_millis(50)));
    }
    let label = player.find(" 5 ");
    for at in (label.y..label.y + 10).map(|y| Position { y, ..label }) {
        for gesture in [Press, Release] {
            look(player.send(Event::Mouse(Mouse { gesture, at })));
        }
        player.press("⎋");
    }
    output
}

#[test]
fn nothing_that_is_shown_depends_on_where_the_face_down_cards_lie() {
    for config in ["graphics = 'off'", "graphics = 'kitty'"] {
        assert!(output(config, KLONDIKE_BOARD) == output(config, KLONDIKE_TWIN), "{config}");
    }
}

#[test]
fn only_an_undo_that_hides_a_card_again_is_help() {
    klondike(1).press("dduudf3uS\t").hears("without help");
    klondike(1).press("7hu").hears("so it counts as help").press("dS\t").hears("with a peek");
}

#[test]
fn the_menu_deals_an_easy_game_of_three_which_has_its_own_figures() {
    let mut player = Player::with("confirm = false\nautoplay = true");
    player.click("[draw 3]").sees("draw 3");
    player.press_until("t", "You win");
    player.press("S").sees("1 (100%)").press("↑").sees("draw 1").misses("1 (100%)");
}

#[test]
fn the_menu_deals_on_the_table_that_was_played_last_until_another_is_chosen() {
    let mut player = Player::starting("confirm = false", deal(3, 5));
    player.press("dm\t").sees("draw 3, easy deal").click("Today's daily, draw 3");
    player.sees("daily deal 112747, draw 3");
    player.press("dm\t").sees("draw 3, easy deal");
    player.click("Difficulty and table").press("↓→⎋⎋⎋m\t").misses("draw 3, easy deal");
}

#[test]
fn find_says_where_the_cards_are_that_it_cannot_mark() {
    klondike(1).press("d/4").hears("4♠ not seen, 4♥ in waste, 4♦ not seen, 4♣ marked ◄");
    let mut player = klondike(1);
    player.press(&"d".repeat(26)).press("/4").hears("4♠ in stock, 4♥ in waste, 4♦ in stock");
    player.press("7h/a").hears("A♠ home, A♥ marked ◄, A♦ face down");
}

#[test]
fn a_tip_names_the_action_whose_key_has_given_way() {
    let config = "[keys]\nhint = 'd'\ndeal = 'x'\nopen-4 = 'k'";
    Player::at(config, KLONDIKE, 1).sees("(no key for draw)");
}

#[test]
fn the_menu_asks_about_the_game_on_the_draw_that_it_would_deal() {
    let mut player = Player::at("", KLONDIKE, 5);
    player
        .press("ddm\t")
        .click("Difficulty and table")
        .click("Draw")
        .click("New game")
        .sees("draw 3");
    player.press("m\t").click("Difficulty and table").click("Draw").click("New game");
    player.hears("Abandon your game of Solitaire");
}

#[test]
fn the_key_bar_says_when_an_undo_would_be_a_peek_and_nothing_on_it_moves() {
    let mut player = klondike(43573);
    let hint = player.misses("peek").find("t hint");
    assert_eq!(player.press("74").sees("u undo (peek)").find("t hint"), hint);
    assert_eq!(player.press("d").misses("peek").press("u").sees("u peek").find("t hint"), hint);
    player.press("u").hears("counts as help").press("U").misses("u undo (peek)");
    Player::delight(1).press("d").sees("u undo (peek)");
}

#[test]
fn a_game_that_the_cards_in_view_prove_lost_says_so_and_that_is_no_help() {
    let mut player = Player::starting("", deal(3, 7));
    player.misses("lost").press("37").hears("This game is lost: no line of play turns up");
    player
        .sees("w rewind")
        .press("d")
        .hears("This game is lost")
        .press("S\t")
        .hears("without help");
}

#[test]
fn a_hint_to_draw_marks_the_stock() {
    let mut player = Player::at("autoplay = true", KLONDIKE, 1231);
    let label = player.press("2h76411351").misses("▼").find("d draw");
    let mark = player.press("tt").hears("Draw a card").find("▼");
    assert!(mark.y > label.y && mark.x < label.x + 6, "{}", player.text());
}

#[test]
fn nothing_tells_that_a_deal_in_play_is_impossible() {
    let mut player = Player::with("confirm = false");
    player.press("g12\r");
    for keys in ["", "d", "Rd"] {
        player.press(keys).press("D").hears("Deal 12. In progress.").misses("proved impossible");
        player.press("S\t↓").misses("impossible").misses("could not be won");
        player.press("⎋m\t").sees("Continue with deal 12").press("⎋⎋");
    }
    player.press("g13\rD←").hears("Deal 12. It is proved impossible.");
}
