use cardroom_cards::Deck;
use cardroom_protocol::{Ending, Error, delight::Controller};

fn play(deck: &str, input: &str) -> (Result<Ending, Error>, String) {
    let mut output = Vec::new();
    let deck = Deck::from_cards(crate::cards(deck)).unwrap();
    let ending = Controller::new(input.as_bytes(), &mut output).play_game(deck);
    (ending, String::from_utf8(output).unwrap())
}

/// The first line said in answer to `input`.
fn answer(deck: &str, input: &str) -> String {
    const WELCOME_AND_STATE: usize = 8;
    play(deck, input).1.lines().nth(WELCOME_AND_STATE).unwrap().to_owned()
}

#[test]
fn a_whole_game_is_won() {
    let (ending, output) = play("9H TC 8C 7H 2D 2S 9S TD", "S s\nR d x R\nR 2 4 r ignored");
    assert_eq!(ending.unwrap(), Ending::Won);
    assert_eq!(
        output,
        "\
Welcome to Idiot's Delight!
The object of the game is to clear all the cards off the table.
Each play you have the option of:
D - deal four more cards.
S - if there are two cards of the same suit showing, discard the one with the lower rank.
R - if there are two cards of the same rank showing, discard both cards.
The tops of the stacks are: 9H, 10C, 8C, 7H,
There are 4 cards left in the deck.
The tops of the stacks are: 9H, 10C, 8C, --,
There are 4 cards left in the deck.
The tops of the stacks are: 9H, 10C, --, --,
There are 4 cards left in the deck.
Invalid move. Try again. No two cards of the same rank are showing.
The tops of the stacks are: 2D, 2S, 9S, 10D,
There are 0 cards left in the deck.
\"x\" is not a command: those are D, S, R and Q, or S3 and R13 to choose. Enter a command again.
The tops of the stacks are: 9H, 10C, 9S, 10D,
There are 0 cards left in the deck.
The tops of the stacks are: 9H, --, 9S, --,
There are 0 cards left in the deck.
The tops of the stacks are: --, --, --, --,
There are 0 cards left in the deck.
You win!
"
    );
}

#[test]
fn a_lost_game_counts_the_cards_left() {
    for (deck, input, last) in [
        ("KH AH 5C 9D", "S", "No moves left. 3 cards are left.\n"),
        ("KH AH 5C 5D", "S R", "No moves left. 1 card is left.\n"),
        ("KH 2S 5C 9D", "", "No moves left. 4 cards are left.\n"),
    ] {
        let (ending, output) = play(deck, input);
        assert_eq!(ending.unwrap(), Ending::Lost);
        assert!(output.ends_with(last), "{output}");
    }
}

#[test]
fn stacks_are_named_with_or_without_spaces() {
    for input in ["S3", "s 3", "S\t3 q", "S +3"] {
        assert_eq!(answer("9H JC 8C 7H", input), "The tops of the stacks are: 9H, JC, --, 7H,");
    }
    for input in ["R24", "r42", "R 2 4", "R 24", "R2 4"] {
        assert_eq!(answer("TH TC TD TS", input), "The tops of the stacks are: 10H, --, 10D, --,");
    }
}

#[test]
fn a_number_on_the_next_line_is_not_a_stack() {
    for input in ["S\n3", "S \r\n3"] {
        assert_eq!(answer("9H JC 8C 7H", input), "The tops of the stacks are: 9H, JC, 8C, --,");
    }
}

#[test]
fn any_whole_number_reaches_the_rules() {
    let no_stack = "There is no such stack: they are numbered 1 to 4.";
    for (input, reason) in [
        ("S5", no_stack),
        ("S 0", no_stack),
        ("S12", no_stack),
        ("S -1", no_stack),
        ("R15", no_stack),
        ("R 1 99999999999999999999", no_stack),
        ("R22", "JC can't pair with itself: name two different stacks."),
        ("S1", "9H can't go: no higher card of its suit is showing."),
    ] {
        assert_eq!(answer("9H JC 8C 7H", input), format!("Invalid move. Try again. {reason}"));
    }
}

#[test]
fn other_words_are_asked_for_again() {
    for input in ["deal", "D1", "Sx", "S 3x", "R1", "R 1", "R123", "3", "é12"] {
        let refusal = format!("\"{input}\" is not a command");
        assert!(answer("9H JC 8C 7H", input).starts_with(&refusal), "{input}");
    }
}

#[test]
fn quitting_a_bad_deck_and_ended_input_are_as_in_freecell() {
    assert_eq!(answer("9H JC 8C 7H", "Q"), "Game quit prematurely.");
    assert!(matches!(play("9H JC 8C 7H", "").0, Err(Error::InputEnded)));
    let (ending, output) = play("9H JC 8C", "q");
    assert!(matches!(ending, Ok(Ending::NotStarted(_))));
    assert_eq!(output, "Could not start game.\n");
}
