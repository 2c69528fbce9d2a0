use insta::assert_snapshot;

use super::player::Player;
use crate::{
    games::{self, DELIGHT, FREECELL, KLONDIKE, SPIDER},
    play::{Kind, wording::capitalized},
};

/// At a game's lesson, counted from 0, by way of the menu.
pub fn at_lesson(config: &str, kind: Kind, place: usize) -> Player {
    let mut player = Player::with(config);
    player.page_of(kind).press("L").press(&"↓".repeat(place)).press("\r");
    player
}

/// The last few words, which a message that is cut short would lack.
fn ending(text: &str) -> &str {
    text.rsplit(' ').next().unwrap()
}

#[test]
fn a_newcomer_is_offered_the_lessons_in_the_menu_and_at_the_table() {
    let mut player = Player::with("");
    player.page_of(FREECELL).reads("L Lessons new? start here").press("n").sees("L has lessons");
    player.press("1a").misses("lessons").press("m\t").reads("Lessons rules and strategy");
}

#[test]
fn the_rules_keep_to_their_steps_and_leave_the_game_as_it_was() {
    let mut player = Player::freecell(617);
    assert_snapshot!(player.press("1aL\r").text());
    player.press("1f").reads("the lesson goes on with: A♠ home").sees("The aim is to send");
    player.press("12").sees("can't go on").sees("The aim is to send");
    player.press("1hR").sees("step 1 of 8").press("1h1b1622").sees("step 5 of 8");
    player.press("u").sees("step 4 of 8").press("2223638fbh").sees("That is all of it");
    player.press("L").reads("1. The rules ★ done").sees("► 2.").press("⎋");
    player.press("S↓").sees("1 game").press("m\t").sees("1 of 7 done");
    player.press("\r").sees("deal 617").sees("moves 1");
}

#[test]
fn hints_keep_to_the_rules_of_every_game() {
    for game in games::ALL {
        let mut player = at_lesson("", game, 0);
        let steps: Vec<_> = game.lessons().next().unwrap().steps().collect();
        for (number, step) in (1..).zip(&steps) {
            player.sees(&format!("step {number} of {}", steps.len()));
            player.press("t").reads(&capitalized(step.mv)).reads(ending(step.why)).press("t");
        }
        player.sees("That is all of it");
    }
}

#[test]
fn every_idea_can_be_read_and_followed_without_a_card_hidden() {
    for (kind, hint) in [(FREECELL, "ttt"), (DELIGHT, "tt")] {
        for (place, lesson) in kind.lessons().enumerate().skip(1) {
            let mut player = at_lesson("autoplay = true", kind, place);
            for step in lesson.steps() {
                let start = String::from_iter(step.why.chars().take(12));
                player.reads(&start).hears(ending(step.why).trim_end_matches('.'));
                // The cards end above the message's three rows, but for their lower edge.
                let rows = (20..23).map(|row| player.row(row).replace([' ', '▔'], ""));
                assert!(rows.collect::<String>().starts_with(&start.replace(' ', "")), "{lesson}");
                player.press(hint);
            }
            player.sees("Solved with help").sees(ending(&lesson.closing()));
            let theme = capitalized(lesson.theme().unwrap().name);
            player.press("Z").sees("puzzle ").sees(&theme).press("L").sees("★ done");
        }
    }
}

#[test]
fn a_slip_in_a_lesson_is_explained_and_costs_nothing() {
    let mut player = at_lesson("autoplay = true", FREECELL, 2);
    assert_snapshot!(player.text());
    assert_snapshot!(player.press("4a").text());
    player.press("⎋").sees("Which would give").press("1a41").sees("Solved after a losing move");
    player.press("n").sees("lesson 4, empty a cascade").press("SZ").sees("0 of 797");
}

#[test]
fn a_good_move_that_is_not_the_lessons_stands_and_the_way_back_is_named() {
    let mut player = at_lesson("autoplay = true", FREECELL, 1);
    player.press("522a").reads("u goes back to the lesson's way");
    player.press("u").sees("That run cost nothing");
}

#[test]
fn neither_watching_nor_pasting_leaves_the_lesson_on_the_rules() {
    let mut player = Player::freecell(1);
    player.press("L\rp").wait(std::time::Duration::from_secs(3)).sees("step 1 of");
    player
        .send(crate::tui::event::Event::Paste("8a".into()))
        .sees("no pasted moves")
        .sees("step 1 of");
}

#[test]
fn a_real_game_from_a_lesson_asks_before_it_replaces_one_in_progress() {
    let mut player = Player::freecell(1);
    player.press("1aL\rn").sees("Leave your game in progress").press("nS").sees("0 (0%)");
}

#[test]
fn a_rule_of_thumb_is_found_by_the_player_and_ends_with_what_it_is_worth() {
    for kind in [KLONDIKE, SPIDER] {
        for (place, lesson) in kind.lessons().enumerate().skip(1) {
            let mut player = at_lesson("", kind, place);
            for step in lesson.steps() {
                let card_or_draw = capitalized(step.mv.split(' ').next().unwrap());
                player.reads(ending(step.why)).misses("★").press("t").sees(&card_or_draw);
                player.press("t");
            }
            let unwrapped = |text: &str| String::from_iter(text.split_whitespace());
            let onward = format!("{} Play on, or n for", lesson.closing());
            assert!(unwrapped(&player.text()).contains(&unwrapped(&onward)), "{}", player.text());
            player.press("L").sees("★ done");
        }
    }
}

#[test]
fn a_move_against_the_rule_is_refused_and_the_next_lesson_leaves_the_game_alone() {
    let mut player = Player::at("", KLONDIKE, 1);
    player.press("dL↓\r").sees("lesson 2, dig").press("25").sees("the rule chooses another");
    player.press("n").sees("lesson 3, play from the waste").press("m\t\r").sees("deal 1");
}
