//! Readers and writers that fail.

use std::io::{self, BufRead, BufReader, Read, Write};

use cardroom_aces_up::AcesUp;
use cardroom_cards::Deck;
use cardroom_klondike::{Draw, Klondike};
use cardroom_protocol::{Dialogue, Ending, Error, cascades, delight, freecell, rows, stacks};
use cardroom_pyramid::Pyramid;
use cardroom_spider::{Spider, Suits};
use cardroom_table::Passes;

type Play = fn(&mut dyn BufRead, &mut dyn Write) -> Result<Ending, Error>;

pub const GAMES: [Play; 6] = [
    |input, output| {
        let deck: Vec<_> = Deck::new().cards().collect();
        let mut model = freecell::Rules::default();
        let options = freecell::Options::new(8, 4);
        freecell::Controller::new(input, output).play_game(&deck, &mut model, options)
    },
    |input, output| delight::Controller::new(input, output).play_game(Deck::new()),
    |input, output| {
        let mut game = Klondike::deal(Draw::Three, Passes::Unlimited, &Deck::new()).unwrap();
        cascades::play(&mut Dialogue::new(input, output), &mut game)
    },
    |input, output| {
        let mut game = Spider::deal(Suits::Two, &Suits::Two.deck()).unwrap();
        cascades::play(&mut Dialogue::new(input, output), &mut game)
    },
    |input, output| {
        let mut game = AcesUp::new(&Deck::new()).unwrap();
        stacks::play(&mut Dialogue::new(input, output), &mut game)
    },
    |input, output| {
        let mut game = Pyramid::deal(&Deck::new()).unwrap();
        rows::play(&mut Dialogue::new(input, output), &mut game)
    },
];

struct Broken;

impl Read for Broken {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::ErrorKind::Other.into())
    }
}

#[test]
fn a_reader_that_fails_ends_the_game() {
    for play in GAMES {
        assert!(matches!(play(&mut BufReader::new(Broken), &mut io::sink()), Err(Error::Read(_))));
    }
}

#[test]
fn a_writer_that_fails_at_any_byte_ends_the_game() {
    let input = b"x D R C1 7 O1 C1 7 O1 q";
    for play in GAMES {
        let mut whole = Vec::new();
        assert_eq!(play(&mut &input[..], &mut whole).unwrap(), Ending::Quit);
        for room in 0..whole.len() {
            let ending = play(&mut &input[..], &mut &mut vec![0; room][..]);
            assert!(matches!(ending, Err(Error::Write(_))), "{room}");
        }
    }
}

#[test]
fn output_is_flushed_before_each_read() {
    for play in GAMES {
        let mut output = io::BufWriter::new(Vec::new());
        assert!(matches!(play(&mut io::empty(), &mut output), Err(Error::InputEnded)));
        assert!(output.buffer().is_empty() && output.get_ref().ends_with(b"\n"));
    }
}
