use cardroom_cards::{Card, Rank, Suit};
use cardroom_protocol::{
    Ending, Error,
    freecell::{Controller, Options, Rules},
};

/// On four cascades, each suit gets a cascade with its ace on top.
fn sorted_deck() -> Vec<Card> {
    Rank::ALL.iter().rev().flat_map(|&rank| Suit::ALL.map(|suit| Card::new(rank, suit))).collect()
}

/// The state when this many cards of each suit are home.
fn state(home: [usize; 4]) -> String {
    let line = |name: String, ranks: Vec<&Rank>, suit| {
        let cards: Vec<_> = ranks.iter().map(|rank| format!(" {rank}{suit}")).collect();
        format!("{name}:{}\n", cards.join(","))
    };
    let suits = || (1..).zip(Suit::ALL).zip(home);
    let foundations = suits()
        .map(|((n, suit), up)| line(format!("F{n}"), Rank::ALL[..up].iter().collect(), suit));
    let cascades = suits()
        .map(|((n, suit), up)| line(format!("C{n}"), Rank::ALL[up..].iter().rev().collect(), suit));
    foundations.chain(["O1:\n".to_owned()]).chain(cascades).collect()
}

fn play_with(deck: &[Card], options: Options, input: &[u8]) -> (Result<Ending, Error>, String) {
    let mut output = Vec::new();
    let ending =
        Controller::new(input, &mut output).play_game(deck, &mut Rules::default(), options);
    (ending, String::from_utf8(output).unwrap())
}

fn play(input: impl AsRef<[u8]>) -> (Result<Ending, Error>, String) {
    play_with(&sorted_deck(), Options::new(4, 1), input.as_ref())
}

#[test]
fn a_whole_game_is_won_and_later_input_is_left_alone() {
    let mut input = String::new();
    let mut transcript = state([0; 4]);
    let mut home = [0; 4];
    for index in (1..=13).rev() {
        for pile in 1..=4 {
            input += &format!("C{pile} {index}\nF{pile} ");
            home[pile - 1] += 1;
            transcript += &state(home);
        }
    }
    input += "left alone";
    let mut unread = input.as_bytes();
    let mut output = Vec::new();
    let mut controller = Controller::new(&mut unread, &mut output);
    let ending = controller.play_game(&sorted_deck(), &mut Rules::default(), Options::new(4, 1));
    assert_eq!(ending.unwrap(), Ending::Won);
    assert_eq!(String::from_utf8(output).unwrap(), transcript + "Game over.\n");
    assert_eq!(unread, b"left alone");
}

#[test]
fn either_q_quits_in_each_place() {
    for input in ["q", "Q", "C1 q", "C1 Q", "C1 13 q", "C1 13 Q F1"] {
        let (ending, output) = play(input);
        assert_eq!(ending.unwrap(), Ending::Quit);
        assert_eq!(output, state([0; 4]) + "Game quit prematurely.\n");
    }
}

#[test]
fn a_bad_word_is_asked_for_again_and_the_earlier_ones_stand() {
    let not_a_pile = "is not a pile: that is C, O or F and a number, as in C1.";
    for (input, question) in [
        ("X1 C1 13 F1", format!("\"X1\" {not_a_pile} Enter the source pile again.")),
        ("quit C1 13 F1", format!("\"quit\" {not_a_pile} Enter the source pile again.")),
        ("C1 C1 13 F1", "\"C1\" is not a whole number. Enter the card index again.".into()),
        ("C1 13 F F1", format!("\"F\" {not_a_pile} Enter the destination pile again.")),
        ("C1 13 f1 F1", "\"f1\" is not a pile: pile letters are capitals, as in C1. Enter the destination pile again.".into()),
    ] {
        let expected = format!("{}{question}\n{}Game quit prematurely.\n", state([0; 4]), state([1, 0, 0, 0]));
        assert_eq!(play(format!("{input} q")).1, expected);
    }
}

#[test]
fn a_refused_move_gets_one_line_and_no_state() {
    for (input, reason) in [
        ("C1 13 C2", "A♠ can't go on A♥: it needs a red 2."),
        ("C0 1 O1", "There is no such cascade: this table has 4."),
        ("C1 13 F-1", "There is no such foundation: this table has 4."),
        ("C1 13 O99999999999999999999", "There is no such open: this table has 1."),
        ("C1 -1 O1", "There is no such card: C1 holds 13, counted from 1."),
        ("C1 0 O1", "There is no such card: C1 holds 13, counted from 1."),
        ("C1 14 O1", "There is no such card: C1 holds 13, counted from 1."),
    ] {
        let expected =
            format!("{}Invalid move. Try again. {reason}\nGame quit prematurely.\n", state([0; 4]));
        assert_eq!(play(format!("{input} q")).1, expected);
    }
}

#[test]
fn bad_bytes_are_a_bad_word_and_are_echoed_harmlessly() {
    let (ending, output) = play(b"\xff\x1b[2J\0 q");
    assert_eq!(ending.unwrap(), Ending::Quit);
    assert!(output.contains(r#""�\u{1b}[2J\u{0}" is not a pile"#), "{output}");
}

#[test]
fn a_refused_deck_or_table_is_the_whole_output() {
    let deck = sorted_deck();
    let doubled = [&deck[..51], &deck[..1]].concat();
    for (deck, cascades, opens, reason) in [
        (&deck[..51], 8, 4, "A♣ is missing"),
        (&doubled, 8, 4, "K♠ is there twice"),
        (&deck, 3, 4, "a table has 4 to 1000 cascades"),
        (&deck, 8, -4, "a table has 0 to 1000 opens"),
        (&deck, 8, 0, "the text protocol needs at least 1 open"),
    ] {
        let (ending, output) = play_with(deck, Options::new(cascades, opens), b"q");
        assert_eq!(ending.unwrap(), Ending::NotStarted(reason.into()));
        assert_eq!(output, "Could not start game.\n");
    }
}

#[test]
fn input_that_ends_in_any_place_is_an_error() {
    for input in ["", "C1", "C1 13 "] {
        let (ending, output) = play(input);
        assert!(matches!(ending, Err(Error::InputEnded)));
        assert_eq!(output, state([0; 4]));
    }
}

#[test]
fn the_shuffle_flag_changes_the_deal() {
    let mut options = Options::new(4, 1);
    options.shuffle = true;
    let (ending, output) = play_with(&sorted_deck(), options, b"q");
    assert_eq!(ending.unwrap(), Ending::Quit);
    assert!(!output.starts_with(&state([0; 4])));
}
