use cardroom_cards::Card;
use insta::assert_snapshot;

use super::{
    test_helpers::{Transcript, talk},
    *,
};
use crate::{
    games::{
        ACES_UP, BAKERS, DELIGHT, EIGHT_OFF, FREECELL, KLONDIKE, PYRAMID, SEAHAVEN, SPIDER,
        TRIPEAKS,
    },
    play::{Kind, Start, wording},
    testing::{
        self, Home,
        games::{DELIGHT_WIN, KLONDIKE_BOARD, KLONDIKE_TWIN},
        klondike::board,
    },
};

pub fn converse(kind: Kind, deal: u64, style: Style, is_live: bool, input: &str) -> Transcript {
    let home = Home::new();
    let window = home.window();
    talk(testing::begin(kind, deal, &window), &window, Autoplay::On, style, is_live, input)
}

pub fn freecell(style: Style, input: &str) -> String {
    converse(FREECELL, 1, style, false, input).1
}

/// What is said that is not the state, after the opening line.
pub fn answers(input: &str) -> Vec<String> {
    let is_state = |line: &&str| line.get(2..3) == Some(":");
    let output = freecell(Style::Symbols, input);
    output.lines().skip(1).filter(|line| !is_state(line)).map(String::from).collect()
}

#[test]
fn the_state_is_sent_at_the_start_and_after_a_move_an_undo_or_a_redo() {
    let input = "c1 o1 c1 c2 help undo undo redo find 9 moves q";
    assert_eq!(freecell(Style::Symbols, input).matches("\nO1:").count(), 4);
}

#[test]
fn autoplay_is_announced_and_undone_with_its_move() {
    assert_eq!(
        answers("3d open 2c open undo redo redo q"),
        [
            "Autoplay: A♣, 2♣ and A♠ home.",
            "Undo: 2♣ to an open, then A♣, 2♣ and A♠ home.",
            "Redo: 2♣ to an open, then A♣, 2♣ and A♠ home.",
            "There is nothing to redo.",
            "Game quit prematurely.",
        ]
    );
}

#[test]
fn refusals_and_bad_words_are_as_in_the_protocol() {
    assert_eq!(
        answers("ah home 6s home\nxyz\nc1\n\x1b\nc2 c1\nundo c9 o1"),
        [
            "Invalid move. Try again. A♥ is covered: only a run moves whole, from cascade to cascade.",
            "Invalid move. Try again. 6♠ can't go home yet: A♠ must go first.",
            "\"xyz\" is not a move, a pile, a card or a command. Type help for those.",
            "\"\\u{1b}\" is not a pile, a card, home or open. Enter the rest of the move again.",
            "Invalid move. Try again. 6♠ can't go on 9♣: it needs a red 7.",
            "There is nothing to undo.",
            "Invalid move. Try again. There is no such cascade: this table has 8.",
        ]
    );
}

#[test]
fn a_card_is_not_put_on_whatever_covers_the_card_that_was_named() {
    let refusal = "Invalid move. Try again. Nothing can go on 8♠: it is under 9♣.";
    assert_eq!(answers("6c open 8h 8s")[0], refusal);
}

#[test]
fn look_and_find_say_where_cards_are() {
    assert_eq!(
        answers("c1 o2 look cascade 5\nlook 9\nlook opens find 6s find ah look q"),
        [
            "Cascade 5: 6♣, 8♥, 4♥, J♠, A♦, 5♦.",
            "There is no pile \"9\". Nothing on that line was done.",
            "Opens: 6♠ and 3 free.",
            "6♠ is in open 2.",
            "A♥ is in cascade 7, under 3 cards.",
            "Game quit prematurely.",
        ]
    );
    assert_eq!(answers("find q").len(), 4);
}

#[test]
fn new_and_restart_start_a_game() {
    let said = answers("c1 o1\nrestart\nnew ms617\nnew -1\nundo");
    let title = |deal| format!("FreeCell, deal {deal}. Type help for the commands.");
    assert_eq!([&*said[0], &said[2]], [1, 617].map(title));
    assert!(said[3].starts_with("There is no such deal") && said[4] == "There is nothing to undo.");
}

#[test]
fn speech_has_cards_in_words_and_only_what_changed() {
    assert_snapshot!(freecell(Style::Spoken, "3d open 2c open c1 c2 undo moves look q"));
    let input = "s d 4h look look 1 look deck find j undo r q";
    assert_snapshot!(converse(DELIGHT, 1, Style::Spoken, false, input).1);
}

#[test]
fn the_coach_answers_in_one_line_each() {
    let said = answers("hint c1 o1 c1 o2 c1 o3 c1 o4 verdict hint rewind verdict");
    assert!(said[0].starts_with("Hint: C") && said[0].ends_with(')'), "{said:?}");
    assert_eq!(said[1], "Verdict: no longer winnable.");
    assert_eq!(said[2], "No hint: this position cannot be won.");
    assert!(said[3].contains("lost the game"), "{said:?}");
    assert_eq!(said[4..], ["Rewound to just before.", "Verdict: winnable."]);
    let (_, delight) = converse(DELIGHT, 2, Style::Symbols, false, "hint verdict");
    assert!(delight.contains(". Chance "));
    assert!(delight.ends_with("looking at the deck: never was winnable.\n"));
}

#[test]
fn letters_leave_only_ascii() {
    assert!(freecell(Style::Letters, "help c1 o1 c1 c2 moves").is_ascii());
}

#[test]
fn a_prompt_comes_only_when_a_line_is_wanted() {
    let (_, output) = converse(FREECELL, 1, Style::Symbols, true, "c1\no1 c2 o2\nq\n");
    assert_eq!((output.matches("> ").count(), output.matches("To> ").count()), (3, 1));
}

#[test]
fn a_win_ends_the_conversation_and_a_loss_can_be_undone() {
    let (outcome, output) =
        converse(DELIGHT, 4, Style::Symbols, false, &format!("{DELIGHT_WIN} undo"));
    assert!(outcome.is_ok() && output.ends_with("You win!\n"));
    let losing = "d ".repeat(12) + &"s r ".repeat(12);
    let (outcome, output) = converse(DELIGHT, 2, Style::Symbols, false, &losing);
    assert!(outcome.is_ok() && output.contains("No moves left."));
    let (outcome, output) = converse(DELIGHT, 2, Style::Symbols, false, &(losing + "undo"));
    assert!(matches!(outcome, Err(Error::InputEnded)) && output.contains("Undo: "));
}

#[test]
fn a_game_is_chosen_by_its_number_or_the_start_of_any_name() {
    let ask = |answer: &str| {
        let voice = &mut Voice::new(answer.as_bytes(), Vec::new(), Style::Symbols, false);
        ask_which_game(&[FREECELL, DELIGHT], || Agenda::empty(testing::today().date), voice)
            .unwrap()
    };
    assert_eq!(["1", "f", "FreeCell", "3\n1"].map(ask), [Some(Chosen::Game(FREECELL)); 4]);
    let names = ["2", "d", "i", "Idiot's Delight", "idiots delight"];
    assert_eq!(names.map(ask), [Some(Chosen::Game(DELIGHT)); 5]);
    assert_eq!(ask("chess\n1 or 2\ni forget\n?\nq"), None);
}

#[test]
fn several_steps_are_undone_at_once_and_an_answer_can_be_repeated() {
    let said = answers("c1 o1 c1 o2 c1 o3 undo 2 time repeat undo 99 undo");
    assert_eq!(said[0], "Undo: 3♠ to an open; 6♦ to an open.");
    assert_eq!(said[1..3], ["Time 0:00, after 1 move."; 2]);
    assert_eq!(said[3..], ["Undo: 6♠ to an open.", "There is nothing to undo."]);
}

#[test]
fn deals_follow_in_order_and_say_if_they_were_played_before() {
    let said = answers("new 11981 c1 o1\nnext deal\nnew 11981 history\ndaily 2026-04-01");
    assert!(said[1].starts_with("FreeCell, deal 11983."), "{said:?}");
    assert_eq!(said[3], "Played once before, and not won yet.");
    assert!(said[4].contains("deal 11981        unfinished    1 move"), "{said:?}");
    assert_eq!(
        said[5],
        "There is no such deal: that day has not come yet. Nothing on that line was done."
    );
}

#[test]
fn a_result_is_told_with_its_records() {
    let (_, output) = converse(DELIGHT, 4, Style::Symbols, false, DELIGHT_WIN);
    let coach = testing::start(DELIGHT, 4).position.left_by_hints().unwrap();
    let told =
        format!("Won without help.\nTime 0:00. Moves 55. The coach left {coach} cards. You ");
    assert!(output.contains(&told), "{output}");
    assert!(output.contains("Your first unaided win on this table! Unaided streak 1 (best 1)."));
}

#[test]
fn find_says_nothing_of_where_a_hidden_card_lies() {
    for card in testing::start(DELIGHT, 1).position.view().unseen() {
        let (_, output) = converse(DELIGHT, 1, Style::Symbols, false, &format!("find {card}"));
        assert!(output.ends_with(&format!("{card} is still in the deck.\n")), "{output}");
    }
}

#[test]
fn nothing_that_is_said_depends_on_where_the_face_down_cards_lie() {
    let mut input = "look\nlook c7\nmoves\nhint\nc7 3 c1\nd\nw c3\nundo\n".to_owned();
    for card in board(1, KLONDIKE_BOARD).view().unseen() {
        input += &format!("find {card}\n{card} home\n{card} c1\nc1 {card}\n");
    }
    let said = |lines| {
        let home = Home::new();
        let window = home.window();
        let game = testing::begin_at(Start::from_board(board(1, lines)), &window);
        talk(game, &window, Autoplay::Off, Style::Spoken, false, &input).1
    };
    assert_eq!(said(KLONDIKE_BOARD), said(KLONDIKE_TWIN));
    assert_eq!(said(KLONDIKE_BOARD).matches("is face down").count(), 21 * 4 + 1);
}

#[test]
fn speech_tells_all_that_a_draw_or_an_undo_changes_in_klondike() {
    let input = "new 5 draw three\nd\nc7 c6\nundo\nhelp\nnew draw 1 time";
    let (_, said) = converse(KLONDIKE, 1, Style::Spoken, false, input);
    assert_snapshot!(wording::joined(said.lines().skip(2).take(5), "\n"));
    assert!(said.contains("Klondike, easy deal") && !said.contains("\nmistake"), "{said}");
}

#[test]
fn speech_has_no_card_codes_and_no_columns() {
    fn check(kind: Kind, mv: &str) {
        let input = format!("{mv} moves look find 9 stats\nrestart {mv} history stats help");
        let (_, said) = converse(kind, 1, Style::Spoken, false, &input);
        assert!(said.contains("Best time: none yet.") && said.contains("deal 1: unfinished, "));
        assert!(said.is_ascii() && !said.contains("  "), "{said}");
        let mut words = said.split(|character: char| !character.is_alphanumeric());
        assert_eq!(words.find(|&word| word != "as" && word.parse::<Card>().is_ok()), None);
    }
    for kind in [FREECELL, BAKERS, EIGHT_OFF, SEAHAVEN] {
        check(kind, "c1 open");
    }
    check(DELIGHT, "s");
    check(ACES_UP, "s");
    for kind in [KLONDIKE, SPIDER, PYRAMID, TRIPEAKS] {
        check(kind, "d");
    }
}

#[test]
fn a_new_pass_has_a_line_of_its_own_above_the_state() {
    let passes_told = |table: &str| {
        let input = format!("new 1 {table}\n{}", "d ".repeat(9));
        converse(KLONDIKE, 1, Style::Symbols, false, &input)
            .1
            .matches("\nPass 2 of 3.\nF1:")
            .count()
    };
    assert_eq!(["draw 3 vegas", "draw 3"].map(passes_told), [1, 0]);
}

#[test]
fn a_solvers_move_that_autoplay_has_made_is_refused_with_the_way_round_it() {
    assert!(freecell(Style::Symbols, "6a 6b 6h q").contains("start with --no-autoplay."));
    assert!(!freecell(Style::Symbols, "6h q").contains("--no-autoplay"));
}
