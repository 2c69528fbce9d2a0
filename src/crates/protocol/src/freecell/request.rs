use std::str::FromStr;

use cardroom_cards::{Quoted, either};
use cardroom_table::{Move, Pile, Role, View};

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
    /// Not a pile, which has one of these letters.
    #[error("{} is not a pile: that is {letters} and a number, as in C1.", Quoted(.0), letters = .1)]
    Pile(String, String),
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
    pub fn count_in(self, pile: Pile, view: View) -> usize {
        view.count_listed(pile).saturating_sub(from_zero(self.0))
    }
}

impl Request {
    /// The move that this asks for on a table, whose rules may still refuse it.
    pub fn to_move(self, view: View) -> Move {
        let from = self.from.into();
        Move::Carry { from, to: self.to.into(), count: self.index.count_in(from, view) }
    }
}

/// Which of these roles a pile's name has the letter of, and its number.
pub(crate) fn split_pile_name(word: &str, roles: &[Role]) -> Result<(Role, i64), BadWord> {
    let mut chars = word.chars();
    let letter = chars.next().unwrap_or_default();
    let role = roles.iter().find(|role| role.letter() == Some(letter.to_ascii_uppercase()));
    match role.zip(whole_number(chars.as_str())) {
        Some(_) if letter.is_lowercase() => Err(BadWord::LowerCase(word.to_owned())),
        Some((&role, number)) => Ok((role, number)),
        None => {
            let letters = either(roles.iter().filter_map(|role| role.letter()));
            Err(BadWord::Pile(word.to_owned(), letters))
        }
    }
}

impl FromStr for PileName {
    type Err = BadWord;

    fn from_str(word: &str) -> Result<Self, BadWord> {
        Ok(match split_pile_name(word, &[Role::Cascade, Role::Open, Role::Foundation])? {
            (Role::Cascade, number) => Self::Cascade(number),
            (Role::Open, number) => Self::Open(number),
            (_, number) => Self::Foundation(number),
        })
    }
}

impl FromStr for CardIndex {
    type Err = BadWord;

    fn from_str(word: &str) -> Result<Self, BadWord> {
        whole_number(word).map(Self).ok_or_else(|| BadWord::Index(word.to_owned()))
    }
}
