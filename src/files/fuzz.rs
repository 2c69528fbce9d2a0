//! Every parser, on seeded mutations of good files. `PROPTEST_CASES` makes a run longer.

use cardroom_delight::IdiotsDelight;
use cardroom_freecell::{FreeCell, Table};
use proptest::{prelude::*, sample::Index};

use super::{board::write_board, *};
use crate::{
    settings::Settings,
    testing::{
        self,
        games::{DELIGHT_WIN, FREECELL_WIN},
    },
};

const SAMPLES: [&str; 8] = [
    include_str!("../../tests/formats/record-1-freecell.txt"),
    include_str!("../../tests/formats/record-1-board.txt"),
    include_str!("../../tests/formats/record-1-delight.txt"),
    include_str!("../../tests/formats/results-1.txt"),
    "Title\nFoundations: H-K C-T S-J D-T\nFreecells: - KC - -\nQS JD\n:\nKD QC\nKS QD JC",
    "theme = 'felt'\n[keys]\nup = ['k', 'ctrl-p']",
    FREECELL_WIN,
    DELIGHT_WIN,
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

fn record_reads_back<G: Recordable>(text: &Text) {
    if let Ok(session) = read_record::<G>(text) {
        assert_eq!(read_record::<G>(&Text::new("again", write_record(&session))).unwrap(), session);
    }
}

proptest! {
    #![proptest_config(testing::seeded(5000))]

    #[test]
    fn no_parser_panics_and_what_is_accepted_reads_back(bytes in mutants()) {
        let text = &Text::decode("mutant", bytes);
        let again = |lines: Vec<String>| Text::new("again", lines.join("\n"));
        if let Ok(deck) = read_deck(text) {
            prop_assert_eq!(read_deck(&again(write_deck(&deck))), Ok(deck));
        }
        for cascades in [Cascades::AsWritten, Cascades::AsOnTable] {
            match read_board(text, Table::STANDARD, cascades) {
                Ok(game) => prop_assert_eq!(read_board(&again(write_board(&game)), Table::STANDARD, cascades), Ok(game)),
                Err(error) => prop_assert!(!error.to_string().contains(char::is_control)),
            }
        }
        record_reads_back::<FreeCell>(text);
        record_reads_back::<IdiotsDelight>(text);
        if let Ok((results, _)) = read_results(text) {
            let log = RESULTS.line() + &results.iter().map(write_result).collect::<String>();
            prop_assert_eq!(read_results(&Text::new("again", log)).map(|(it, fault)| (it.len(), fault)), Ok((results.len(), None)));
        }
        replay(&testing::start::<FreeCell>(1).position, text);
        replay(&testing::start::<IdiotsDelight>(4).position, text);
        drop(Settings::parse(text));
    }
}
