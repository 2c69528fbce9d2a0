//! Every parser, on seeded mutations of good files. `PROPTEST_CASES` makes a run longer.

use proptest::{prelude::*, sample::Index};

use super::*;
use crate::{
    games::{DELIGHT, FREECELL, KLONDIKE, PYRAMID, SEAHAVEN, SPIDER, TRIPEAKS},
    play::Kind,
    testing::{
        self,
        games::{DELIGHT_WIN, FREECELL_WIN, KLONDIKE_BOARD},
        spider::TWINS,
    },
};

const SAMPLES: [&str; 25] = [
    "JD 2D 9H JC 5D 7H 7C 5H KD KC\n9S 5S AD QC KH 3H 2S KS 9D QD\nJS AS AH 3C 4C 5C TS QH 4H AC\n\
     4D 7S 3S TD 4S TH 8H 2C JH 7D\n6D 8S 8D QS 6C 3D 8C TC 6S 9C\n   2H    6H",
    "Foundations: H-K C-T S-J D-T\nRows:\nQS    KD KS\nJD    QC QD\n      KC JC",
    "-=-=\nMove 2 cards from stack 1 to stack 3\nMove: 10h",
    include_str!("../../tests/formats/record-1-freecell.txt"),
    include_str!("../../tests/formats/record-1-board.txt"),
    include_str!("../../tests/formats/record-1-delight.txt"),
    include_str!("../../tests/formats/results-1.txt"),
    "Title\nFoundations: H-K C-T S-J D-T\nFreecells: - KC - -\nQS JD\n:\nKD QC\nKS QD JC",
    "theme = 'felt'\n[keys]\nup = ['k', 'ctrl-p']",
    include_str!("../../tests/formats/attempts-1.txt"),
    include_str!("../../tests/formats/puzzle-1.txt"),
    include_str!("../../tests/formats/fresh-starts-1.txt"),
    include_str!("../../tests/formats/coached-1.txt"),
    include_str!("../../tests/formats/seen-1.txt"),
    include_str!("../../tests/formats/record-3-shown.txt"),
    FREECELL_WIN,
    DELIGHT_WIN,
    KLONDIKE_BOARD,
    include_str!("../../tests/formats/record-1-klondike.txt"),
    TWINS,
    "cardroom record 1\nid: 0000000000000001\ngame: spider\ntable: suits 4\ndeal: 1\nmoves: 61 D\ntime: 1.000\nhelp: none\n",
    "3D+TC 8C + 5C AH+QS D KS",
    "5C 4C 3C D KH",
    include_str!("../../tests/formats/home-1.2.0/klondike/series.txt"),
    include_str!("../../tests/formats/home-1.2.0/klondike/order.txt"),
];

/// What the formats are made of, and what tends to break parsers.
const PIECES: [&str; 24] = [
    "",
    " ",
    "\n",
    "\r",
    ":",
    "#",
    "-",
    "+",
    "0",
    "1",
    "10",
    "v",
    "h",
    "[C",
    "]",
    "K♥",
    "AS",
    "é",
    "\0",
    "\u{feff}",
    "99999999999999999999",
    "-=-=",
    "deck: ",
    "board: ",
];

fn mutants() -> impl Strategy<Value = Vec<u8>> {
    let piece = prop_oneof![
        4 => prop::sample::select(&PIECES[..]).prop_map(|piece| piece.as_bytes().to_vec()),
        1 => prop::collection::vec(any::<u8>(), 0..4),
    ];
    let edits =
        prop::collection::vec((any::<Index>(), prop_oneof![0..3_usize, 0..40_usize], piece), 0..4);
    (prop::sample::select(&SAMPLES[..]), edits).prop_map(|(sample, edits)| {
        let mut bytes = sample.as_bytes().to_vec();
        for (place, length, piece) in edits {
            let start = place.index(bytes.len() + 1);
            bytes.splice(start..bytes.len().min(start + length), piece);
        }
        bytes
    })
}

fn record_reads_back(text: &Text, kind: Kind) {
    if let Ok(session) = read_record(text, kind) {
        let again = Text::new("again", write_record(&session));
        assert_eq!(read_record(&again, kind).unwrap(), session);
    }
}

proptest! {
    #![proptest_config(testing::seeded(5000))]

    #[test]
    fn no_parser_panics_and_what_is_accepted_reads_back(bytes in mutants()) {
        let text = &Text::decode("mutant", &bytes);
        let again = |lines: Vec<String>| Text::new("again", lines.join("\n"));
        if let Ok(deck) = read_deck(text, FREECELL.standard()) {
            prop_assert_eq!(read_deck(&again(write_deck(&deck)), DELIGHT.standard()), Ok(deck));
        }
        for (kind, is_stated) in [(FREECELL, false), (FREECELL, true), (SEAHAVEN, false), (KLONDIKE, false), (SPIDER, false)] {
            match read_board(text, Fit::new(kind.standard(), |_| is_stated)) {
                Ok(board) => {
                    let lines = write_start(&board.position);
                    let read_back = read_board(&again(lines.clone()), Fit::new(board.position.options(), |_| true));
                    prop_assert_eq!(write_start(&read_back.unwrap().position), lines);
                }
                Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
            }
        }
        for kind in [FREECELL, KLONDIKE, DELIGHT, SPIDER] {
            record_reads_back(text, kind);
        }
        let kinds = &[FREECELL, DELIGHT];
        if let Ok(log) = read_results(text, kinds) {
            let rewritten = RESULTS.line() + &log.entries.iter().map(results::write_result).collect::<String>();
            for again in log.damage.map(|damage| damage.mended).into_iter().chain([rewritten]) {
                let again = read_results(&Text::new("again", again), kinds).unwrap();
                prop_assert_eq!((again.entries.len(), again.damage), (log.entries.len(), None));
            }
        }
        drop(read_attempts(text));
        drop(FreshStarts::read(text));
        drop((Order::read(text), Series::read(text, KLONDIKE)));
        drop(PuzzlesLeft::read(text, FREECELL));
        drop((DealHelp::read(text), SeenCards::read(text)));
        for (kind, deal) in [(FREECELL, 1), (DELIGHT, 4), (KLONDIKE, 1), (SPIDER, 1), (PYRAMID, 253), (TRIPEAKS, 1)] {
            replay(&testing::start(kind, deal).position, text);
        }
        drop(testing::settings(text));
    }
}
