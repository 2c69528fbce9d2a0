//! Klondike positions.

use crate::{
    files::{Fit, Text, read_board},
    games::KLONDIKE,
    play::{Options, Position, Start},
};

pub fn drawing(cards: i64) -> Options {
    KLONDIKE.standard().with(&KLONDIKE.options[0], cards).unwrap()
}

pub fn board(draw: i64, lines: &str) -> Position {
    read_board(&Text::new("board", lines), Fit::new(drawing(draw), |_| true)).unwrap().position
}

pub fn deal(draw: i64, number: u64) -> Start {
    Start::numbered(drawing(draw), number.try_into().unwrap())
}
