//! `today`, the dailies of each table, and a friend's record.

use super::{
    puzzle_tests::converse,
    test_helpers::{says_in_order, talk},
    *,
};
use crate::{
    active::NextGame,
    games::{self, DELIGHT, FREECELL, KLONDIKE, SPIDER},
    play::Kind,
    testing::{
        self, Home,
        games::{DELIGHT_WIN, FREECELL_WIN},
        puzzles::{start_of, winning_moves, written},
    },
};

fn speak(game: ActiveGame, window: &Services, lines: &[&str]) -> String {
    let (outcome, said) =
        talk(game, window, Autoplay::Off, Style::Spoken, false, &lines.join("\n"));
    outcome.unwrap();
    said
}

#[test]
fn today_leads_from_game_to_game_and_a_win_there_is_not_the_end() {
    let home = Home::new();
    let (first, rest) = DELIGHT_WIN.split_once(' ').unwrap();
    let window = home.window();
    speak(testing::begin(DELIGHT, 4, &window), &window, &[first, "q"]);
    let lines = ["d", "today", "today 2", rest, "today next", "puzzle daily", "q"];
    let said = speak(testing::begin(SPIDER, 1, &window), &window, &lines);
    says_in_order(
        &said,
        &[
            "Today, Tuesday 31 March.\n\
             1. Carry on with Spider: deal 1, 1 move.\n\
             2. Carry on with Idiot's Delight: deal 4, 1 move.\n\
             3. Spider daily deal: new.\n\
             4. Idiot's Delight daily deal: new.\n\
             5. Idiot's Delight daily puzzle: rated ",
            "Idiot's Delight, deal 4, after 1 move.",
            "Next today: Carry on with Spider. Type today next.",
            "Spider, deal 1, after 1 move.",
            "No puzzle: Spider has no numbered puzzles.",
        ],
    );
    assert_eq!(window.ledger(SPIDER).games().count(), 0, "Spider's game was not left");
}

#[test]
fn the_daily_puzzle_has_its_words_and_is_ticked() {
    let puzzle = start_of(DELIGHT, 224);
    let solution = written(&puzzle, &winning_moves(&puzzle));
    for words in ["puzzle daily", "daily puzzle", "today 2"] {
        let said =
            converse(DELIGHT, Style::Spoken, true, &["d", "new 2", words, &solution, "today"]);
        let offer = "Next today: Idiot's Delight daily deal. Type today next.";
        says_in_order(&said, &["daily puzzle 224", "Solved", offer, "daily puzzle: done, solved."]);
    }
}

#[test]
fn a_number_that_is_not_on_the_list_leaves_the_game_alone() {
    let said = converse(FREECELL, Style::Spoken, false, &["today 0 1a", "today 3", "time", "q"]);
    assert_eq!(said.matches("Today has nothing with that number").count(), 2);
    assert!(said.contains("after 0 moves"), "{said}");
}

#[test]
fn daily_is_on_the_table_in_play_unless_another_is_named() {
    let last_heading = |kind: Kind, lines: &[&str]| {
        let said = converse(kind, Style::Spoken, false, &[lines, &["q"]].concat());
        let heading =
            said.lines().rfind(|line| line.contains("Type help") || line.contains("daily"));
        heading.unwrap().replace(" Type help for the commands.", "")
    };
    let (one, three) = ("Klondike, daily deal 216051.", "Klondike, daily deal 230901, draw 3.");
    assert_eq!(last_heading(KLONDIKE, &["new 5 draw 3 vegas", "daily 2026-03-01"]), three);
    assert_eq!(last_heading(KLONDIKE, &["daily 2026-03-01 draw three"]), three);
    assert_eq!(last_heading(KLONDIKE, &["new 5 draw 3", "daily draw 1 2026-03-01"]), one);
    assert!(last_heading(KLONDIKE, &["daily vegas"]).starts_with("That table has no daily deal."));
    assert_eq!(last_heading(SPIDER, &["daily 4 suits"]), "Spider, daily deal 112747, 4 suits.");
}

#[test]
fn the_question_of_which_game_takes_today_too() {
    let home = Home::new();
    let window = home.window();
    let read_agenda = || window.agenda(games::ALL, Some(FREECELL.standard()));
    let mut output = Vec::new();
    let voice =
        &mut Voice::new(&b"today\nToday 9\ntoday 2\n"[..], &mut output, Style::Spoken, false);
    let chosen = ask_which_game(games::ALL, read_agenda, voice).unwrap();
    assert_eq!(chosen, Some(Chosen::Today(crate::progress::Todo::Puzzle(FREECELL))));
}

#[test]
fn a_friends_win_is_told_and_dealt_and_then_told_beside_the_players() {
    let won = testing::won(testing::start(FREECELL, 1));
    let home = Home::new();
    let load = |lines: &[&str]| {
        let window = home.window();
        speak(NextGame::given(won.clone(), &window).unwrap().start(), &window, lines)
    };
    let theirs = "Your friend won in 0:00 and 81 moves";
    let said = load(&["play it", FREECELL_WIN]);
    says_in_order(&said, &[theirs, "par is", "type: play it", "Won without help.", theirs]);
    let said = load(&["restart", "review", "redo"]);
    says_in_order(
        &said,
        &[theirs, "At your best you won in 0:00 and 92 moves", "81 moves", "Redo: six"],
    );
    assert!(!said.contains("You have not won"), "{said}");
}

#[test]
fn resume_goes_back_to_the_game_from_another_games_puzzle() {
    let home = Home::new();
    let window = home.window();
    speak(testing::begin(FREECELL, 1, &window), &window, &["1a", "q"]);
    let said = speak(testing::begin(SPIDER, 1, &window), &window, &["d", "today 5", "resume", "q"]);
    says_in_order(&said, &["FreeCell, daily puzzle", "Spider, deal 1, after 1 move."]);
}

#[test]
fn yesterdays_daily_stays_on_the_list_when_it_is_restarted() {
    let home = Home::new();
    let window = home.window();
    speak(testing::begin(FREECELL, 1, &window), &window, &["daily", "1a", "q"]);
    testing::DATE.set(testing::today().date.tomorrow().unwrap());
    let daily = window.store.current(FREECELL).next().unwrap().session;
    let game = NextGame::given(daily, &window).unwrap().start();
    let said = speak(game, &window, &["restart", "today", "q"]);
    assert!(said.contains("1. Yesterday's FreeCell: not finished.\n2. FreeCell daily"), "{said}");
}
