use cardroom_cards::{Card, Game};
use cardroom_solver::{Cancel, Verdict};
use insta::assert_snapshot;

use super::*;
use crate::{
    active::NextGame,
    coach::{Coached, Effort},
    files::{Text, write_record},
    games::{
        ACES_UP, BAKERS, DELIGHT, EIGHT_OFF, FREECELL, KLONDIKE, SEAHAVEN,
        freecell::board::{Fit, read_board},
    },
    play::{Patience, Pick, Session, Start, Variant},
    testing::{
        self, Home,
        games::{DELIGHT_WIN, FREECELL_WIN, KLONDIKE_BOARD, KLONDIKE_TWIN, KLONDIKE_WINS},
        klondike::{DRAWS, board, deal},
    },
};

fn converse<G: LineGame>(
    variant: Variant<G>,
    deal: u64,
    style: Style,
    prompts: bool,
    input: &str,
) -> (Result<(), Error>, String) {
    let home = Home::new();
    let window = home.window();
    let game = testing::begin(variant, deal, &window);
    let mut output = Vec::new();
    let voice = Voice::new(input.as_bytes(), &mut output, style, prompts);
    let outcome = Conversation::new(game, Autoplay::On, &window, voice).run();
    (outcome, String::from_utf8(output).unwrap())
}

fn freecell(style: Style, input: &str) -> String {
    converse(FREECELL, 1, style, false, input).1
}

/// What is said that is not the state, after the opening line.
fn answers(input: &str) -> Vec<String> {
    let is_state = |line: &&str| line.get(2..3) == Some(":");
    let output = freecell(Style::Symbols, input);
    output.lines().skip(1).filter(|line| !is_state(line)).map(String::from).collect()
}

/// The one move that a line is understood as.
fn heard<G: LineGame>(position: &G, said: &[u8]) -> Option<G::Move> {
    let words = Voice::new(said, Vec::new(), Style::Spoken, false).hear("").unwrap();
    let mut line = Line::understand(Phrase(&words), position, testing::today).ok()?;
    match [line.next_order(position), line.next_order(position)] {
        [Ok(Some(Order::Move(mv))), Ok(None)] if line.unfinished().is_empty() => mv.ok(),
        _ => None,
    }
}

#[test]
fn a_move_can_be_typed_in_many_ways() {
    let expected = freecell(Style::Symbols, "C5 6 O1 C5 5 C2");
    assert!(expected.contains("8♠, 9♣, 8♥\n"));
    for input in [
        "c5 o1 c5 c2",
        "6c open\n8h 9c",
        "6♣ to O1 8H onto c2",
        "c5\n6\no c5 5 9C",
        "six of clubs\nto a free cell, then cascade 5 to cascade 2.",
        "5a\n52",
        "5A 52",
        "5a c5 to c2",
        "6c open, then 52",
    ] {
        assert_eq!(freecell(Style::Symbols, input), expected, "{input}");
    }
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
            "Invalid move. Try again. A♥ is covered: only a cascade takes more than one card.",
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
fn every_listed_move_can_be_typed_as_it_is_listed() {
    fn check<G: LineGame>(mut position: G, moves: &str) {
        for word in moves.split(' ') {
            for mv in position.distinct_moves().0 {
                let typed = position.typed(mv);
                assert_eq!(heard(&position, typed.as_bytes()), Some(mv), "{typed}");
            }
            position = testing::after(position, word);
        }
    }
    check(testing::start(FREECELL, 1).position, FREECELL_WIN);
    for (draw, moves) in DRAWS.into_iter().zip(KLONDIKE_WINS) {
        check(deal(draw, 1).position, moves);
    }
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
        ask_which_game(&[FREECELL.kind, DELIGHT.kind], voice).unwrap()
    };
    assert_eq!(["1", "f", "FreeCell", "3\n1"].map(ask), [Some(FREECELL.kind); 4]);
    let names = ["2", "d", "i", "Idiot's Delight", "idiots delight"];
    assert_eq!(names.map(ask), [Some(DELIGHT.kind); 5]);
    assert_eq!(ask("chess\n1 or 2\ni forget\n?\nq"), None);
}

#[test]
fn every_move_can_be_typed_as_it_is_said() {
    fn check<G: LineGame>(mut position: G, moves: &str) {
        for word in moves.split(' ') {
            for mv in position.distinct_moves().0 {
                let mut said = Vec::new();
                Voice::new(&b""[..], &mut said, Style::Spoken, false)
                    .say(position.describe(mv) + ".")
                    .unwrap();
                let heard = heard(&position, &said).map(|heard| position.describe(heard));
                assert_eq!(heard, Some(position.describe(mv)));
            }
            position = testing::after(position, word);
        }
    }
    check(testing::start(FREECELL, 1).position, FREECELL_WIN);
    check(testing::start(DELIGHT, 4).position, DELIGHT_WIN);
    check(testing::start(ACES_UP, 287).position, "S4 D S4 M24 S3 S3 M13");
    for (draw, moves) in DRAWS.into_iter().zip(KLONDIKE_WINS) {
        check(deal(draw, 1).position, moves);
    }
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
    assert_eq!(said[3], "Played once before. Your best: 52 cards left.");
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
    let deck = testing::start(DELIGHT, 1).position.as_ref().deck().clone();
    for card in deck.cards() {
        let (_, output) = converse(DELIGHT, 1, Style::Symbols, false, &format!("find {card}"));
        assert!(output.ends_with(&format!("{card} is still in the deck.\n")), "{output}");
    }
}

#[test]
fn nothing_that_is_said_depends_on_where_the_face_down_cards_lie() {
    let mut input = "look\nlook c7\nmoves\nhint\nc7 3 c1\nd\nw c3\nundo\n".to_owned();
    let is_hidden = |&card: &Card| board(DRAWS[0], KLONDIKE_BOARD).hidden().contains(card);
    for card in Card::all().filter(is_hidden) {
        input += &format!("find {card}\n{card} home\n{card} c1\nc1 {card}\n");
    }
    let said = |lines| {
        let home = Home::new();
        let window = home.window();
        let session = Session::new(KLONDIKE, Start::from_board(board(DRAWS[0], lines)));
        let game = NextGame::given(session, &window).unwrap().start();
        let mut output = Vec::new();
        let voice = Voice::new(input.as_bytes(), &mut output, Style::Spoken, false);
        drop(Conversation::new(game, Autoplay::Off, &window, voice).run());
        String::from_utf8(output).unwrap()
    };
    assert_eq!(said(KLONDIKE_BOARD), said(KLONDIKE_TWIN));
    assert_eq!(said(KLONDIKE_BOARD).matches("is face down").count(), 21 * 4 + 1);
}

#[test]
fn speech_tells_all_that_a_draw_or_an_undo_changes_in_klondike() {
    let input = "new 5 draw three\nd\nc7 c6\nundo\nhelp\nnew draw 1 time";
    let (_, said) = converse(KLONDIKE, 1, Style::Spoken, false, input);
    assert_snapshot!(wording::joined(said.lines().skip(2).take(5), "\n"));
    assert!(said.contains("Klondike, easy deal") && !said.contains("puzzle"), "{said}");
}

#[test]
fn a_klondike_solution_in_notation_is_followed_however_it_is_split_into_lines() {
    let words: Vec<_> = KLONDIKE_WINS[0].split(' ').take(100).collect();
    for width in [1, 3, 10, words.len()] {
        let input = wording::joined(words.chunks(width).map(|line| line.join(" ")), "\n");
        let (record, _) = outcome(KLONDIKE, &input);
        let made = record.iter().filter_map(|line| line.strip_prefix("moves: "));
        assert_eq!(Vec::from_iter(made).join(" "), words.join(" "));
    }
}

/// The last game's record after some lines, without its id and time, and how many games there were.
fn outcome<G: LineGame>(variant: Variant<G>, input: &str) -> (Vec<String>, usize) {
    let home = Home::new();
    let window = home.window();
    let game = testing::begin(variant, 1, &window);
    let voice = Voice::new(input.as_bytes(), Vec::new(), Style::Spoken, false);
    drop(Conversation::new(game, Autoplay::Off, &window, voice).run());
    let record = write_record(&window.store.current(variant).next().unwrap().session);
    let lines = record.lines().filter(|line| !line.starts_with("id") && !line.starts_with("time"));
    (lines.map(String::from).collect(), window.ledger(variant).history().len())
}

#[test]
fn a_sentence_with_a_known_word_in_it_changes_nothing_in_any_game() {
    fn check<G: LineGame>(variant: Variant<G>, mv: &str) {
        let before = outcome(variant, mv);
        assert!(before.0.iter().any(|line| line.starts_with("moves: ")));
        for line in [
            "what next",
            "look next",
            "hint next",
            "new easy please",
            "new impossible",
            "is there a new one",
            "restart later",
            "undo restart",
            "daily tomorrow",
            "undo please do not",
            "undo look banana",
            "undo find",
            "undo find ninety",
            "undo MOVE banana",
            "MOVE then new",
            "new 0 MOVE",
            "hint me",
            "next hint",
            "daily stats",
            "new help",
            "help hint",
            "help undo",
            "help undo 1",
            "help d",
            "find j d",
            "c2 undo",
            "undo c2",
            "undo discard",
            "deal 617",
        ] {
            let input = format!("{mv}\n{}", line.replace("MOVE", mv));
            assert_eq!(outcome(variant, &input), before, "{}: {line}", variant.kind);
        }
    }
    for variant in [FREECELL, BAKERS, EIGHT_OFF, SEAHAVEN] {
        check(variant, "c1 open");
    }
    check(DELIGHT, "d");
    check(ACES_UP, "s");
    check(KLONDIKE, "d");
}

#[test]
fn a_solution_in_notation_is_followed_however_it_is_split_into_lines() {
    for variant in [FREECELL, BAKERS, EIGHT_OFF, SEAHAVEN] {
        for deal in [3, 4, 5] {
            let start = testing::start(variant, deal).position;
            let Verdict::Winnable(mut moves) = start.solve(Effort::Glance, &Cancel::default())
            else {
                continue;
            };
            // Short of the win, which would wait for the proof of par.
            moves.truncate(60);
            let mut position = start.clone();
            let mut words = Vec::new();
            for &mv in &moves {
                words.push(position.notation(mv).to_string());
                assert_eq!(heard(&position, words[words.len() - 1].as_bytes()), Some(mv));
                position.play(mv).unwrap();
            }
            for width in [1, 3, 10, words.len()] {
                let lines = words.chunks(width).map(|line| line.join(" "));
                let input = format!("new {deal}\n{}", wording::joined(lines, "\n"));
                let (record, _) = outcome(variant, &input);
                let made = record.iter().filter_map(|line| line.strip_prefix("moves: "));
                assert_eq!(Vec::from_iter(made).join(" "), words.join(" "));
            }
        }
    }
}

#[test]
fn a_word_that_is_both_a_card_and_a_move_is_read_by_its_company() {
    for (input, made) in [
        ("3c", "3c"),
        ("3c q", "3c"),
        ("1a 3c", "1a 3c"),
        ("3c 4d 5a", "3c 4d 5a"),
        ("c1 o1 3c", "1a 3c"),
        ("3d open", "6a"),
        ("6a 6b\n6h 6h", "6a 6b 6h 6h"),
        ("5c 7d", "5c 7d"),
        ("1a\n5c 6d", "1a"),
        ("5a\n8h 9c", "5a 52"),
        ("5a\n5c\nc2", "5a 5c c2"),
        ("5a\n5c\nC2\no2", "5a 5c 2b"),
        ("c2\no2", "2b"),
        ("9c open\n9h\nhome", "2a"),
    ] {
        let (record, _) = outcome(FREECELL, input);
        assert!(record.contains(&format!("moves: {made}")), "{input}: {record:?}");
    }
}

#[test]
fn two_moves_home_are_not_taken_for_a_heart_on_a_heart() {
    let board = "Foundations: H-K C-K S-J D-J\nKS QS\nKD QD\n:\n:";
    let ending =
        read_board(&Text::new("b", board), Fit::stated(FREECELL.standard)).unwrap().position;
    let mut line = Line::understand(Phrase("1h 2h"), &ending, testing::today).unwrap();
    let Ok(Some(Order::Move(Ok(first)))) = line.next_order(&ending) else {
        panic!("it is refused")
    };
    assert_eq!(ending.describe(first), "Q♠ home");
}

#[test]
fn a_step_can_be_typed_as_it_was_told_and_the_line_goes_on() {
    let told = "3d open 2♣ to an open, then A♣, 2♣ and A♠ home, then c1 o3. Then A♠ home. look o3";
    assert_eq!(answers(told)[1], "Open 3: 6♠.");
    assert!(answers("c1 o1 then A♣ and A♠ home")[0].contains("A♣ has not gone home"));
}

#[test]
fn new_takes_a_sort_of_deal() {
    for pick in Pick::UNDATED {
        let (record, _) = outcome(FREECELL, &format!("new {} game", pick.word()));
        assert_eq!(record.contains(&format!("pick: {pick}")), pick != Pick::Any, "{record:?}");
        assert!(!record.contains(&"deal: 1".to_owned()));
    }
}

#[test]
fn speech_has_no_card_codes_and_no_columns() {
    fn check<G: LineGame>(variant: Variant<G>, mv: &str) {
        let input = format!("{mv} moves look find 9 stats\nrestart {mv} history stats help");
        let (_, said) = converse(variant, 1, Style::Spoken, false, &input);
        assert!(said.contains("Best time: none yet.") && said.contains("deal 1: unfinished, "));
        assert!(said.is_ascii() && !said.contains("  "), "{said}");
        let mut words = said.split(|sign: char| !sign.is_alphanumeric());
        assert_eq!(words.find(|&word| word != "as" && word.parse::<Card>().is_ok()), None);
    }
    for variant in [FREECELL, BAKERS, EIGHT_OFF, SEAHAVEN] {
        check(variant, "c1 open");
    }
    check(DELIGHT, "s");
    check(ACES_UP, "s");
    check(KLONDIKE, "d");
}

#[test]
fn a_line_may_be_as_long_as_its_limit() {
    let line = |words| converse(FREECELL, 1, Style::Symbols, false, &"x ".repeat(words)).0;
    assert!(matches!(line(1 << 19), Err(Error::InputEnded)));
    assert!(matches!(line((1 << 19) + 1), Err(Error::Read(_))));
}
