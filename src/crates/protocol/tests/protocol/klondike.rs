use cardroom_cards::Deck;
use cardroom_klondike::{Draw, Klondike};
use cardroom_protocol::{Dialogue, Ending, cascades};
use cardroom_table::{Passes, Pile, Setup};

/// What is said in deal 1, until the player quits.
fn play(draw: Draw, input: &str) -> String {
    let deck = Deck::numbered("1".parse().unwrap());
    let mut output = Vec::new();
    let input = format!("{input} q");
    let mut game = Klondike::deal(draw, Passes::Unlimited, &deck).unwrap();
    let ending = cascades::play(&mut Dialogue::new(input.as_bytes(), &mut output), &mut game);
    assert_eq!(ending.unwrap(), Ending::Quit);
    String::from_utf8(output).unwrap()
}

#[test]
fn an_index_counts_the_cards_that_the_state_lists() {
    let said = play(Draw::Three, "d W1 3 C3 C7 7 F1");
    assert!(said.contains("W1: 4♥, A♣, 4♦\n") && said.contains("C3: ??, ??, 5♣, 4♦\n"));
    assert!(said.contains("F1: A♠\n") && !said.contains("Invalid"), "{said}");
}

#[test]
fn a_refusal_gives_its_reason_and_no_card_away() {
    let said = play(Draw::Three, "D W1 2 F1 C7 6 C1 W2 1 C1 C1 0 C2 w1 C1 D 1 C2");
    let answers: Vec<_> = said.lines().skip(2 * 13).collect();
    let expected = [
        "Invalid move. Try again. A♣ is covered",
        "Invalid move. Try again. That card is face down",
        "Invalid move. Try again. There is no such waste",
        "Invalid move. Try again. There is no such card",
        "\"w1\" is not a pile: pile letters are capitals",
        "\"D\" is not a",
        "Invalid move. Try again. Q♥ can't go on 10♠",
        "Game quit prematurely.",
    ];
    assert_eq!(answers.len(), expected.len(), "{said}");
    assert!(answers.iter().zip(expected).all(|(line, start)| line.starts_with(start)), "{said}");
}

#[test]
fn a_win_ends_the_game() {
    let mut setup = Setup::default();
    let piles = (0..4).map(Pile::Foundation).chain([Pile::Stock]);
    for (pile, card) in piles.zip(crate::cards("KH KD KC QS KS")) {
        setup.place(pile, card);
    }
    let mut game = Klondike::set_up(Draw::One, Passes::Unlimited, setup).unwrap();
    let mut output = Vec::new();
    let ending = cascades::play(&mut Dialogue::new(&b"D W1 1 F4"[..], &mut output), &mut game);
    assert_eq!(ending.unwrap(), Ending::Won);
    assert!(output.ends_with(b"Stock: 0\nGame over.\n"));
}
