//! Both controllers, driven from outside their crate.

use cardroom_cards::{Card, Deck};
use cardroom_delight::{IdiotsDelight, IllegalMove};
use cardroom_protocol::freecell::{Options, Rules};
use cardroom_protocol::{Ending, delight, freecell};

#[test]
fn freecell_deals_the_given_deck_and_makes_a_move() {
    let deck: Vec<Card> = Deck::new().cards().collect();
    let mut output = Vec::new();
    let mut controller = freecell::Controller::new("C1 7 O1 q".as_bytes(), &mut output);
    let ending = controller.play_game(&deck, &mut Rules::default(), Options::new(8, 4));

    assert_eq!(ending.unwrap(), Ending::Quit);
    let output = String::from_utf8(output).unwrap();
    assert!(output.contains("O1: 10♣") && output.ends_with("Game quit prematurely.\n"));
}

#[test]
fn idiots_delight_is_won_from_a_test_deck() {
    let deck =
        Deck::from_cards(["9H", "9C", "2S", "2D"].map(|card| card.parse().unwrap())).unwrap();
    let refusal = IdiotsDelight::new(deck.clone()).unwrap().remove_low_card();
    assert_eq!(refusal, Err(IllegalMove::NoSuitShowing));

    let mut output = Vec::new();
    let ending = delight::Controller::new("R R".as_bytes(), &mut output).play_game(deck);
    assert_eq!(ending.unwrap(), Ending::Won);
    assert!(output.ends_with(b"You win!\n"));
}
