use std::{fmt, str::FromStr};

use cardroom_cards::{Card, Quoted};
use cardroom_delight::Stack;

/// A move. It is written `D`, `S3` or `M13`, and read in either case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Deal a card onto each stack.
    Deal,
    /// Discard this stack's top, because a higher card of its suit is showing.
    Discard(Stack),
    /// Move the first stack's top to the second, which is empty.
    Shift(Stack, Stack),
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Deal => f.write_str("D"),
            Self::Discard(stack) => write!(f, "S{stack}"),
            Self::Shift(from, to) => write!(f, "M{from}{to}"),
        }
    }
}

/// A word that is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a move: write D, S and a stack, or M and two stacks, as in S3 or M13", Quoted(.0))]
pub struct ParseMoveError(String);

impl FromStr for Move {
    type Err = ParseMoveError;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let stacks: Option<Vec<_>> = word.chars().skip(1).map(Stack::from_digit).collect();
        match (word.chars().next(), stacks.as_deref()) {
            (Some('D' | 'd'), Some([])) => Ok(Self::Deal),
            (Some('S' | 's'), Some(&[stack])) => Ok(Self::Discard(stack)),
            (Some('M' | 'm'), Some(&[from, to])) => Ok(Self::Shift(from, to)),
            _ => Err(ParseMoveError(word.to_owned())),
        }
    }
}

/// The rule that a move breaks. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message explains its variant")]
pub enum IllegalMove {
    #[error("The deck is empty.")]
    EmptyDeck,
    #[error("Discard {0} first: there is no deal while a card can go.")]
    DiscardFirst(Card),
    #[error("There is no such stack: they are numbered 1 to 4.")]
    NoSuchStack,
    #[error("Stack {0} is empty.")]
    EmptyStack(Stack),
    #[error("{0} can't go: aces are high, and stay to the end.")]
    AceStays(Card),
    #[error("{0} can't go: no higher card of its suit is showing.")]
    NoHigherCard(Card),
    #[error("No two cards of the same suit are showing.")]
    NoSuitShowing,
    #[error("{0} can't go on {1}: a card moves only to an empty stack.")]
    NotAGap(Card, Card),
    #[error("A card moves only to an empty stack, and there is none.")]
    NoGap,
    #[error("In Aces Up pairs are not discarded: only the lower of two in a suit is.")]
    NoPairs,
}
