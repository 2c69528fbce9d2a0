//! The rules by example.

use cardroom_cards::Deck;
use cardroom_table::{Game, IllegalMove, Move, Pile};
use cardroom_tripeaks::TriPeaks;

/// Its last row is 9♦ Q♦ J♠ A♠ A♥ 3♣ 4♣ 5♣ 10♠ Q♥, its waste 4♥, and its stock starts A♣.
fn after(moves: &str) -> Result<TriPeaks, IllegalMove> {
    let mut game = TriPeaks::deal(&Deck::numbered(1.try_into().unwrap())).unwrap();
    for word in moves.split_whitespace() {
        game.play(game.read_move(word)?)?;
    }
    Ok(game)
}

fn refusal(moves: &str) -> String {
    after(moves).unwrap_err().to_string()
}

#[test]
fn the_twenty_ninth_card_starts_the_waste() {
    let game = after("").unwrap();
    assert_eq!(game.top().to_string(), "4♥");
    assert_eq!((game.view().size(Pile::Stock), game.view().count_face_down()), (23, 18));
}

#[test]
fn a_card_goes_on_the_next_rank_up_or_down_and_kings_meet_aces() {
    assert_eq!(after("5C 4C 3C D KH AH").unwrap().view().cards_left(), 23);
    assert_eq!(refusal("4C"), "4♣ can't go on 4♥, which takes any three or five.");
}

#[test]
fn a_card_turns_up_when_both_that_lie_on_it_have_gone() {
    assert_eq!(refusal("5C 3H"), "3♥ has not turned up yet.");
    assert!(after("5C 4C 3H").is_ok());
}

#[test]
fn nothing_leaves_the_waste_and_there_are_no_pairs() {
    assert_eq!(refusal("4H"), "4♥ is on the waste, and a card never leaves it.");
    assert_eq!(refusal("5C+4C"), "A card goes only to the waste, and one at a time.");
}

#[test]
fn there_is_one_pass() {
    assert_eq!(after(&"D ".repeat(23)).unwrap().check(Move::Deal), Err(IllegalMove::NoPassLeft));
}
