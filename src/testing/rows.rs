//! Games whose cards lie in rows.

use cardroom_cards::{Card, Deck};
use cardroom_solver::Cancel;

use super::start;
use crate::{
    coach::{Line, NoLine},
    play::{Autoplay, History, Kind, Position, Start, wording::around_cards},
};

/// A deal with some cards at some places of the deck, counted from 0, and the others in order.
pub fn with_cards_at(kind: Kind, placed: &[(usize, &str)]) -> Start {
    let placed = Vec::from_iter(placed.iter().map(|&(at, word)| (at, word.parse().unwrap())));
    let mut others = Card::all().filter(|&card| placed.iter().all(|&(_, it)| it != card));
    let card_at = |place| placed.iter().find(|&&(at, _)| at == place).map(|&(_, card)| card);
    let cards = (0..52).map(|place| card_at(place).or_else(|| others.next()).unwrap());
    Start::from_deck(kind.standard(), Deck::from_cards(cards).unwrap()).unwrap()
}

pub fn played(start: Start, moves: &str) -> History {
    super::played(start.position, moves, Autoplay::On)
}

/// Its move, and then its reason.
pub fn hint(position: &Position) -> Result<String, NoLine> {
    let line = Line::of(position, Autoplay::On, &Cancel::default())?;
    let hint = line.at(position).unwrap();
    Ok(format!("{}: {}", position.notation(hint.mv), hint.reason.text))
}

pub fn assert_no_hint_names_an_unseen_card(kind: Kind) {
    for deal in 1..=20 {
        let mut position = start(kind, deal).position;
        while let Ok(line) = Line::of(&position, Autoplay::On, &Cancel::default()) {
            let unseen = position.view().unseen();
            for hint in line.into_hints() {
                let mut named = around_cards(&hint.reason.text).filter_map(|(_, card)| card);
                assert!(named.all(|card| !unseen.contains(&card)), "{deal}: {hint:?}");
                position = position.after(hint.mv);
            }
        }
    }
}
