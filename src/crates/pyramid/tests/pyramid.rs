//! The rules by example.

use cardroom_cards::Deck;
use cardroom_pyramid::Pyramid;
use cardroom_table::{Game, IllegalMove, Move, Pile, Status};

/// Its last row is 3♦ 8♣ Q♠ 2♥ 8♥ 5♣ 10♣, and its stock starts A♦ K♠ J♠ Q♣.
fn after(moves: &str) -> Result<Pyramid, IllegalMove> {
    let mut game = Pyramid::deal(&Deck::numbered(253.try_into().unwrap())).unwrap();
    for word in moves.split_whitespace() {
        game.play(game.read_move(word)?)?;
    }
    Ok(game)
}

fn refusal(moves: &str) -> String {
    after(moves).unwrap_err().to_string()
}

#[test]
fn a_pair_is_the_same_in_either_order_and_any_spelling() {
    assert_eq!(after("3D+TC"), after("10♣+3d"));
    assert_eq!(after("3D+TC").unwrap().view().cards_left(), 26);
}

#[test]
fn only_free_cards_that_make_thirteen_go() {
    assert_eq!(refusal("3D+8C"), "3♦ and 8♣ make 11, and a pair must make 13.");
    assert_eq!(refusal("3D+3D"), "3♦ can't pair with itself.");
    assert_eq!(refusal("QS"), "Q♠ can't go alone: it makes 13 with any ace.");
    assert_eq!(refusal("3D+TC AH+QS"), "A♥ is covered: the cards on it must go first.");
    assert_eq!(refusal("KD"), "K♦ is covered: the cards on it must go first.");
    assert_eq!(refusal("KS"), "K♠ has not turned up yet.");
}

#[test]
fn the_tops_of_the_stock_and_the_waste_play_with_the_pyramid_and_each_other() {
    for moves in ["AD+QS", "D AD+QS", "D KS JS+2H AD+QC"] {
        assert!(after(moves).is_ok(), "{moves}");
    }
    assert_eq!(refusal("D D AD+QS"), "A♦ is in the waste, under other cards.");
}

#[test]
fn the_waste_is_turned_over_twice_at_most() {
    let draws = |count| "D ".repeat(count);
    assert_eq!(after(&draws(25)).unwrap().view().top(Pile::Stock), "AD".parse().ok());
    assert_eq!(after(&draws(74)).unwrap().check(Move::Deal), Err(IllegalMove::NoPassLeft));
}

#[test]
fn it_is_lost_with_no_pair_and_no_draw_left() {
    let mut game = after(&"D ".repeat(74)).unwrap();
    assert_eq!(game.status(), Status::Playing);
    while let Some(&mv) = game.legal_moves().first() {
        game.play(mv).unwrap();
    }
    assert_eq!(game.status(), Status::OutOfMoves);
}

#[test]
fn a_deck_must_be_whole() {
    assert!(Pyramid::deal(&Deck::from_cards(Deck::new().cards().skip(1)).unwrap()).is_err());
}
