//! The controllers, on seeded random input. `PROPTEST_CASES` makes a run longer.

use cardroom_cards::Deck;
use cardroom_freecell::{FreeCell, Variant};
use cardroom_protocol::{Dialogue, Error, cascades};
use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};

use crate::streams::GAMES;

/// What the protocols are made of, and what tends to break parsers.
const PIECES: &str = "C1 7 O1 |O1 1 C2 |C|O|F|W|c|D|S|R|M|KH|AS+QH|s|r|0|1|2|4|9|-|+|99999999999999999999| | | |\n|\r|\t|\0|\x1b[2J|é|♥|\u{85}|\u{feff}";

fn inputs() -> impl Strategy<Value = Vec<u8>> {
    let pieces: Vec<_> = PIECES.split('|').map(|piece| piece.as_bytes().to_vec()).collect();
    let piece = prop_oneof![
        20 => prop::sample::select(pieces),
        1 => prop::collection::vec(any::<u8>(), 0..4),
    ];
    prop::collection::vec(piece, 0..60).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_input_gets_whole_lines_of_plain_text(input in inputs()) {
        for play in GAMES {
            let mut output = Vec::new();
            let ending = play(&mut &input[..], &mut output);
            prop_assert!(matches!(ending, Ok(_) | Err(Error::InputEnded)));
            let output = String::from_utf8(output)?;
            prop_assert!(output.ends_with('\n'));
            prop_assert!(!output.contains(|character: char| character.is_control() && character != '\n'));
        }
    }

    /// The program plays FreeCell by the one, and the manual promises the other.
    #[test]
    fn the_cascades_protocol_says_what_freecells_controller_says(input in inputs()) {
        let [mut said, mut expected] = [Vec::new(), Vec::new()];
        let mut game = FreeCell::deal(Variant::STANDARD, &Deck::new())?;
        let ending = cascades::play(&mut Dialogue::new(&input[..], &mut said), &mut game);
        prop_assert_eq!(ending.ok(), GAMES[0](&mut &input[..], &mut expected).ok());
        prop_assert_eq!(String::from_utf8(said), String::from_utf8(expected));
    }
}
