use super::board;
use crate::{
    games::SPIDER,
    play::{Options, Position, Start},
};

/// Two runs to make, with twins on top: tens in cascades 1 and 2, and nines in 3 and 4.
pub const TWINS: &str =
    "KS QS JS TS\nKS QS JS TS\n9S\n<AS> 9S\n8S 7S 6S 5S 4S 3S 2S\n8S 7S 6S 5S 4S 3S 2S AS";

pub fn suits(count: i64) -> Options {
    SPIDER.standard().with(&SPIDER.options[0], count).unwrap()
}

pub fn deal(count: i64, number: u64) -> Start {
    Start::numbered(suits(count), number.try_into().unwrap())
}

pub fn twins() -> Position {
    board(suits(1), TWINS)
}
