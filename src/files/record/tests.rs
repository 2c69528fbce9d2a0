use proptest::{prelude::*, sample::Index};

use super::*;
use crate::{
    games::{DELIGHT, FREECELL, KLONDIKE},
    play::{Autoplay, Options},
    testing,
};

const NUMBERED: &str = include_str!("../../../tests/formats/record-1-freecell.txt");
const BOARD: &str = include_str!("../../../tests/formats/record-1-board.txt");
const DECK: &str = include_str!("../../../tests/formats/record-1-delight.txt");

fn read(kind: Kind, record: &str) -> Result<Session, RecordError> {
    read_record(&Text::new("r", record), kind)
}

#[test]
fn version_1_opens_whole() {
    let mut freecell = read(FREECELL, NUMBERED).unwrap();
    assert_eq!((freecell.move_count(), freecell.time().as_millis()), (6, 83_250));
    assert_eq!(write_record(&freecell), NUMBERED);
    assert_eq!(freecell.redo().unwrap(), "J♥ to an open");
    assert_eq!(write_record(&read(FREECELL, BOARD).unwrap()), BOARD);
    let delight = read(DELIGHT, DECK).unwrap();
    assert_eq!(cardroom_delight::stacks::tops(delight.position().view()), "9H, 10C, --, --,");
    assert_eq!(write_record(&delight), DECK);
}

#[test]
fn version_3_says_which_moves_the_coach_showed() {
    let sample = include_str!("../../../tests/formats/record-3-shown.txt");
    let game = read(FREECELL, sample).unwrap();
    let movers = [0, 1, 2, 6].map(|made| game.history().mover_at(made).unwrap());
    assert_eq!(movers, [Mover::Player, Mover::Coach, Mover::Program, Mover::Coach]);
    assert_eq!(write_record(&game), sample);
    for wrong in ["0", "3", "99", "x"] {
        let fault = read(FREECELL, &sample.replace("2 7", wrong)).unwrap_err();
        assert!(fault.to_string().contains("no step starts at move"), "{fault}");
    }
}

#[test]
fn a_record_of_klondike_keeps_its_draw() {
    let sample = include_str!("../../../tests/formats/record-1-klondike.txt");
    let game = read(KLONDIKE, sample).unwrap();
    assert!(game.position().view().to_string().contains("W1: 4♥, A♣, 4♦\n"));
    assert_eq!(write_record(&game), sample);
    let fault = read(KLONDIKE, &sample.replace("draw 3", "draw 2")).unwrap_err();
    assert_eq!(fault.to_string(), "r, line 4: draw is 1 or 3");
}

#[test]
fn version_2_opens_whole() {
    let sample = include_str!("../../../tests/formats/record-2-daily.txt");
    let daily = read(FREECELL, sample).unwrap();
    assert_eq!(daily.begun(), Some(jiff::civil::date(2026, 12, 25)));
    assert_eq!(write_record(&daily), sample);
    let fault = read(FREECELL, &sample.replace("begun: 2026", "begun: ")).unwrap_err();
    assert!(fault.to_string().starts_with("r, line 7: a date is"), "{fault}");
}

#[test]
fn a_fault_is_reported_and_the_good_lines_are_offered() {
    for (from, to, report, moves_kept) in [
        ("7b", "7a", "r, line 7: move 6, \"7a\": 8♣ can't go there", Some(5)),
        ("6a", "+6a", "r, line 7: move 1, \"+6a\": autoplay must follow a move", Some(0)),
        ("redo: 7c", "redo: zz", "r, line 8: move 7, \"zz\"", Some(6)),
        ("time: 83.250", "\x01", "r, line 9: \"\\u{1}\" is not a line of a record", Some(6)),
        ("time: 83.250", "time: 1e999", "r, line 9: a time is a number of seconds", Some(6)),
        ("help: hint+rewind\n", "", "r: it has no help line", Some(6)),
        ("cardroom record 1", "hello", "r: it is not a game record", Some(6)),
        (
            "game: freecell",
            "game: delight",
            "r, line 3: the game is \"delight\", not freecell",
            Some(6),
        ),
        ("deal: 1", "deal: 1\ndeal: 2", "r, line 6: this is a second deal line", None),
        ("deal: 1", "deal: 0", "r, line 5: a deal is a whole number", None),
        ("8 cascades", "4000000000 cascades", "r, line 4: a table has 4 to 1000", None),
    ] {
        let Err(RecordError::Damaged(fault, kept)) = read(FREECELL, &NUMBERED.replace(from, to))
        else {
            panic!("{to} was accepted");
        };
        assert!(fault.to_string().starts_with(report), "{fault}");
        assert_eq!(kept.map(|session| session.move_count()), moves_kept, "{to}");
    }
}

#[test]
fn a_newer_version_is_not_read() {
    let newer = read(FREECELL, &NUMBERED.replace("record 1", "record 99"));
    assert!(matches!(newer, Err(RecordError::TooNew(_))));
}

fn reads_back(table: Options, deal: u64, choices: &[Index], undos: usize) {
    let mut session = Session::new(Start::numbered(table, deal.try_into().unwrap()));
    for choice in choices {
        let moves = session.position().legal_moves();
        if !moves.is_empty() {
            session.play(&[*choice.get(&moves)], Autoplay::On).unwrap();
            session.pass_time(Duration::from_millis(333));
        }
    }
    for _ in 0..undos {
        drop(session.undo());
    }
    assert_eq!(read(table.kind(), &write_record(&session)).unwrap(), session);
}

proptest! {
    #![proptest_config(testing::seeded(60))]

    #[test]
    fn any_game_reads_back(deal in 1..1_u64 << 33, choices in prop::collection::vec(any::<Index>(), 0..80), undos in 0..9_usize) {
        for table in testing::tables() {
            reads_back(table, deal, &choices, undos);
        }
    }
}
