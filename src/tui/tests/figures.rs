//! Scores against the coach and against par, and a fresh start for the figures.

use std::fs;

use insta::assert_snapshot;

use super::player::Player;
use crate::{
    games::{ACES_UP, DELIGHT},
    testing::{
        self,
        games::{DELIGHT_WIN, FREECELL_WIN, keys},
    },
};

fn left_by_coach(deal: u64) -> usize {
    testing::start(DELIGHT, deal).position.left_by_hints().unwrap()
}

fn deal_all_and_discard(player: &mut Player) -> &mut Player {
    player.press(&"d".repeat(12)).press(&"sr".repeat(12)).press("←")
}

#[test]
fn any_end_of_a_game_with_a_hidden_deck_has_the_coachs_score_and_that_is_no_help() {
    let mut player = Player::delight(4);
    let coach = left_by_coach(4);
    player.press(&keys(DELIGHT_WIN)).sees(&format!("The coach left {coach} cards."));
    player.sees("Without help").press("g2\r");
    let coach = left_by_coach(2);
    deal_all_and_discard(&mut player).sees(&format!("38 left, coach {coach}, best 0"));
    let copied = player.press("Y").app.take_clipboard().unwrap();
    assert!(copied.contains(&format!("; the coach left {coach}\nWithout help")), "{copied}");
    player.press("S↓").reads(&format!("0:00 coach {coach}"));
}

#[test]
fn following_the_hints_matches_the_coach_and_earns_no_mark() {
    let mut player = Player::with("confirm = false");
    player.page_of(ACES_UP).click("Today's daily").press(&"t".repeat(300)).press("←");
    player.sees("You matched the coach, with help. Coach streak 0 (best 0).");
    player.press("m\t").sees(" left, coach ").misses("unfinished");
    player.press("C").sees("►31-").hears("No mark with help.");
}

#[test]
fn the_calendar_marks_the_days_on_which_the_coach_was_matched_and_explains_each() {
    let tries = [
        (23, 23, "lost", 12, "none"),
        (24, 24, "unfinished", 40, "none"),
        (25, 25, "unfinished", 40, "none"),
        (25, 25, "won", 0, "none"),
        (26, 31, "lost", 9, "none"),
        (28, 28, "lost", 9, "hint"),
        (29, 29, "won", 0, "none"),
        (30, 30, "lost", 9, "none"),
        (31, 31, "lost", 5, "none"),
    ];
    let lines = tries.iter().enumerate().map(|(id, (day, played, outcome, left, help))| {
        let game = format!("delight {id:016} {outcome} {day} standard 40 9 {left} {help}");
        format!("2026-03-{played}T12:00:00Z {game} pick=daily:2026-03-{day} coach=9\n")
    });
    let mut player = Player::freecell(1);
    let log = "cardroom results 1\n".to_owned() + &String::from_iter(lines);
    fs::write(player.home.path("results.txt"), log).unwrap();
    player.press("m").page_of(DELIGHT).sees("5 left, coach 9").sees("3 days running");
    assert_snapshot!(player.press("C").text());
    for told in [
        "you left 9, the coach 9. You matched it.",
        "won in time; the coach left 9. You beat it.",
        "No mark with help.",
        "It can earn a mark, but not the streak.",
        "Too late for the streak.",
        "won in time; the coach left 9. No mark on a retry.",
        "Only a game played to its end is scored.",
        "you left 12, the coach 9. It did better.",
    ] {
        player.press("←").hears(told);
    }
    player.resize(50, 16).sees("29★=").sees("31=").press("S").sees("any-win streak");
}

#[test]
fn moves_over_par_are_in_the_summary_the_history_and_the_figures() {
    let mut player = Player::freecell(1);
    let copied = player.press(&keys(FREECELL_WIN)).press("Y").app.take_clipboard().unwrap();
    let (_, over) = copied.split_once("92 moves; ").unwrap();
    let (over, _) = over.split_once(" over par\n").unwrap();
    player.press("S").sees("moves over par").sees(&format!(" {over}.0 "));
    player.press("↓").sees(&format!("par +{over}")).hears(&format!("; {over} over par."));
}

#[test]
fn a_fresh_start_asks_once_hides_nothing_but_figures_and_can_be_undone() {
    let mut player = Player::freecell(1);
    player.press(&keys(FREECELL_WIN)).press("Su").hears("no fresh start to undo");
    player.press("R").hears("Nothing is deleted. Press R again, or y.");
    player.press("⎋").sees("1 (100%)").misses("Press R").press("R~y").sees("1 (100%)");
    player.press("RR").sees("since 20").hears("The figures count from").misses("1 (100%)");
    player.press("→").misses("since 20").press("←↓").sees("1 game").press("D").sees("1★");
    player.press("⎋R").press(&keys(FREECELL_WIN)).sees("first unaided win of your fresh start");
    player.sees("Unaided streak 1 (best 1)").press("S").sees("1 (100%)");
    player.press("Ry").misses("(100%)").press("⎋Su").hears("Undo the last fresh start?");
    player.press("u").sees("1 (100%)").sees("since 20");
    player.click("undo it").press("y").sees("2 (100%)").hears("count every game");
    player.press("⎋S").sees("2 (100%)").misses("since 20");
}
