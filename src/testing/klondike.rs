//! Klondike positions.

use crate::{
    games::KLONDIKE,
    play::{Options, Position, Start},
};

pub fn drawing(cards: i64) -> Options {
    KLONDIKE.standard().with(&KLONDIKE.options[0], cards).unwrap()
}

pub fn board(draw: i64, lines: &str) -> Position {
    super::board(drawing(draw), lines)
}

pub fn deal(draw: i64, number: u64) -> Start {
    Start::numbered(drawing(draw), number.try_into().unwrap())
}
