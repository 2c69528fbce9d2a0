use std::time::Duration;

use cardroom_table::{Pile, Role};
use insta::assert_snapshot;
use ratatui::layout::Position;

use super::player::Player;
use crate::{
    coach::{DeadEnd, choices},
    games::{BAKERS, DELIGHT, FREECELL, KLONDIKE},
    play::Kind,
    settings::Key,
    testing::{
        self,
        games::{FREECELL_LOSS, keys},
        puzzles::{FIRST_MIDDLE_GAME, losing_move, start_of, way_out, winning_moves, written},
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
fn every_card_of_every_klondike_puzzle_and_middle_game_shows() {
    let cases = [(KLONDIKE, 1, 80), (KLONDIKE, 1, 50), (FREECELL, FIRST_MIDDLE_GAME, 80)];
    for (kind, first, width) in cases {
        let mut player = Player::at_puzzle("", kind, first);
        player.resize(width, 24);
        for number in first..=kind.collection().unwrap().size() {
            let start = start_of(kind, number);
            let text = player.sees(&format!("puzzle {number},")).text();
            let piles = start.view().piles().filter(|it| it.role() != Role::Foundation);
            for card in piles.flat_map(|pile| start.view().known(pile)) {
                assert!(text.contains(&card.to_string()), "{card}:\n{text}");
            }
            player.press("]");
        }
    }
}

#[test]
fn a_klondike_puzzle_veils_what_cannot_play_and_is_played_as_the_game_is() {
    let mut player = Player::at_puzzle("autoplay = true", KLONDIKE, 100);
    assert_snapshot!(player.text());
    let next_drawn = start_of(KLONDIKE, 100).view().top(Pile::Stock).unwrap().to_string();
    player.click(&next_drawn).hears("Draw ");
    player.press("pp↑↑").wait(Duration::from_secs(60)).sees("Solved with help");
}

#[test]
fn a_dead_end_is_played_out_on_the_table_and_then_taken_back() {
    let mut deep = (FIRST_MIDDLE_GAME..).map(|number| (number, start_of(FREECELL, number)));
    let (number, lost, dead_end) = (deep.find_map(|(number, start)| {
        let lost = start.after(losing_move(&start)).after_autoplay();
        let dead_end = DeadEnd::in_sight(&lost).filter(|it| it.line.len() == 2)?;
        Some((number, lost, dead_end))
    }))
    .unwrap();
    let step = choices(&lost).into_iter().find(|it| it.next == dead_end.line[0]).unwrap();
    let card = lost.view().cards_moved(step.mv)[0].to_string();
    let mut player = Player::at_puzzle("animation = true\nautoplay = true", FREECELL, number);
    let place = player.find(&card);
    player.press(&slip(FREECELL, number)).reads("It is a dead end");
    assert_ne!(player.wait(Duration::from_millis(2200)).find(&card), place);
    assert_eq!(player.wait(Duration::from_secs(5)).find(&card), place);
}

#[test]
fn a_streak_is_counted_has_one_skip_and_no_help_and_a_slip_ends_it() {
    let number = |player: &Player| -> usize {
        player.row(0).split([' ', ',']).find_map(|word| word.parse().ok()).unwrap()
    };
    let mut player = Player::with("");
    player.page_of(DELIGHT).reads("K Puzzle streak until a slip").press("K").sees("streak 0");
    player.press("t").hears("without help").press("p").hears("without help");
    player.press(&win(DELIGHT, number(&player))).sees("Streak: 1, a new best.");
    player.press("nn").hears("Use your one skip?");
    let skipped = number(&player);
    player.press("n").sees("streak 1").misses("n skip").press("n").hears("had its skip");
    assert_ne!(number(&player), skipped);
    player.press("m\t").reads("at 1, best 1").press("K");
    for _ in 0..8 {
        if !player.text().contains("That loses") {
            player.press("d");
        }
    }
    player.reads("ends at 1.").press("n").sees("streak 0").sees("best 1");
    player.press("S").reads("0 of 250");
}

#[test]
fn what_costs_games_is_one_key_from_its_puzzles() {
    let mut player = Player::at("confirm = false", FREECELL, 1);
    player.press("W").reads("too few lost games").press("W");
    for _ in 0..5 {
        player.press(&keys(FREECELL_LOSS)).press("R");
    }
    assert_snapshot!(player.press("g2\rW").text());
    player.press("\r").sees("puzzle ").hears("Keep a space: ");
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
    player.press("g9999\r").hears("run from 1 to 797").sees("puzzle 6,");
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
    let answer = keys(&written(&before, &way_out(&before)));
    let mut player = Player::freecell(1);
    player.press(&keys(FREECELL_LOSS)).press("VV").click("solve it").hears("Find the way out");
    player.press("1d").sees("That loses");
    assert_snapshot!(player.press(&answer).text());
    player.press("\r").sees("deal 1").press("v").sees("verdict winnable");
    player.press("nnm\t").reads("M Your mistakes 1 to solve");
}

#[test]
fn the_prompt_stays_open_on_a_number_past_the_last_puzzle() {
    let mut player = Player::at_puzzle("", FREECELL, 1);
    player.press("g999\r").hears("run from 1 to 797");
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
