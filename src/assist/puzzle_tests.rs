use jiff::Timestamp;

use super::{
    test_helpers::{says_in_order, talk},
    *,
};
use crate::{
    games::{DELIGHT, FREECELL, KLONDIKE},
    play::{Attempt, Grade, Kind, PuzzleId},
    testing::{
        self, Home,
        games::FREECELL_LOSS,
        puzzles::{
            self, FIRST_MIDDLE_GAME, losing_move, numbered, start_of, way_out, winning_moves,
            written,
        },
    },
};

/// From deal 1, without autoplay.
pub fn converse(kind: Kind, style: Style, is_live: bool, lines: &[&str]) -> String {
    converse_with(Autoplay::Off, kind, style, is_live, lines)
}

pub fn converse_with(
    autoplay: Autoplay,
    kind: Kind,
    style: Style,
    is_live: bool,
    lines: &[&str],
) -> String {
    let home = Home::new();
    let window = home.window();
    let game = testing::begin(kind, 1, &window);
    let (outcome, said) = talk(game, &window, autoplay, style, is_live, &lines.join("\n"));
    outcome.unwrap();
    said
}

/// A losing first move, and a win.
fn moves(kind: Kind, number: usize) -> (String, String) {
    let start = start_of(kind, number);
    (written(&start, &[losing_move(&start)]), written(&start, &winning_moves(&start)))
}

#[test]
fn a_script_ends_on_the_line_that_says_solved() {
    let (loss, win) = moves(FREECELL, 1);
    let said = converse(FREECELL, Style::Symbols, false, &["puzzle 1", &loss, &win, "help"]);
    assert_eq!(said.matches("\nThat loses: ").count(), 1);
    let last_line = said.lines().last().unwrap();
    assert!(last_line.starts_with("Solved after a losing move. Your rating: "), "{said}");
    assert!(last_line.contains(", down ") && !said.contains("Game over"), "{said}");
}

#[test]
fn a_person_can_go_on_to_the_next_and_back_to_their_game() {
    let (_, win) = moves(FREECELL, 1);
    let lines = ["1a", "puzzle 1", &win, "next", "verdict", "stats", "resume", "q"];
    let said = converse(FREECELL, Style::Symbols, true, &lines);
    let (_, after) = said.split_once("Solved without a slip. Your rating: ").unwrap();
    for words in ["FreeCell, puzzle ", "never lost", "first try: 1 of 1", "deal 1, after 1 move"] {
        assert!(after.contains(words), "{words:?} is not in {after}");
    }
}

#[test]
fn a_listener_is_told_every_card_and_the_deals_to_come() {
    let said = converse(DELIGHT, Style::Spoken, false, &["puzzle 200", "q"]);
    let (_, puzzle) = said.split_once("puzzle 200").unwrap();
    assert_eq!(puzzle.matches(" of ").count(), start_of(DELIGHT, 200).cards_left(), "{puzzle}");
    assert!(puzzle.contains("\nNext deal: ") && puzzle.is_ascii(), "{puzzle}");

    let position = puzzles::find(DELIGHT, numbered(200), &Home::new().window()).start();
    let coming = position.position().view().deals_to_come().concat()[6];
    let found = looking::find(&mut Phrase(&coming.to_string()), position.position()).unwrap();
    assert_eq!(found, format!("{coming} is coming to stack 3 in 2 deals."));
}

#[test]
fn a_puzzle_is_asked_for_by_number_or_theme_and_a_wrong_one_is_explained() {
    let lines = ["puzzle The pair, not the suit", "puzzle pairs", "puzzle 0", "puzzle 9999", "q"];
    let said = converse(DELIGHT, Style::Symbols, false, &lines);
    let answers =
        ["The pair, not the suit: a", "These are: the pair", "from 1 up", "from 1 to 250"];
    assert!(answers.iter().all(|words| said.contains(words)), "{said}");
}

#[test]
fn a_review_keeps_the_answer_back_and_offers_the_mistake() {
    let before = testing::after(testing::start(FREECELL, 1).position, "1a 1b 1c");
    let answer = written(&before, &way_out(&before));
    let lines = [FREECELL_LOSS, "review", "mistake", "play on", "1d", &answer, "play on", "q"];
    let said = converse(FREECELL, Style::Symbols, false, &lines);
    let in_order = [
        "Move 4 lost the game",
        "Type mistake",
        "your move 4 in deal 1",
        "once it is solved",
        "That loses",
        "Solved after a losing move. Type play on",
        &format!("deal 1, after {} moves", 3 + way_out(&before).len()),
    ];
    says_in_order(&said, &in_order);
    assert!(!said.contains("This still wins"), "{said}");
}

#[test]
fn a_theme_that_is_done_says_so() {
    let home = Home::new();
    let window = home.window();
    let collection = FREECELL.collection().unwrap();
    let of_the_theme = collection.all().filter(|it| it.themes.contains(&collection.themes[0]));
    for (index, puzzle) in of_the_theme.enumerate() {
        let puzzle = PuzzleId::Numbered(puzzle.number, puzzle.rating);
        let grade = if index == 5 { Grade::Missed } else { Grade::Solved };
        window.store.log_attempt(FREECELL, Attempt { when: Timestamp::UNIX_EPOCH, puzzle, grade });
    }
    let input = "puzzle the right twin\nnext\npuzzle 1\nnext\nq";
    let game = testing::begin(FREECELL, 1, &window);
    let (_, said) = talk(game, &window, Autoplay::On, Style::Symbols, false, input);
    let lead = "Every puzzle of this theme is done, so here is ";
    let repeats = Vec::from_iter(said.lines().filter_map(|line| line.strip_prefix(lead)));
    assert_eq!(repeats, ["one that you missed.", "the one longest unseen."]);
}

#[test]
fn a_finished_lesson_is_not_called_a_puzzle() {
    let start = FREECELL.lessons().nth(1).unwrap().start().position;
    let win = written(&start, &winning_moves(&start));
    let said = converse(FREECELL, Style::Symbols, false, &["lesson 2", &win, "1a", "hint"]);
    assert!(
        said.ends_with("This lesson is finished.\nNo hint: this lesson is finished.\n"),
        "{said}"
    );
}

#[test]
fn a_middle_game_tells_its_dead_end_and_is_solved_long_before_it_is_won() {
    let start = start_of(FREECELL, FIRST_MIDDLE_GAME);
    let [loss, way] = [vec![losing_move(&start)], way_out(&start)].map(|it| written(&start, &it));
    let puzzle = format!("puzzle {FIRST_MIDDLE_GAME}");
    let said = converse(FREECELL, Style::Symbols, false, &[&puzzle, &loss, &way]);
    assert!(said.contains("so it is taken back. It is a dead end: no "), "{said}");
    assert!(said.contains("\nThere is room again, and no move loses.\n"), "{said}");
    assert!(said.lines().last().unwrap().starts_with("Solved after a losing move."), "{said}");
}

#[test]
fn a_hint_in_a_middle_game_counts_down_the_shortest_way_out() {
    let start = start_of(FREECELL, FIRST_MIDDLE_GAME);
    let puzzle = format!("puzzle {FIRST_MIDDLE_GAME}");
    let way = written(&start, &way_out(&start)).replace(' ', " hint ");
    let said = converse(FREECELL, Style::Symbols, false, &[&puzzle, "hint", &way]);
    assert!(
        said.contains("(the way out: two moves)") && said.contains("\nSolved with help"),
        "{said}"
    );
}

#[test]
fn every_card_of_a_klondike_puzzle_is_told_and_a_face_down_one_cannot_be_played() {
    let start = start_of(KLONDIKE, 100);
    let view = start.view();
    let face_down = *view.piles().flat_map(|pile| view.shown_through(pile)).next().unwrap();
    let lines = ["puzzle 100", &format!("find {face_down}"), &format!("{face_down} home"), "q"];
    for style in [Style::Symbols, Style::Spoken] {
        let said = converse(KLONDIKE, style, false, &lines);
        let (_, puzzle) = said.split_once("puzzle 100").unwrap();
        let (table, answers) = puzzle.split_once("Send every card home").unwrap();
        let table =
            table.split_once(if style == Style::Spoken { "first." } else { "W1:" }).unwrap().1;
        let cards = table.matches(['♠', '♥', '♦', '♣']).count() + table.matches(" of ").count();
        assert_eq!(cards, start.cards_left(), "{table}");
        assert!(answers.contains("is face down in cascade") && answers.contains("Invalid move"));
    }
}

#[test]
fn a_streak_has_no_hint_and_one_skip() {
    let said = converse(DELIGHT, Style::Symbols, false, &["streak", "hint", "skip", "next", "q"]);
    let in_order = [
        "Streak: 0, with one skip left.",
        "No hint: a streak is played without help.",
        "Streak: 0, with no skip left.",
        "This streak has had its skip.",
    ];
    says_in_order(&said, &in_order);
}

#[test]
fn losses_says_what_cost_most_once_there_are_enough_and_how_to_practise_it() {
    let lose = [FREECELL_LOSS, "new 1"];
    let lines =
        [&lose.repeat(4)[..], &["new 2", "losses", "new 1"], &lose, &["new 2", "losses", "q"]];
    let said = converse(FREECELL, Style::Symbols, false, &lines.concat());
    let (few, enough) = said.split_once("Of your last 5 games, a move of yours lost 5.\n").unwrap();
    assert!(few.contains("too few lost games") && few.contains("you have 4."), "{said}");
    assert!(enough.starts_with("You filled the last open: 5 of 5. It is too soon to tell"));
    assert!(enough.contains("type: puzzle keep a space\n"), "{said}");
}
