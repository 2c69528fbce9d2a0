//! Games whose cards lie in rows.

use cardroom_cards::{Card, Deck};

use crate::play::{Autoplay, History, Kind, Start};

/// A deal with some cards at some places of the deck, counted from 0, and the others in order.
pub fn with_cards_at(kind: Kind, placed: &[(usize, &str)]) -> Start {
    let placed = Vec::from_iter(placed.iter().map(|&(at, word)| (at, word.parse().unwrap())));
    let mut others = Card::all().filter(|&card| placed.iter().all(|&(_, it)| it != card));
    let card_at = |place| placed.iter().find(|&&(at, _)| at == place).map(|&(_, card)| card);
    let cards = (0..52).map(|place| card_at(place).or_else(|| others.next()).unwrap());
    Start::from_deck(kind.standard(), Deck::from_cards(cards).unwrap()).unwrap()
}

pub fn played(start: Start, moves: &str) -> History {
    let mut history = History::new(start.position);
    for word in moves.split_whitespace() {
        history.play(&[history.position().read_move(word).unwrap()], Autoplay::On).unwrap();
    }
    history
}
