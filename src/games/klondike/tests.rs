use cardroom_cards::{Card, Game};
use cardroom_klondike::{Draw, Klondike};
use cardroom_solver::{Cancel, Verdict};

use super::{board::read_file, coach::follow_hints};
use crate::{
    cli::CommandGame,
    coach::{Coached, Effort, Findings, NoLine, Rewind},
    files::{Line, Recordable, Text, read_deck},
    play::{Autoplay, Difficulty, History, Patience, wording::around_cards},
    testing::{
        games::KLONDIKE_BOARD,
        klondike::{DRAWS, board, deal},
    },
};

fn played(start: Klondike, moves: &str) -> History<Klondike> {
    let mut history = History::new(start);
    for word in moves.split_whitespace() {
        history.play(&[history.position().read_move(word).unwrap()], Autoplay::On).unwrap();
    }
    history
}

fn fault(lines: &str) -> String {
    read_file(&Text::new("board", lines), Draw::One).unwrap_err().to_string()
}

#[test]
fn a_board_reads_the_same_however_it_is_written() {
    let expected = deal(Draw::One, 1).position;
    assert_eq!(expected.write_board().join("\n"), KLONDIKE_BOARD);
    let (talon, cascades) = KLONDIKE_BOARD.split_once('\n').unwrap();
    let numbered = (1..).zip(cascades.lines()).map(|(number, line)| format!("C{number}: {line}\n"));
    for lines in [
        KLONDIKE_BOARD.to_lowercase(),
        KLONDIKE_BOARD.replace('\n', " \r\n\r\n").replace("TS", "10♠"),
        KLONDIKE_BOARD.replace("Talon: 4H", "Stock: <4H>"),
        format!("Klondike, deal 1\nFoundations: H-0 C-0 D-0 S-0\nWaste:\n{KLONDIKE_BOARD}"),
        format!("{cascades}\n{talon}"),
        format!("{talon}\n{}", String::from_iter(numbered)),
    ] {
        assert_eq!(board(Draw::One, &lines), expected, "{lines}");
    }
}

#[test]
fn a_fault_in_a_board_is_named_with_its_line() {
    for (from, to, expected) in [
        ("<7H> TS", "7H TS", "line 3: 10♠ can't lie on 7♥"),
        ("<7H> TS", "7H TS", "as in <5D> <9S>"),
        ("<5D> <9S>", "<5D 9S>", "line 4: \"<5D\" is not a card: each face-down card"),
        ("Talon: ", "", "line 1: this is too long for a cascade"),
        ("Talon", "Deck", "line 1: \"Deck\" is not a label: write Talon"),
        ("<7H> TS", "<7H> <QH>", "line 3: Q♥ is repeated"),
        ("<5D> <9S> 5C", "5C <5D> <9S>", "line 4: 5♦ is face down"),
        ("<7H>", "<??>", "line 3: a face-down card is not named"),
        ("Talon", "Tallon", "line 1: \"Tallon\" is not a label"),
        ("\nQH\n", "\nTalon: QH\n", "line 2: there is a line with this label already"),
        ("<7H> TS", "<7H>\nTS", "line 9: this goes past the last cascade"),
        (" 6H\nQH\n", " 6H\nC2: QH\n", "line 2: cascade 1 should come next"),
        (" 6H\n", "\n", "6♥"),
    ] {
        let fault = fault(&KLONDIKE_BOARD.replace(from, to));
        assert!(fault.contains(expected), "{to}: {fault}");
    }
}

#[test]
fn a_board_is_not_taken_for_a_deck() {
    let is_a_board = |lines: &[Line]| Klondike::is_a_board(Draw::One, lines);
    let fault = read_deck(&Text::new("deck", KLONDIKE_BOARD), is_a_board).unwrap_err();
    assert!(fault.to_string().contains("--board"), "{fault}");
}

#[test]
fn every_position_of_a_game_reads_back_and_is_exported_without_its_secrets() {
    for draw in DRAWS {
        let mut game = deal(draw, 1).position;
        for mv in follow_hints(&game, &Cancel::default()).0 {
            game = game.after(mv);
            let lines = game.write_board();
            assert_eq!(board(draw, &lines.join("\n")).write_board(), lines);
            let seen = game.write_board_as_seen().join(" ");
            let mut named =
                seen.split([' ', '<', '>']).filter_map(|word| word.parse::<Card>().ok());
            assert!(named.all(|card| !game.hidden().contains(card)), "{seen}");
            assert_eq!(seen.matches("<??>").count(), super::count_face_down(&game));
        }
    }
}

#[test]
fn every_hint_has_a_reason_that_names_no_hidden_card() {
    for (draw, number) in DRAWS.into_iter().cycle().zip(1..=12) {
        let mut game = deal(draw, number).position;
        while let Ok(line) = game.hints(Autoplay::Off, &Cancel::default()) {
            while let Some(hint) = line.at(&game) {
                let reason = &hint.reason.text;
                let mut named = around_cards(reason).filter_map(|(_, card)| card);
                assert!(!reason.is_empty() && named.all(|card| !game.hidden().contains(card)));
                game = game.after(hint.mv);
            }
        }
    }
}

#[test]
fn a_reason_says_what_the_move_is_for() {
    let reason = |moves: &str| {
        let game = played(deal(Draw::One, 1231).position, moves).position().clone();
        let line = game.hints(Autoplay::On, &Cancel::default()).unwrap();
        line.at(&game).unwrap().reason.text.clone()
    };
    assert_eq!(reason("2h"), "turns up one of the five face-down cards under it");
    assert_eq!(reason("2h 76 41"), "leaves room for K♣, which turns up a card");
    assert_eq!(reason("2h 76 41 13 51"), "brings up 10♣, to go on J♦");
}

#[test]
fn the_hints_end_only_with_a_proof() {
    let cancel = &Cancel::default();
    for (draw, number) in DRAWS.into_iter().cycle().zip(1..=30) {
        let start = deal(draw, number).position;
        let (_, end) = follow_hints(&start, cancel);
        assert_eq!(start.is_rated(Difficulty::Easy, cancel), end.is_won());
        if !end.is_won() {
            assert_eq!(end.solve(Effort::Verdict, cancel), Verdict::Unwinnable);
            assert!(matches!(end.hints(Autoplay::On, cancel), Err(NoLine::Lost | NoLine::NoMoves)));
            assert!(end.why_lost(cancel).is_some());
        }
    }
}

#[test]
fn the_coach_tells_a_mistake_from_bad_luck() {
    let cancel = &Cancel::default();
    let review = |game: &History<Klondike>| Findings::of(game, cancel).story(None);
    let careless = played(deal(Draw::Three, 81).position, "D w1");
    let story = Rewind::of(&careless, cancel).story.text;
    assert!(
        story.contains("It leaves no place for Q♦.") && story.contains("Yours also cut the odds"),
        "{story}"
    );
    assert!(review(&careless).starts_with("Worst choice: move 2,"));

    // The deal can be won, and these are the hints' own moves.
    let mut unlucky = History::new(deal(Draw::One, 7).position);
    for mv in follow_hints(unlucky.start(), cancel).0 {
        unlucky.play(&[mv], Autoplay::Off).unwrap();
    }
    assert!(Rewind::of(&unlucky, cancel).story.text.ends_with("that was bad luck."));
    assert!(review(&unlucky).starts_with("No choice of yours cost much."));
}
