use std::{fmt, str::FromStr};

use cardroom_cards::Quoted;

use crate::Stack;

/// A move. It is written `D`, `S3` or `R13`, and read in either case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Deal a card onto each stack.
    Deal,
    /// Discard this stack's top, because a higher card of its suit is showing.
    RemoveLow(Stack),
    /// Discard these stacks' tops, because they have the same rank.
    RemovePair(Stack, Stack),
}

impl Move {
    /// The stacks whose tops the move discards.
    pub fn discarding(self) -> impl Iterator<Item = Stack> {
        let stacks = match self {
            Self::Deal => [None, None],
            Self::RemoveLow(stack) => [Some(stack), None],
            Self::RemovePair(one, other) => [Some(one), Some(other)],
        };
        stacks.into_iter().flatten()
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Deal => f.write_str("D"),
            Self::RemoveLow(stack) => write!(f, "S{stack}"),
            Self::RemovePair(one, other) => write!(f, "R{one}{other}"),
        }
    }
}

/// A word that is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a move: write D, S and a stack, or R and two stacks, as in S3 or R13", Quoted(.0))]
pub struct ParseMoveError(String);

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let mut chars = word.chars();
        let letter = chars.next().map(|letter| letter.to_ascii_uppercase());
        let stacks: Option<Vec<Stack>> = chars.map(Stack::from_digit).collect();
        match (letter, stacks.as_deref()) {
            (Some('D'), Some([])) => Ok(Self::Deal),
            (Some('S'), Some(&[stack])) => Ok(Self::RemoveLow(stack)),
            (Some('R'), Some(&[one, other])) => Ok(Self::RemovePair(one, other)),
            _ => Err(ParseMoveError(word.to_owned())),
        }
    }
}
