use std::str::FromStr;

use cardroom_cards::{Card, Quoted};
use cardroom_freecell::{FreeCell, Move, Pile};

use crate::words::{from_zero, whole_number};

/// A pile as it was typed. Its number counts from 1, and may be one that no table has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PileName {
    /// `F` and a number.
    Foundation(i64),
    /// `O` and a number.
    Open(i64),
    /// `C` and a number.
    Cascade(i64),
}

/// A card's place in its pile as it was typed. Card 1 is the deepest.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct CardIndex(pub i64);

/// The three words of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request {
    /// The pile that gives the cards.
    pub from: PileName,
    /// The deepest card to move.
    pub index: CardIndex,
    /// The pile that takes them.
    pub to: PileName,
}

/// A word that does not fit its place in a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum BadWord {
    /// Not a pile.
    #[error("{} is not a pile: that is C, O or F and a number, as in C1.", Quoted(.0))]
    Pile(String),
    /// A pile, but for its letter's case.
    #[error("{} is not a pile: pile letters are capitals, as in C1.", Quoted(.0))]
    LowerCase(String),
    /// Not a whole number.
    #[error("{} is not a whole number.", Quoted(.0))]
    Index(String),
}

impl From<PileName> for Pile {
    fn from(name: PileName) -> Self {
        match name {
            PileName::Foundation(number) => Self::Foundation(from_zero(number)),
            PileName::Open(number) => Self::Open(from_zero(number)),
            PileName::Cascade(number) => Self::Cascade(from_zero(number)),
        }
    }
}

impl CardIndex {
    /// How many cards there are from this one to the top of a pile: none, if it has no such card.
    pub fn count_in(self, pile: &[Card]) -> usize {
        pile.len().saturating_sub(from_zero(self.0))
    }
}

impl Request {
    /// The move that this asks for in `game`, which may still refuse it.
    pub fn to_move(self, game: &FreeCell) -> Move {
        let from = self.from.into();
        Move { from, to: self.to.into(), count: self.index.count_in(game.pile(from)) }
    }
}

impl FromStr for PileName {
    type Err = BadWord;

    fn from_str(word: &str) -> Result<Self, BadWord> {
        let mut chars = word.chars();
        match (chars.next(), whole_number(chars.as_str())) {
            (Some('F'), Some(number)) => Ok(Self::Foundation(number)),
            (Some('O'), Some(number)) => Ok(Self::Open(number)),
            (Some('C'), Some(number)) => Ok(Self::Cascade(number)),
            (Some('f' | 'o' | 'c'), Some(_)) => Err(BadWord::LowerCase(word.to_owned())),
            _ => Err(BadWord::Pile(word.to_owned())),
        }
    }
}

impl FromStr for CardIndex {
    type Err = BadWord;

    fn from_str(word: &str) -> Result<Self, BadWord> {
        whole_number(word).map(Self).ok_or_else(|| BadWord::Index(word.to_owned()))
    }
}
