//! What the controller passes on to its model, seen through one that only takes notes.

use cardroom_protocol::{
    Ending,
    freecell::{CardIndex, Controller, Model, Options, PileName::*, Request},
};

#[derive(Default)]
struct Recorder {
    starts: Vec<(Vec<char>, Options)>,
    requests: Vec<Request>,
}

impl Model for Recorder {
    type Card = char;
    type Error = std::io::Error;

    fn start(&mut self, deck: &[char], options: Options) -> Result<(), Self::Error> {
        self.starts.push((deck.to_vec(), options));
        Ok(())
    }

    fn play(&mut self, request: Request) -> Result<(), Self::Error> {
        self.requests.push(request);
        if request.index.0 < 0 { Err(std::io::Error::other("two\nlines")) } else { Ok(()) }
    }

    fn state(&self) -> String {
        format!(" state {} ", self.requests.len())
    }

    fn is_won(&self) -> bool {
        self.requests.len() == 3
    }
}

#[test]
fn the_model_gets_the_callers_deck_and_the_players_numbers() {
    let mut model = Recorder::default();
    let mut output = Vec::new();
    let mut options = Options::new(-2, 77);
    options.shuffle = true;
    let input = "C1 7 O2\nF0 -1 C99\nO3 oops 1 F4".as_bytes();
    let ending = Controller::new(input, &mut output).play_game(&['x', 'y'], &mut model, options);

    assert_eq!(ending.unwrap(), Ending::Won);
    assert_eq!(model.starts, [(vec!['x', 'y'], options)]);
    let request = |from, index, to| Request { from, index: CardIndex(index), to };
    let expected = [
        request(Cascade(1), 7, Open(2)),
        request(Foundation(0), -1, Cascade(99)),
        request(Open(3), 1, Foundation(4)),
    ];
    assert_eq!(model.requests, expected);
    assert_eq!(
        String::from_utf8(output).unwrap(),
        " state 0 \n state 1 \nInvalid move. Try again. two lines\n\
         \"oops\" is not a whole number. Enter the card index again.\n state 3 \nGame over.\n"
    );
}
