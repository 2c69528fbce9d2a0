//! Klondike positions.

use cardroom_klondike::{Draw, Klondike};

use crate::{files::Text, games::klondike::board::read_file, play::Start};

pub const DRAWS: [Draw; 2] = [Draw::One, Draw::Three];

pub fn board(draw: Draw, lines: &str) -> Klondike {
    read_file(&Text::new("board", lines), draw).unwrap()
}

pub fn deal(draw: Draw, number: u64) -> Start<Klondike> {
    Start::numbered(draw, number.try_into().unwrap())
}
