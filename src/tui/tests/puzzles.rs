use std::time::Duration;

use insta::assert_snapshot;
use ratatui::layout::Position;

use super::player::Player;
use crate::{
    games::{BAKERS, DELIGHT, FREECELL},
    play::Kind,
    settings::Key,
    testing::{
        self,
        games::{FREECELL_LOSS, keys},
        puzzles::{losing_move, start_of, winning_moves, written},
    },
    tui::event::Event,
};

/// The keys of a losing first move.
fn slip(kind: Kind, number: usize) -> String {
    let start = start_of(kind, number);
    keys(&written(&start, &[losing_move(&start)]))
}

/// Those of a win with no autoplay. Any after it is solved do no harm.
fn win(kind: Kind, number: usize) -> String {
    let start = start_of(kind, number);
    keys(&written(&start, &winning_moves(&start)))
}

/// The card that loses FreeCell's first puzzle, and where it is.
fn slipped_card(player: &Player) -> (String, Position) {
    let start = start_of(FREECELL, 1);
    let card = start.view().cards_moved(losing_move(&start))[0].to_string();
    let place = player.find(&card);
    (card, place)
}

#[test]
fn a_puzzle_has_large_cards_and_the_deals_to_come_are_in_view() {
    assert_snapshot!(Player::at_puzzle("", FREECELL, 100).text());
    assert_snapshot!(Player::at_puzzle("", DELIGHT, 200).text());
}

#[test]
fn a_losing_move_is_taken_back_and_marked_and_costs_rating_at_once() {
    let mut player = Player::at_puzzle("", FREECELL, 1);
    let (card, place) = slipped_card(player.sees("your rating 900?"));
    player.press(&slip(FREECELL, 1)).sees("That loses").sees("!").misses("rating 900");
    assert_eq!(player.find(&card), place);
    player.press("U").hears("nothing to redo");
}

#[test]
fn a_losing_move_is_seen_to_go_and_come_back() {
    let mut player = Player::at_puzzle("animation = true", FREECELL, 1);
    let (card, place) = slipped_card(&player);
    player.press(&slip(FREECELL, 1)).wait(Duration::from_millis(500));
    assert_ne!(player.find(&card), place);
    assert_eq!(player.wait(Duration::from_secs(1)).find(&card), place);
    assert_eq!(player.next_frame(), None);
}

#[test]
fn keys_that_are_typed_ahead_wait_for_the_judge() {
    let mut player = Player::at_puzzle("", DELIGHT, 100);
    player.is_hasty = true;
    player.press(&"d".repeat(9)).press("R").press(&win(DELIGHT, 100));
    player.is_hasty = false;
    player.send(Event::News).sees("Solved after a losing move");
}

#[test]
fn a_solved_puzzle_tells_its_theme_and_the_rating_and_one_key_gives_the_next() {
    let mut player = Player::at_puzzle("", FREECELL, 1);
    assert_snapshot!(player.press(&win(FREECELL, 1)).misses("You win").text());
    player.press("n").misses("Solved").misses("puzzle 1,").hears("Most moves lose");
    player
        .press("g7\r")
        .sees("puzzle 7,")
        .press("]")
        .sees("puzzle 8,")
        .press("[[")
        .sees("puzzle 6,");
    player.press("g9999\r").hears("run from 1 to 437").sees("puzzle 6,");
}

#[test]
fn help_is_asked_about_and_the_verdict_gives_nothing_away() {
    let mut player = Player::at_puzzle("verdict = true\nautoplay = true", FREECELL, 1);
    player.press("1").misses("▽").misses("verdict").press("⎋v").hears("never lost");
    player.send(Event::Paste("1a".into())).hears("no pasted moves");
    player.press("p").hears("count as missed").sees("rating 900?");
    player.press("p↑↑").wait(Duration::from_secs(20)).sees("Solved with help");
}

#[test]
fn the_arrows_and_the_mouse_reach_every_part_of_a_puzzle() {
    let mut player = Player::at_puzzle("", DELIGHT, 200);
    let deal = start_of(DELIGHT, 200).view().deals_to_come().concat()[5].to_string();
    let dealt = player.press("↓\r").message();
    assert!(dealt.to_lowercase().contains("deal four cards"), "{dealt}");
    assert_eq!(player.press("R").click(&deal).message(), dealt);
    Player::at_puzzle("", FREECELL, 1).press("→→→→→→\r").hears("foundation");
}

#[test]
fn the_menu_offers_puzzles_and_keeps_the_game_in_progress() {
    let mut player = Player::freecell(1);
    player.press("1am\t").reads("Z Puzzles two minutes each").press("Z").sees("puzzle ");
    let title = player.row(0);
    assert_eq!(player.press("mZ").row(0), title);
    player
        .press("ttm\t")
        .reads("Puzzles your rating")
        .click("Continue")
        .sees("deal 1")
        .sees("moves 1");
    player.press("m").page_of(BAKERS).misses("Puzzles").press("M").hears("no mistake is waiting");
}

#[test]
fn the_records_show_the_curve_and_each_theme_and_set_a_puzzle_of_one() {
    let mut player = Player::at_puzzle("", FREECELL, 1);
    player.press(&win(FREECELL, 1));
    for number in [90, 140] {
        player.press(&format!("g{number}\r")).press(&slip(FREECELL, number));
    }
    assert_snapshot!(player.press("S").text());
    player.press("↓↓↓\r").hears("Break a run: ").press("n").hears("Break a run: ");
}

#[test]
fn a_review_sets_the_mistake_and_its_answer_leads_back_to_the_game() {
    let before = testing::after(testing::start(FREECELL, 1).position, "1a 1b 1c");
    let answer = keys(&written(&before, &winning_moves(&before)[..1]));
    let mut player = Player::freecell(1);
    player.press(&keys(FREECELL_LOSS)).press("VV").click("solve it").hears("Find a move");
    player.press("1d").sees("That loses");
    assert_snapshot!(player.press(&answer).text());
    player.press("\r").sees("moves 4").press("v").sees("verdict winnable");
    player.press("nnm\t").reads("M Your mistakes 1 to solve");
}

#[test]
fn the_prompt_stays_open_on_a_number_past_the_last_puzzle() {
    let mut player = Player::at_puzzle("", FREECELL, 1);
    player.press("g999\r").hears("run from 1 to 437");
    player.send(Event::Key(Key::Backspace)).press("\r").sees("puzzle 99");
}

#[test]
fn a_game_that_is_called_lost_offers_each_way_out() {
    let mut player = Player::freecell(1);
    player.press("1a1b1c1dtt").hears("cannot be won").sees("w rewind ").sees("R restart");
    player.press("M").sees("your move 4 in deal 1");
}

#[test]
fn the_menu_offers_the_puzzle_that_was_left_half_done() {
    let mut player = Player::at_puzzle("", FREECELL, 300);
    let half_done = player.press(&win(FREECELL, 300)[..2]).row(8);
    player.press("g7\r").sees("puzzle 7").press("m\t").click("carry on with 300");
    assert_eq!(player.sees("puzzle 300").hears("It can still be won").row(8), half_done);
}
