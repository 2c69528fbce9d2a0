use std::{fmt, str::FromStr};

use cardroom_cards::{Game, Quoted, Suit};

use crate::{IllegalMove, Klondike, Move, Pile, Target};

/// A move as it is written: `D`, `w3`, `wh`, `13`, `1h` or `hS3`. An ace that starts another
/// foundation than the first empty one names it, as in `1[F3]`.
///
/// It means a [`Move`] only against a position: see [`resolve`](Self::resolve).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Notation(Option<(Source, Target)>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Source {
    Pile(Pile),
    Home(Suit),
}

impl Notation {
    /// How to write a move that is legal in `game`.
    pub fn of(game: &Klondike, mv: Move) -> Self {
        let Move::Carry { from, to, .. } = mv else { return Self(None) };
        let source = match (from, game.top(from)) {
            (Pile::Foundation(_), Some(top)) => Source::Home(top.suit()),
            _ => Source::Pile(from),
        };
        let goes_home = game.infer(from, Target::Home) == Ok(mv);
        Self(Some((source, if goes_home { Target::Home } else { Target::Pile(to) })))
    }

    /// The legal move that this stands for.
    pub fn resolve(self, game: &Klondike) -> Result<Move, IllegalMove> {
        match self.0 {
            None => game.check(Move::Draw).map(|()| Move::Draw),
            Some((Source::Pile(from), target)) => game.infer(from, target),
            Some((Source::Home(suit), target)) => {
                game.infer(game.foundation_of(suit).ok_or(IllegalMove::NoneHome(suit))?, target)
            }
        }
    }
}

fn write_pile(pile: Pile, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    match pile {
        Pile::Waste => f.write_str("w"),
        Pile::Cascade(index) => write!(f, "{}", index.saturating_add(1)),
        _ => write!(f, "[{pile}]"),
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some((source, target)) = self.0 else { return f.write_str("D") };
        match source {
            Source::Pile(pile) => write_pile(pile, f)?,
            Source::Home(suit) => write!(f, "h{suit:#}")?,
        }
        match target {
            Target::Pile(pile) => write_pile(pile, f),
            Target::Home => f.write_str("h"),
        }
    }
}

/// A word that is not a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a move: write D, or a source and a destination, as in w3, 13, 1h or hS3", Quoted(.0))]
pub struct ParseNotationError(String);

impl FromStr for Notation {
    type Err = ParseNotationError;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let chars: Vec<_> = word.chars().map(|character| character.to_ascii_lowercase()).collect();
        parse(&chars).ok_or_else(|| ParseNotationError(word.to_owned()))
    }
}

fn parse(chars: &[char]) -> Option<Notation> {
    let index = |digit: char| (digit.to_digit(10)? as usize).checked_sub(1);
    let (source, rest) = match *chars {
        ['d'] => return Some(Notation(None)),
        ['w', ref rest @ ..] => (Source::Pile(Pile::Waste), rest),
        ['h', suit, ref rest @ ..] => (Source::Home(Suit::from_char(suit)?), rest),
        [digit, ref rest @ ..] => (Source::Pile(Pile::Cascade(index(digit)?)), rest),
        [] => return None,
    };
    let target = match *rest {
        ['h'] => Target::Home,
        [digit] => Target::Pile(Pile::Cascade(index(digit)?)),
        ['[', 'f', digit, ']'] => Target::Pile(Pile::Foundation(index(digit)?)),
        _ => return None,
    };
    Some(Notation(Some((source, target))))
}
