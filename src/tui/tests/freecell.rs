use std::time::Duration;

use insta::assert_snapshot;

use super::player::Player;
use crate::{
    games::FREECELL,
    play::Start,
    testing::{
        games::{FREECELL_WIN, NINETEEN_CARDS, keys},
        sized,
    },
};

pub fn on_table(cascades: i64, opens: i64, deal: u64) -> Player {
    let table = sized(FREECELL, cascades, opens);
    Player::starting("", Start::numbered(table, deal.try_into().unwrap()))
}

#[test]
fn a_picked_up_card_lifts_and_its_targets_light_up() {
    assert_snapshot!(Player::freecell(1).press("5a5b5cb").text());
}

#[test]
fn nineteen_cards_show_whole() {
    assert_snapshot!(Player::freecell(61).press(&keys(NINETEEN_CARDS)).text());
}

#[test]
fn a_message_that_wraps_hides_no_card_in_the_smallest_window() {
    let mut player = Player::freecell(1);
    player.resize(50, 16).sees("Pick up a card").sees("or click").sees("6♠").sees("6♥");
}

#[test]
fn a_larger_window_gives_each_covered_card_an_edge() {
    assert_snapshot!(Player::freecell(1).resize(120, 35).press("6a6b6h").text());
}

#[test]
fn a_refusal_gives_its_reason_and_empties_the_hand() {
    let mut player = Player::freecell(1);
    player.press("12").hears("6♠ can't go on 9♣ : it needs a red 7.");
    player.press("2a").has_moved("9♣ to an open");
}

#[test]
fn the_cursor_alone_can_play() {
    let mut player = Player::freecell(1);
    player.press("←←←\r↑←←←←\r").has_moved("3♦ to an open");
    player.press("↓→→→→ ↑←←← ↓→→→\r↑\r").has_moved("A♣ home");
}

#[test]
fn shortcuts_find_a_free_open_and_home() {
    let mut player = Player::freecell(1);
    player.press("h").hears("Pick up a card first.");
    player.press("6f66").has_moved("2♣ to an open");
    player.press("H").has_moved("A♣ home, then 2♣ and A♠ home");
    player.press("H").hears("No card can go home yet.");
    player.press("u6h").has_moved("A♣ home");
}

#[test]
fn minus_and_plus_choose_how_many_cards_go_to_an_empty_cascade() {
    let (before, _) = FREECELL_WIN.split_once(" 82v1").unwrap();
    for (change, moved) in [("", 2), ("-", 1), ("--", 1), ("--+", 2), ("++", 2)] {
        let mut player = Player::freecell(1);
        player.press(&keys(before)).press(&format!("8{change}2"));
        let said = player.hears("to cascade 2").message();
        assert_eq!(said.contains("and 1 more"), moved == 2, "{change}");
    }
}

#[test]
fn finding_a_rank_marks_its_four_cards() {
    for (keys, card) in [("/q", "Q♠ ◄"), ("/t", "10♦ ◄"), ("/10", "10♦ ◄"), ("/1", "A♥ ◄")]
    {
        let mut player = Player::freecell(1);
        player.press("1⎋").press(keys);
        let table =
            player.text().lines().take(22).collect::<String>().replace('─', "").replace("  ", " ");
        assert_eq!(table.matches('◄').count(), 4, "{keys}: {table}");
        assert!(table.contains(card), "{keys}: {table}");
        player.press("⎋").misses("◄");
    }
}

#[test]
fn one_undo_takes_back_a_move_and_its_autoplay() {
    let mut player = Player::at("autoplay = true", FREECELL, 1);
    player.press("6a6b").sees("moves 5").press("u").sees("moves 1").press("u").sees("moves 0");
    player.press("u").hears("There is nothing to undo.");
}

#[test]
fn a_win_is_announced_and_can_be_undone() {
    let mut player = Player::freecell(1);
    let keys = keys(FREECELL_WIN);
    let (most, last) = keys.split_at(keys.len() - 2);
    player.press(most).misses("You win").wait(Duration::from_secs(61)).press(last);
    assert_snapshot!(player.wait(Duration::from_secs(9)).text());
    player.press("u").misses("You win").press("U").sees("You win");
}

#[test]
fn no_moves_left_is_said_only_when_it_is_true() {
    let mut player = on_table(8, 1, 1);
    assert_snapshot!(player.misses("No moves left").press("1a").text());
    player.press("⎋").misses("w rewind").hears("No moves left");
}

#[test]
fn restart_deals_the_same_cards_after_asking_once() {
    let mut player = Player::freecell(617);
    let cards = |player: &Player| (1..21).map(|y| player.row(y)).collect::<Vec<_>>();
    let dealt = cards(player.press("1⎋"));
    player.press("1aR").hears("Start this deal again?").press("2b").sees("moves 2");
    assert_eq!(cards(player.press("RR")), dealt);
}

#[test]
fn a_new_game_asks_only_when_one_would_be_lost() {
    Player::freecell(8_000_000).press("n").misses("deal 8000000");
    Player::freecell(8_000_000).press("1an").hears("Leave this game").press("⎋").sees("moves 1");
    Player::freecell(8_000_000).press("1any").misses("deal 8000000");
    Player::at("confirm = false", FREECELL, 1).press("1an").sees("moves 0");
}

#[test]
fn going_to_a_deal_keeps_the_table_and_refuses_a_wrong_number() {
    let mut player = on_table(8, 2, 1);
    player.press("g0\r").hears("a deal is a whole number from 1 to 8589934591");
    player.press("⌫6177⌫\r").sees("deal 617, 2 opens");
}

#[test]
fn a_prompt_keeps_its_keys_until_enter_or_esc() {
    let mut player = Player::freecell(1);
    player.press("g-1\r").hears("-1_ Not yet").press("aqn→").hears("-1aqn_");
    player.press("⎋").sees("moves 0").misses("Holding").press("g#617\r").sees("deal 617");
    player.press("/b").hears("b is not a rank").press("2").hears("Each two");
}

#[test]
fn the_clock_runs_only_during_play() {
    let mut player = Player::freecell(1);
    let minute = Duration::from_secs(60);
    assert_eq!(player.next_frame(), None);
    player.wait(minute).press("1a").wait(Duration::from_secs(3)).sees("0:03");
    player.press("?").wait(minute).press("⎋").sleep(minute).sees("0:03");
}

#[test]
fn the_largest_menu_table_fits_and_a_wider_one_scrolls() {
    assert_snapshot!(on_table(13, 8, 1).press("1a").text());
    let mut player = on_table(20, 12, 1);
    player.hears("Showing cascades 1-13 of 20 and opens 1-9 of 12.");
    player.press("←").hears("cascades 8-20 of 20");
}

#[test]
fn a_cascade_too_long_for_the_window_scrolls_with_the_cursor() {
    let mut player = on_table(4, 4, 1);
    player.resize(80, 16).sees("↑3").misses("J♦");
    player.press("↑↑").sees("↓3").sees("J♦");
}

#[test]
fn only_the_first_game_teaches() {
    let mut player = Player::freecell(1);
    player.hears("Pick up a card");
    player.press("1").hears("choose a pile marked ▼");
    player.press("a").hears("Build down");
    assert_eq!(player.press("RR1a").message(), "6♠ to an open");
}
