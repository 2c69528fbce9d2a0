//! The rules of Aces Up, on short decks.

use cardroom_aces_up::AcesUp;
use cardroom_cards::Deck;
use cardroom_delight::stacks::{notation, tops};
use cardroom_table::{Game, Status};

fn after(deck: &str, moves: &str) -> Result<AcesUp, String> {
    let cards = deck.split_whitespace().map(|word| word.parse().unwrap());
    let mut game = AcesUp::new(&Deck::from_cards(cards).unwrap()).unwrap();
    for word in moves.split_whitespace() {
        let mv = game.read_move(word).unwrap();
        assert_eq!(game.legal_moves().contains(&mv), game.check(mv).is_ok());
        assert_eq!(notation(mv), word.to_uppercase());
        game.play(mv).map_err(|refusal| refusal.to_string())?;
    }
    Ok(game)
}

#[test]
fn each_refusal_teaches_its_rule() {
    for (moves, reason) in [
        ("D", "Discard K♠ first: there is no deal while a card can go."),
        ("S1", "A♠ can't go: aces are high, and stay to the end."),
        ("S3", "3♥ can't go: no higher card of its suit is showing."),
        ("M13", "A♠ can't go on 3♥: a card moves only to an empty stack."),
        ("M11", "A♠ is already there."),
        ("S2 M21", "Stack 2 is empty."),
        ("S2 D S4 D", "The deck is empty."),
    ] {
        assert_eq!(after("AS KS 3H 4D  AH AD AC 5C", moves).unwrap_err(), reason);
    }
}

#[test]
fn a_lone_card_may_move_and_a_gap_may_be_left() {
    let game = after("AS KS 3H 4D  AH AD AC 5C", "s2 m12 d").unwrap();
    assert_eq!(tops(game.view()), "AH, AD, AC, 5C,");
}

#[test]
fn it_is_won_when_the_deck_is_empty_and_only_aces_are_left() {
    let status = |moves| after("AS 2S 3S 4S  5H AH AD AC", moves).unwrap().status();
    let statuses = ["S2 S3 S4", "S2 S3 S4 D", "S2 S3 S4 D S1"].map(status);
    assert_eq!(statuses, [Status::Playing, Status::Playing, Status::Won]);
}

#[test]
fn it_is_lost_only_when_no_move_leads_to_a_discard() {
    let status = |deck| after(deck, "S4 D S4").unwrap().status();
    assert_eq!(status("3C 4D AS 2S  AH AC 5D 2D"), Status::Playing, "moving A♥ uncovers a club");
    assert_eq!(status("3H 4C AS 2S  AH AC 5D 2D"), Status::Playing, "moving A♥ uncovers a heart");
    assert_eq!(after("3H 4C 5S 2D", "").unwrap().status(), Status::OutOfMoves);
    assert_eq!(after("3H 4C 5S 2S", "S4").unwrap().status(), Status::OutOfMoves);
}
