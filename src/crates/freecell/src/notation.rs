use std::{
    fmt::{self, Write},
    str::FromStr,
};

use cardroom_cards::{Game, Quoted};

use crate::{FreeCell, IllegalMove, Length, Move, Pile, Target};

/// A move in standard notation, such as `5a`, `ah`, `26v4` or `[C11]a`.
///
/// It means a [`Move`] only against a position: see [`resolve`](Self::resolve).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Notation {
    from: Pile,
    /// Home, when there is no pile.
    to: Option<Pile>,
    count: Option<usize>,
}

impl Notation {
    /// How to write a move that is legal in `game`.
    pub fn of(game: &FreeCell, Move { from, to, count }: Move) -> Self {
        let is_empty = game.pile(to).is_empty();
        // An ace may start any empty foundation, but `h` can only mean the first.
        let goes_home = matches!(to, Pile::Foundation(_))
            && (!is_empty || game.first_empty_foundation() == Some(to));
        let is_ambiguous = count > 1 && is_empty;
        Self { from, to: (!goes_home).then_some(to), count: is_ambiguous.then_some(count) }
    }

    /// The legal move that this stands for. `unmarked` is how many cards go to an empty cascade
    /// when no length is written: exactly one in standard notation.
    pub fn resolve(self, game: &FreeCell, unmarked: Length) -> Result<Move, IllegalMove> {
        let target = self.to.map_or(Target::Home, Target::Pile);
        let inferred =
            game.infer(self.from, target, self.count.map_or(unmarked, Length::Exactly))?;
        match self.count {
            Some(count) => game.check(Move { count, ..inferred }).map(|()| inferred),
            None => Ok(inferred),
        }
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for pile in [Some(self.from), self.to] {
            match pile.map(|pile| pile.key().ok_or(pile)) {
                Some(Ok(key)) => f.write_char(key)?,
                Some(Err(pile)) => write!(f, "[{pile}]")?,
                None => f.write_char('h')?,
            }
        }
        self.count.map_or(Ok(()), |count| write!(f, "v{count:x}"))
    }
}

/// A word that is not a move in standard notation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a move: write a source and a destination, as in 5a, ah or 26v4", Quoted(.0))]
pub struct ParseNotationError(String);

impl FromStr for Notation {
    type Err = ParseNotationError;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        parse(&word.to_ascii_lowercase()).ok_or_else(|| ParseNotationError(word.to_owned()))
    }
}

fn parse(word: &str) -> Option<Notation> {
    let (from, rest) = split_pile(word)?;
    let (to, rest) = match rest.strip_prefix('h') {
        Some(rest) => (None, rest),
        None => split_pile(rest).map(|(pile, rest)| (Some(pile), rest))?,
    };
    let count = match rest {
        "" => None,
        _ => Some(usize::from_str_radix(rest.strip_prefix('v')?, 16).ok()?),
    };
    Some(Notation { from, to, count })
}

fn split_pile(text: &str) -> Option<(Pile, &str)> {
    let mut chars = text.chars();
    match chars.next()? {
        '[' => {
            let kind = match chars.next()? {
                'c' => Pile::Cascade,
                'o' => Pile::Open,
                'f' => Pile::Foundation,
                _ => return None,
            };
            let (number, rest) = chars.as_str().split_once(']')?;
            Some((kind(number.parse::<usize>().ok()?.checked_sub(1)?), rest))
        }
        key => Some((Pile::from_key(key)?, chars.as_str())),
    }
}
