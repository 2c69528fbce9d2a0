use std::io::BufRead;

use cardroom_cards::Quoted;
use cardroom_delight::{IdiotsDelight, IllegalMove, Move};

use crate::{
    Error, Words,
    stacks::{Typed, stack},
};

/// What the player asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Command {
    /// `D`, or `S` or `R` with stacks.
    Named(Move),
    /// A bare `S`.
    FirstLowCard,
    /// A bare `R`.
    FirstPair,
    /// `S` or `R` with a number that no stack has. It is well formed, and the game refuses it.
    NoSuchStack,
}

/// Words that are no command.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a command: those are D, S, R and Q, or S3 and R13 to choose.", Quoted(.0))]
pub struct BadCommand(String);

impl Command {
    /// Reads the command that starts with `word`, and any stack numbers after it on its line.
    /// The outer error ends the game; the inner one is the player's to put right.
    pub fn read(
        word: &str,
        words: &mut Words<impl BufRead>,
    ) -> Result<Result<Self, BadCommand>, Error> {
        let Typed { text: typed, letter, numbers } = Typed::read(word, words, &['R'])?;
        let named = |mv: Option<Move>| mv.map_or(Self::NoSuchStack, Self::Named);
        Ok(Ok(match (letter, &numbers[..]) {
            (Some('D'), []) => Self::Named(Move::Deal),
            (Some('S'), []) => Self::FirstLowCard,
            (Some('R'), []) => Self::FirstPair,
            (Some('S'), &[Some(number)]) => named(stack(number).map(Move::RemoveLow)),
            (Some('R'), &[Some(one), Some(other)]) => {
                named(stack(one).zip(stack(other)).map(|(one, other)| Move::RemovePair(one, other)))
            }
            _ => return Ok(Err(BadCommand(typed))),
        }))
    }

    /// The move that this asks for in `game`, which may still refuse it.
    pub fn to_move(self, game: &IdiotsDelight) -> Result<Move, IllegalMove> {
        match self {
            Self::Named(mv) => Ok(mv),
            Self::FirstLowCard => game.first_low_card(),
            Self::FirstPair => game.first_pair(),
            Self::NoSuchStack => Err(IllegalMove::NoSuchStack),
        }
    }
}
