use std::time::Duration;

use cardroom_solver::Cancel;
use insta::assert_snapshot;

use super::{freecell::on_table, player::Player};
use crate::{
    games::{DELIGHT, FREECELL},
    play::{Mover, Start},
    testing::{
        games::{DELIGHT_WIN, FREECELL_LOSS, FREECELL_WIN, keys},
        puzzles::start_of,
    },
    tui::event::Gesture,
};

/// Discards whatever it can, at once, which all but never wins.
fn lose_at_delight(player: &mut Player) -> &mut Player {
    player.press(&"ssrsrd".repeat(12)).press(&"sr".repeat(9)).sees("No moves left")
}

#[test]
fn one_stray_key_takes_no_help() {
    for stray in ["t", "v", "w", "p", "V"] {
        let mut player = Player::freecell(1);
        player.press(stray).hears("will count as played with help");
        player.wait(Duration::from_secs(3)).sees("moves 0");
        player.press(&keys(FREECELL_WIN)).sees("Without help");
    }
}

#[test]
fn a_hint_shows_the_card_then_the_move_and_then_plays_it() {
    let mut player = Player::freecell(1);
    player.press("tt").hears("Try").sees("★").misses("▼");
    player.press("t").hears(" - ").sees("★").sees("▼").sees("moves 0");
    player.press("t").sees("moves 1").misses("★");
    player.press("t⎋").misses("★");
}

#[test]
fn a_move_that_the_verdict_knows_to_lose_is_not_lit_like_a_good_one() {
    // The last move of this loss is 1d.
    let nearly = keys(FREECELL_LOSS).replace("1d", "1");
    let mut player = Player::at("verdict = true", FREECELL, 1);
    player.press("1").sees("▼").misses("▽").press("⎋");
    player.press(&nearly).sees("verdict winnable").sees("▽").misses("[d]").hears("▽ loses");
    player.press("⎋v1").sees("[d]").misses("▽");
}

#[test]
fn a_deal_that_loses_is_marked_on_the_deck() {
    let mut player = Player::at("verdict = true", DELIGHT, 5);
    player.sees("deck 48").misses("deck 48 ▽").press("22dd1111").sees("deck 40 ▽");
    player.press("d").sees("no longer winnable");
}

#[test]
fn the_mark_of_each_discard_foretells_the_verdict() {
    let mut player = Player::at("verdict = true", DELIGHT, 4);
    let mut marks = String::new();
    for mv in DELIGHT_WIN.split(' ') {
        for stack in ["11", "22", "33", "44"] {
            let column = player.find(&format!("  {}  ", &stack[1..])).x;
            let cells = (2..14).flat_map(|y| (column..column + 7).map(move |x| (x, y)));
            let symbols: String = cells.map(|at| player.screen[at].symbol()).collect();
            let Some(mark) = symbols.chars().find(|symbol| "×▽".contains(*symbol)) else {
                continue;
            };
            let is_lost = player.press(stack).row(0).contains("no longer");
            assert_eq!(mark == '▽', is_lost, "{}", player.press("u").text());
            player.press("u");
            marks.push(mark);
        }
        player.press(&keys(mv));
    }
    assert!(marks.contains('×') && marks.contains('▽'), "{marks}");
}

#[test]
fn a_lost_freecell_game_is_rewound_and_won_from_hints_alone() {
    let mut player = Player::at("autoplay = true", FREECELL, 1);
    player.press(&keys(FREECELL_LOSS)).press("tt").hears("No hint: this position cannot be won.");
    assert_snapshot!(player.press("w").text());
    player.press("U").press("v").sees("no longer winnable").press("w").sees("verdict winnable");
    player.press(&"ttt".repeat(80)).sees("You win").sees("With hints, the verdict and a rewind");
}

#[test]
fn a_lost_game_of_idiots_delight_is_rewound_and_watched_to_a_win() {
    let mut player = Player::delight(1);
    lose_at_delight(&mut player)
        .press("ww")
        .sees("lost the game")
        .sees("As the cards lie")
        .sees("!")
        .misses("★");
    player.press("t").hears("this still wins").misses("!");
    player.press("p↑↑").wait(Duration::from_secs(20)).sees("You win").sees("a rewind and");
}

#[test]
fn hints_in_idiots_delight_give_the_odds() {
    let mut player = Player::delight(1);
    player.press("tt").sees("Chance ").sees(", against ").sees("moves 0");
    player.press("t").sees("moves 1");
}

#[test]
fn the_verdict_is_off_by_default_and_costs_nothing_once_given() {
    let mut player = Player::delight(2);
    player.misses("winnable");
    player.press("vv").hears("sees the hidden cards").sees("seeing all cards: never was winnable");
    assert_eq!(player.next_frame(), None);
    player.press("R").sees("never was winnable").press("v").misses("never was");
    on_table(14, 4, 1).press("vv").hears("up to 13 cascades").sees("not known yet");
}

#[test]
fn the_verdicts_key_helps_no_game_but_the_one_that_it_is_pressed_in() {
    for elsewhere in ["L\rv", "m6vy"] {
        let mut player = Player::freecell(1);
        player.press("1a").press(elsewhere).sees("The verdict is on for this deal");
        player.press("m3").sees("deal 1 ").sees("moves 1").misses("winnable");
        player.press("t").hears("This deal will count as played with help").home.flush();
        assert!(!player.home.path("config.toml").exists());
    }
    Player::freecell(1).press("vyg2\r").misses("winnable").press("v").hears("will count as played");
    // Klondike's lesson on the rules is played on this deal.
    Player::at("", crate::games::KLONDIKE, 1231)
        .press("dL\rv")
        .sees("Your game is on this deal")
        .misses("winnable");
    let mut winner = Player::freecell(1);
    winner.press(&keys(FREECELL_WIN)).press("v").hears("will count as played");
    winner.press("yv").hears("The verdict is off");
}

#[test]
fn the_setting_keeps_the_verdict_on_in_every_game_until_the_key_turns_it_off() {
    let mut player = Player::at("verdict = true", FREECELL, 1);
    player.press("g2\r").sees("verdict winnable").press("vg3\r").misses("winnable").home.flush();
    let config = std::fs::read_to_string(player.home.path("config.toml")).unwrap();
    assert_eq!(config, "verdict = false\n");
}

#[test]
fn a_review_calls_only_the_end_of_a_game_its_end() {
    Player::freecell(1).press("Vy").hears("No move has been made yet.");
    Player::freecell(1).press("1aVy").hears("The game has come this far.");
    lose_at_delight(&mut Player::delight(1)).press("Vy↓↓↓↓↓").hears("The end of the game.");
}

#[test]
fn the_demo_pauses_steps_and_gives_way_to_any_move() {
    let mut player = Player::freecell(1);
    let second = Duration::from_secs(1);
    player.press("pp").sees("moves 1").wait(second).sees("moves 2");
    player.press(" ").hears("Paused").sees("★").sees("↑↓ speed");
    player.wait(5 * second).sees("moves 2");
    player.press("→→←").sees("moves 3");
    player.press(" 1").hears("Holding").wait(5 * second).sees("moves 4");
    Player::freecell(11982).press("pp").hears("Nothing to watch");
}

#[test]
fn a_review_with_a_hidden_deck_opens_on_the_costliest_choice_and_changes_nothing_by_itself() {
    let mut player = Player::delight(1);
    let ended = lose_at_delight(&mut player).row(0);
    assert_snapshot!(player.press("VV").text());
    player.press("↑↑↑↑↑").hears("Move 1 of");
    player.press("→1").hears("Move 2 of");
    player.point(Gesture::Press, "··").hears("Move 3 of");
    assert_eq!(player.press("↓↓↓↓↓").hears("The end").press("⎋").row(0), ended);
    player.press("V↑↑↑↑↑→\r").sees("moves 1 ");
    lose_at_delight(&mut Player::delight(2)).press("VV").sees("impossible from the start");
}

#[test]
fn a_review_of_a_loss_shows_a_move_that_wins_and_can_play_its_line() {
    let mut player = Player::freecell(1);
    assert_snapshot!(player.press(&keys(FREECELL_LOSS)).press("VV").text());
    player
        .sees("!")
        .sees("◆")
        .misses("★")
        .press("→")
        .sees("◆")
        .press("←←t")
        .sees("This still wins")
        .sees("!")
        .sees("★");
    player.press("p↑↑↑").wait(Duration::from_secs(20)).hears("Won in ").misses("against");
    player.press("⎋").hears("Move 4 of 4").press("⎋").sees("moves 4");
}

#[test]
fn watching_from_a_review_leaves_the_game_as_it_was() {
    let mut player = Player::freecell(1);
    let won = player.press(&keys(FREECELL_WIN)).text();
    player.press("V↑↑↑→").sees("watch (help)").press("p↑↑↑").wait(Duration::from_secs(30));
    assert_eq!(player.hears("against your 92").press("⎋⎋").text(), won);

    let mut player = Player::delight(2);
    let lost = lose_at_delight(&mut player).row(0);
    player.press("VVp").hears("Nothing to watch: this position cannot be won.").sees("jump");
    assert_eq!(player.press("⎋").row(0), lost);
}

#[test]
fn a_message_that_wraps_hides_none_of_a_note() {
    let mut player = Player::delight(191_995);
    player.press(&"d".repeat(12)).press("VV↑").resize(50, 16);
    player.sees("Move 3 of").sees("more cards.");
}

#[test]
fn a_review_keeps_the_verdict_on_a_deck_that_is_still_unseen_to_itself() {
    Player::delight(2).press("dVV").sees("choice").misses("impossible");
}

#[test]
fn the_review_of_a_win_plays_the_shorter_way_and_changes_nothing() {
    let mut player = Player::freecell(1);
    assert_snapshot!(player.press(&keys(FREECELL_WIN)).press("V").text());
    let at_the_note = player.text();
    player.press("p").sees("★").sees("↑↓ speed");
    let first_step = player.text();
    assert_ne!(player.wait(Duration::from_secs(1)).text(), first_step);
    player.press("←←←").sees("go on").press(" ").wait(Duration::from_secs(90));
    player.hears("against your 92").misses("You win");
    assert_eq!(player.press("⎋").text(), at_the_note);
    player.press("←←⎋").sees("Without help").sees("moves 92");
}

#[test]
fn a_hint_names_its_aim_and_marks_the_card_that_it_is_after() {
    let mut player = Player::freecell(1);
    player.press("tt").hears("Try 3♦ - dig out A♣ : two moves").sees("◆");
    player.press("ttt").hears("frees A♣").press("tt").misses("◆");
}

#[test]
fn the_review_is_on_the_key_bar_once_no_hint_could_help() {
    let mut player = Player::freecell(1);
    assert!(!player.row(23).contains("V review"));
    assert!(player.press(&keys(FREECELL_WIN)).row(23).contains("V review"));
    assert!(Player::freecell(11982).press("tt").row(23).contains("V review"));
    assert!(Player::at("verdict = true", FREECELL, 11982).row(23).contains("V review"));
    assert!(lose_at_delight(&mut Player::delight(1)).row(23).contains("V review"));
    assert!(Player::freecell(11982).press("tt1a").row(23).contains("V review"));
    for told in ["tt", "VV⎋", "wwU", "vvv"] {
        let mut player = Player::freecell(1);
        assert!(!player.press(&keys(FREECELL_LOSS)).row(23).contains("V review"));
        assert!(player.press(told).row(23).contains("V review"), "{told}");
        assert!(!player.press("u").row(23).contains("V review"), "{told}");
        assert!(!player.press("6d").row(23).contains("V review"), "{told}");
    }
}

#[test]
fn an_impossible_deal_has_its_reason_too() {
    Player::freecell(11982).press("VV").sees("can never be").sees("◆");
}

#[test]
fn the_menu_picks_a_deal_and_the_table_says_how() {
    Player::with("")
        .press("6")
        .sees("easy deal")
        .press("n")
        .sees("easy deal")
        .press("dnn")
        .hears("Following the hints wins");
    let mut player = Player::with("");
    player
        .page_of(FREECELL)
        .press("↑\r→→n")
        .sees("easy deal")
        .press("m\t")
        .click("Today's daily")
        .sees("daily deal");
    player.press("n").sees("winnable deal");
    Player::with("").page_of(FREECELL).press("↑\r←↓↓←←←n").hears("No new game: no hard deal");
}

#[test]
fn a_rewind_goes_back_to_the_move_within_a_step_that_lost() {
    let start = Start::from_board(start_of(FREECELL, 213));
    let mut player = Player::starting("confirm = false", start);
    player.press("Hw").sees("lost the game").misses("Move 1 lost").misses("moves 0");
    let rewound = player.home.window().store.current(FREECELL).next().unwrap().session;
    assert_eq!(rewound.last_move().unwrap(), "9♦ home");
    assert!(!rewound.position().is_proved_lost(&Cancel::default()));
    player.press("UM").sees("your move 2").press("m\r").misses("damaged");
}

#[test]
fn the_moves_of_a_demo_and_of_hints_are_kept_as_the_coachs() {
    let mut player = Player::at("confirm = false", FREECELL, 1);
    player.press("tttp→⎋");
    let saved =
        |player: &Player| player.home.window().store.current(FREECELL).next().unwrap().session;
    let made = saved(&player).history().made().to_vec();
    assert!(made.len() > 1 && made.iter().all(|played| played.by == Mover::Coach), "{made:?}");
    player.press(&"u".repeat(made.len())).press("1a");
    assert_eq!(saved(&player).history().mover_at(0), Some(Mover::Player));
}
