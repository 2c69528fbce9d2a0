//! How a typed line is understood.

use cardroom_solver::{Cancel, Verdict};
use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::{
    test_helpers::talk,
    tests::{answers, converse, freecell},
    *,
};
use crate::{
    files::write_record,
    games::{
        ACES_UP, BAKERS, DELIGHT, EIGHT_OFF, FREECELL, KLONDIKE, PYRAMID, SEAHAVEN, SPIDER,
        TRIPEAKS,
    },
    play::{Effort, Kind, Pick, Position, Start, wording},
    testing::{self, Home, games::KLONDIKE_WINS},
};

/// The one move that a line is understood as.
fn heard(position: &Position, said: &[u8]) -> Option<Move> {
    let words = Voice::new(said, Vec::new(), Style::Spoken, false).hear("").unwrap();
    let mut line = Line::understand(Phrase(&words), position, testing::today).ok()?;
    match [line.next_order(position), line.next_order(position)] {
        [Ok(Some(Order::Move(mv))), Ok(None)] if line.unfinished().is_empty() => mv.ok(),
        _ => None,
    }
}

/// The last game's record after some lines, without its id and time, and how many games there were.
fn outcome(kind: Kind, input: &str) -> (Vec<String>, usize) {
    let home = Home::new();
    let window = home.window();
    let game = testing::begin(kind, 1, &window);
    drop(talk(game, &window, Autoplay::Off, Style::Spoken, false, input));
    let record = write_record(&window.store.current(kind).next().unwrap().session);
    let lines = record.lines().filter(|line| !line.starts_with("id") && !line.starts_with("time"));
    (lines.map(String::from).collect(), window.ledger(kind).history().len())
}

/// Types moves in notation, after the `opening`, with more and more of them to a line.
fn check_any_split(kind: Kind, opening: &str, words: &[String]) {
    for width in [1, 3, 10, words.len()] {
        let lines = words.chunks(width).map(|line| line.join(" "));
        let (record, _) = outcome(kind, &format!("{opening}{}", wording::joined(lines, "\n")));
        let made = record.iter().filter_map(|line| line.strip_prefix("moves: "));
        assert_eq!(Vec::from_iter(made).join(" "), words.join(" "));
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

/// Each move that is listed along a game on every table, with its position. The game is the solver's
/// win if that comes easily, and else some random moves.
fn listed_moves() -> Vec<(Position, Move)> {
    let random = &mut StdRng::seed_from_u64(1);
    let mut listed = Vec::new();
    for table in testing::tables() {
        let mut position = Start::numbered(table, 4.try_into().unwrap()).position;
        let win = match position.solve(Effort::Glance, &Cancel::default()) {
            Verdict::Winnable(moves) => moves,
            Verdict::Unwinnable | Verdict::Unknown => Vec::new(),
        };
        for made in 0..win.len().max(50) {
            let (moves, _) = telling::distinct_moves(&position);
            listed.extend(moves.iter().map(|&mv| (position.clone(), mv)));
            let Some(&mv) = win.get(made).or(moves.choose(random)) else { break };
            position = position.after(mv);
        }
    }
    listed
}

#[test]
fn every_listed_move_can_be_typed_as_it_is_listed() {
    for (position, mv) in listed_moves() {
        let typed = telling::typed(&position, mv);
        assert_eq!(heard(&position, typed.as_bytes()), Some(mv), "{typed}\n{}", position.view());
    }
}

#[test]
fn every_move_can_be_typed_as_it_is_said() {
    for (position, mv) in listed_moves() {
        let words = position.describe(mv);
        let mut said = Vec::new();
        Voice::new(&b""[..], &mut said, Style::Spoken, false).say(format!("{words}.")).unwrap();
        let heard = heard(&position, &said).map(|heard| position.describe(heard));
        assert_eq!(heard, Some(words), "\n{}", position.view());
    }
}

#[test]
fn a_sentence_with_a_known_word_in_it_changes_nothing_in_any_game() {
    fn check(kind: Kind, mv: &str) {
        let before = outcome(kind, mv);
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
            assert_eq!(outcome(kind, &input), before, "{kind}: {line}");
        }
    }
    for kind in [FREECELL, BAKERS, EIGHT_OFF, SEAHAVEN] {
        check(kind, "c1 open");
    }
    check(DELIGHT, "d");
    check(ACES_UP, "s");
    for kind in [KLONDIKE, SPIDER, PYRAMID, TRIPEAKS] {
        check(kind, "d");
    }
}

#[test]
fn a_solution_in_notation_is_followed_however_it_is_split_into_lines() {
    for kind in [FREECELL, BAKERS, EIGHT_OFF, SEAHAVEN] {
        for deal in [3, 4, 5] {
            let start = testing::start(kind, deal).position;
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
            check_any_split(kind, &format!("new {deal}\n"), &words);
        }
    }
}

#[test]
fn a_klondike_solution_in_notation_is_followed_however_it_is_split_into_lines() {
    let words: Vec<_> = KLONDIKE_WINS[0].split(' ').take(100).map(String::from).collect();
    check_any_split(KLONDIKE, "", &words);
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
    let ending = testing::board(FREECELL.standard(), board);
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
fn a_line_may_be_as_long_as_its_limit() {
    let line = |words| converse(FREECELL, 1, Style::Symbols, false, &"x ".repeat(words)).0;
    assert!(matches!(line(1 << 19), Err(Error::InputEnded)));
    assert!(matches!(line((1 << 19) + 1), Err(Error::Read(_))));
}
