//! Games whose cards lie in rows.

use std::time::Duration;

use cardroom_solver::{Cancel, Verdict};
use cardroom_table::{Move, Pile};
use insta::assert_snapshot;
use ratatui::{layout::Position as Point, style::Modifier};

use super::player::Player;
use crate::{
    games::{PYRAMID, TRIPEAKS},
    play::{Effort, Kind, Position, wording::joined},
    settings::{Controls, Settings},
    testing::start,
    tui::event::{Event, Gesture::*},
};

fn pyramid() -> Player {
    Player::at("", PYRAMID, 253)
}

/// Each move of a win, after the position that it is made in.
fn win(kind: Kind, deal: u64) -> Vec<(Position, Move)> {
    let mut position = start(kind, deal).position;
    let Verdict::Winnable(moves) = position.solve(Effort::Verdict, &Cancel::default()) else {
        panic!("it can be won");
    };
    let steps = moves.into_iter().map(|mv| {
        let next = position.after(mv);
        (std::mem::replace(&mut position, next), mv)
    });
    steps.collect()
}

/// Those that a player picks for a move.
fn piles_of(mv: Move) -> Vec<Pile> {
    if mv.is_discard() { mv.discarding().collect() } else { vec![mv.source()] }
}

#[test]
fn the_tables_show_a_key_at_each_card_that_can_be_played() {
    assert_snapshot!(pyramid().press("1726d").text());
    assert_snapshot!(Player::at("", TRIPEAKS, 1).press("876d6").text());
}

#[test]
fn the_smallest_window_shows_every_key_and_every_free_card() {
    let mut player = pyramid();
    player.resize(50, 16).sees("d draw s").sees("1     2     3     4").sees("pass 1 of 3");
    Player::at("", TRIPEAKS, 1).resize(50, 16).press("876").sees("K♥").sees("3♥");
}

#[test]
fn every_card_and_label_shows_at_any_size_in_play_and_in_a_review() {
    for (kind, labels) in
        [(PYRAMID, &["pass 1 of 3"][..]), (TRIPEAKS, &["chain 0", "longest 0", " left"])]
    {
        let position = start(kind, 2).position;
        let in_rows = position.view().sites_left().filter_map(|it| position.view().top(it.pile));
        let cards = Vec::from_iter(in_rows.map(|card| card.to_string()));
        for keys in ["d", "dV"] {
            let mut player = Player::at("confirm = false", kind, 2);
            player.press(keys);
            for width in [50, 55, 59, 60, 70, 79, 80, 90, 100, 110] {
                for height in 16..27 {
                    let text = player.resize(width, height).text();
                    for words in cards.iter().map(String::as_str).chain(labels.iter().copied()) {
                        assert!(text.contains(words), "{words:?} is not in\n{text}");
                    }
                }
            }
        }
    }
}

#[test]
fn the_story_of_a_rewind_leaves_the_keys_in_view() {
    let mut player = Player::at("confirm = false", TRIPEAKS, 1);
    player.press(&"d".repeat(23)).press("w").finish_proofs().sees("Rewound");
    player.sees("d draw").sees("longest 0").reads("1 2 3 4 5 6 7 8 9 0");
    let mut player = Player::at("confirm = false", PYRAMID, 2);
    player.press(&"d".repeat(74)).press("w").finish_proofs().sees("Rewound");
    player.reads("1 2 3 4 5 6 7").resize(60, 18).reads("1 2 3 4 5 6 7");
}

#[test]
fn a_click_on_a_label_of_the_stock_does_what_its_key_does() {
    let labels = pyramid().find("d draw  s");
    let right = |columns| Point::new(labels.x + columns, labels.y);
    pyramid().click_at(right(5)).has_moved("draw a card");
    pyramid().click_at(right(8)).hears("Holding A♦").sees("moves 0");
}

#[test]
fn with_one_click_off_a_card_that_goes_alone_is_only_picked_up() {
    let tripeaks = || Player::at("one-click = false", TRIPEAKS, 1);
    let waste = start(TRIPEAKS, 1).position.view().top(Pile::Waste).unwrap().to_string();
    let played = format!("5♣ onto {waste}");
    tripeaks().click("5♣").hears("Holding 5♣").sees("moves 0").click(&waste).has_moved(&played);
    tripeaks().click("5♣").click("5♣").has_moved(&played);
    tripeaks().point(RightPress, "5♣").has_moved(&played);
    tripeaks().point(Press, "5♣").point(Drag, &waste).point(Release, "5♣").has_moved(&played);
    tripeaks().click("d draw").has_moved("draw a card");

    let mut pyramid = Player::at("one-click = false", PYRAMID, 2);
    pyramid.click("7♠").click("K♠").hears("Holding K♠").click("gone").has_moved("discard K♠");
}

#[test]
fn a_game_is_won_with_a_key_for_each_card() {
    let keymap = Settings::default().keymap;
    for (kind, deal) in [(PYRAMID, 253), (TRIPEAKS, 1)] {
        let (mut player, controls) = (Player::at("", kind, deal), Controls::of(kind));
        for (position, mv) in win(kind, deal) {
            let key = |pile| {
                let mut actions = controls.actions_and_piles();
                keymap
                    .name(actions.find(|it| it.table_pile(position.view()) == Some(pile)).unwrap())
            };
            let keys: String = if mv == Move::Deal {
                "d".into()
            } else {
                piles_of(mv).into_iter().map(key).collect()
            };
            player.press(&keys);
        }
        player.sees("You win");
    }
}

#[test]
fn a_win_shows_the_longest_chain_and_takes_no_more_draws() {
    let moves = joined(win(TRIPEAKS, 1).iter().map(|(before, mv)| before.notation(*mv)), " ");
    let mut player = Player::at("", TRIPEAKS, 1);
    player
        .send(Event::Paste(moves))
        .sees("; longest chain ")
        .misses("; chain")
        .press("d")
        .hears("already won");
}

#[test]
fn a_game_is_won_with_a_click_on_each_card() {
    for (kind, deal) in [(PYRAMID, 253), (TRIPEAKS, 1)] {
        let mut player = Player::at("", kind, deal);
        for (position, mv) in win(kind, deal) {
            player.wait(Duration::from_secs(1));
            if mv == Move::Deal {
                let label =
                    if position.view().is_empty(Pile::Stock) { "d again" } else { "d draw" };
                let above = player.find(label);
                player.click_at(Point::new(above.x + 1, above.y + 2));
            }
            for card in position.view().cards_moved(mv) {
                player.click(&card.to_string());
            }
        }
        player.sees("You win");
    }
}

#[test]
fn a_double_click_plays_one_card() {
    let mut player = Player::at("", TRIPEAKS, 1);
    player.press("8");
    let at = player.find("4♣");
    player.click_at(at).click_at(at).sees("chain 2").misses("can't go");
}

#[test]
fn a_covered_card_says_so_and_a_wrong_pair_gives_its_sum() {
    pyramid().click("4♦").hears("4♦ is covered");
    pyramid().press("12").hears("make 11, and a pair must make 13");
    pyramid().press("171").hears("A♥ is covered").press("7").hears("No card is left there");
}

#[test]
fn the_same_key_twice_takes_the_only_partner_or_draws_the_stocks_card() {
    pyramid().press("11").has_moved("discard 3♦ and 10♣");
    pyramid().press("66").hears("choose which");
    pyramid().press("ss").has_moved("discard A♦ and Q♠").sees("stock 23");
    Player::at("", PYRAMID, 1).press("ss").has_moved("draw a card");
}

#[test]
fn with_one_click_on_a_card_with_two_partners_waits_for_the_second() {
    let mut player = Player::at("one-click = true", PYRAMID, 253);
    player.click("5♣").hears("Holding").click("8♥").has_moved("discard 8♥ and 5♣");
}

#[test]
fn the_cursor_keeps_to_the_cards_that_can_be_played() {
    pyramid().press("↓\r←←←\r").has_moved("discard 3♦ and 10♣").press("\r").hears("Holding 5♣");
    Player::at("", TRIPEAKS, 1).press("←←←\r\r").has_moved("4♣ onto 5♣");
}

#[test]
fn the_verdict_marks_a_draw_that_loses_at_its_key() {
    let mut player = Player::at("confirm = false", PYRAMID, 18);
    player.press("v").finish_proofs().sees("never was winnable").sees("d ▽");
}

#[test]
fn a_hint_to_draw_lights_up_only_the_key_that_draws() {
    let mut player = Player::at("confirm = false", PYRAMID, 253);
    let key = player.find("d draw  s");
    player.press_until("t", "[d]");
    let is_bold = |x| player.screen[(x, key.y)].modifier.contains(Modifier::BOLD);
    assert_eq!([key.x + 1, key.x + 8].map(is_bold), [true, false]);
}
