//! The collection of short decks, dealt face up.

use cardroom_cards::{Card, Deck};
use cardroom_delight::IdiotsDelight;

use super::{DELIGHT, ways_out::CardsLeft};
use crate::play::{Collection, Goal, Position, Theme};

pub const THE_PAIR: Theme = Theme {
    name: "the pair, not the suit",
    idea: "a card that could go by suit is needed in a pair",
};
pub const THE_SUIT: Theme =
    Theme { name: "the suit, not the pair", idea: "a card with a partner showing must go by suit" };
pub const SAVE_THE_PAIR: Theme =
    Theme { name: "save the pair", idea: "a pair has to be left on the table at a deal" };
pub const KEEP_THE_LOW_CARD: Theme =
    Theme { name: "keep the low card", idea: "a card that could go by suit has to outlast a deal" };
pub const USE_IT_FIRST: Theme =
    Theme { name: "use it first", idea: "a card that can go must first remove a lower one" };

pub const PUZZLES: Collection = Collection {
    lines: include_str!("../../../assets/puzzles/delight.txt"),
    dailies: 250,
    themes: &[&THE_PAIR, &KEEP_THE_LOW_CARD, &SAVE_THE_PAIR, &THE_SUIT, &USE_IT_FIRST],
    goal: Goal::Safety,
    task: "Discard every card. The deals to come are face up.",
    position: read,
    appeal,
};

/// The deck in dealing order.
fn read(written: &str) -> Option<Position> {
    face_up(written.split(' ').map(|card| card.parse().ok()).collect::<Option<_>>()?)
}

pub fn face_up(cards: Vec<Card>) -> Option<Position> {
    let deck = Deck::from_cards(cards).ok()?;
    Some(Position::new(DELIGHT.standard(), IdiotsDelight::face_up(&deck).ok()?))
}

/// A card with nothing left that could remove it is plain to see.
pub fn appeal(game: &Position) -> f32 {
    let stranded = CardsLeft::of(game.view()).count_with_no_remover();
    -(game.cards_left() as f32) - 3.0 * stranded as f32
}
