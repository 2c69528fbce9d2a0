//! The rules of Idiot's Delight, through the public interface.

use cardroom_cards::Deck;
use cardroom_delight::{IdiotsDelight, IllegalMove, STACKS, stacks::notation};
use cardroom_table::{Game, Hand, Move, Pile, Status, Target};

fn deck(words: &str) -> Deck {
    Deck::from_cards(words.split_whitespace().map(|word| word.parse().unwrap())).unwrap()
}

fn game(words: &str) -> IdiotsDelight {
    IdiotsDelight::new(deck(words)).unwrap()
}

#[test]
fn dealing_covers_each_stack_until_the_deck_is_empty() {
    let mut game = game("9H JC 8C 7H TH 2C 3C 4C");
    assert_eq!((game.to_string().as_str(), game.view().size(Pile::Stock)), ("9H, JC, 8C, 7H,", 4));
    game.deal().unwrap();
    assert_eq!((game.to_string().as_str(), game.view().size(Pile::Stock)), ("10H, 2C, 3C, 4C,", 0));
    assert_eq!(game.deal(), Err(IllegalMove::EmptyDeck));
}

#[test]
fn a_deck_must_deal_in_whole_rounds() {
    assert!(IdiotsDelight::new(deck("")).is_err());
    let error = IdiotsDelight::new(deck("AS 2S 3S 4S 5S")).unwrap_err();
    assert!(error.to_string().ends_with("it has 5"));
}

#[test]
fn unnamed_moves_take_the_first_match() {
    let mut lows = game("9H JC 8C 7H");
    lows.remove_low_card().unwrap();
    assert_eq!(lows.to_string(), "9H, JC, 8C, --,");
    let mut pairs = game("9H 8C 8D 9S");
    pairs.remove_pair().unwrap();
    assert_eq!(pairs.to_string(), "--, 8C, 8D, --,");
}

#[test]
fn aces_are_low() {
    let mut game = game("2H AH 5C 9D");
    game.remove_low_card().unwrap();
    assert_eq!(game.to_string(), "2H, --, 5C, 9D,");
}

#[test]
fn each_refusal_names_its_rule_and_cards() {
    let mut game = game("KH AH 5C 9D");
    game.remove_low_card().unwrap();
    let [one, two, three, _] = STACKS;
    for (result, reason) in [
        (game.remove_pair().map_err(Into::into), "No two cards of the same rank are showing."),
        (game.remove_low_card().map_err(Into::into), "No two cards of the same suit are showing."),
        (game.play(Move::Remove(one)), "K♥ can't go: no higher card of its suit is showing."),
        (game.play(Move::Remove(two)), "Stack 2 is empty."),
        (
            game.play(Move::RemovePair(one, one)),
            "K♥ can't pair with itself: name two different stacks.",
        ),
        (game.play(Move::RemovePair(one, three)), "K♥ and 5♣ are not a pair: their ranks differ."),
        (
            game.infer(Hand::of(one), Target::Pile(three)).map(drop),
            "K♥ and 5♣ share neither rank nor suit.",
        ),
        (
            game.obvious_move(Hand::of(three)).map(drop),
            "5♣ can't go: it needs a higher card of its suit, or another five.",
        ),
        (game.obvious_move(Hand::of(one)).map(drop), "K♥ can't go: it needs another king."),
    ] {
        assert_eq!(result.unwrap_err().to_string(), reason);
    }
}

#[test]
fn the_obvious_move_prefers_a_higher_card_to_a_partner() {
    let game = game("5H 5C 9H 2D");
    let obvious = |index: usize| notation(game.obvious_move(Hand::of(STACKS[index])).unwrap());
    assert_eq!([obvious(0), obvious(1)], ["S1", "R12"]);
}

#[test]
fn the_game_ends_only_once_the_deck_is_empty() {
    let mut won = game("2H 2C 3H 3C 4H 4C 5H 5C");
    for word in ["R12", "R34", "D", "R12", "r43"] {
        assert_eq!(won.status(), Status::Playing);
        won.play(won.read_move(word).unwrap()).unwrap();
    }
    assert_eq!(won.status(), Status::Won);

    let mut lost = game("2H 3C 4D 5S 6H 7C 8D 9S");
    assert_eq!(lost.status(), Status::Playing);
    lost.deal().unwrap();
    assert_eq!((lost.status(), lost.view().cards_left()), (Status::OutOfMoves, 8));
}

#[test]
fn notation_reads_back_and_refuses_other_words() {
    let game = game("5H 5C 9H 2D");
    for mv in expressible_moves() {
        assert_eq!(game.read_move(&notation(mv)), Ok(mv));
    }
    for word in ["", "S", "S5", "S12", "R1", "R15", "D1", "X", "♥"] {
        assert!(game.read_move(word).is_err(), "{word}");
    }
}

fn expressible_moves() -> Vec<Move> {
    let pairs = STACKS.map(|one| STACKS.map(|other| Move::RemovePair(one, other)));
    [pairs.as_flattened(), &STACKS.map(Move::Remove), &[Move::Deal]].concat()
}
