//! Moves as they are written: FreeCell's standard notation, with a stock and a waste added.

use std::fmt::{self, Write};

use cardroom_cards::{Card, Suit};

use crate::{Carrying, Game, Hand, IllegalMove, Move, Pile, Role, Target, View};

/// By role, the characters that its first piles have of their own.
const KEYS: [&str; Role::ALL.len()] = ["", "w", "", "abcde", "1234567890", ""];

/// A move as it is written, such as `5a`, `ah`, `26v4`, `[C11]a`, `D`, `w3` or `hS3`.
///
/// It means a [`Move`] only against a position: see [`resolve`](Self::resolve).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notation(Option<Carry>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Carry {
    from: Source,
    /// Home, when there is no pile.
    to: Option<Pile>,
    count: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Source {
    Pile(Pile),
    Home(Suit),
}

/// What goes to an empty cascade when any number of cards could, and no length is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unmarked {
    /// As in standard notation.
    OneCard,
    /// As many as the rules allow.
    LongestRun,
}

impl Notation {
    /// How to write a deal or a carry that is legal in `game`.
    #[inline(always)]
    pub fn of<G: Game + ?Sized>(game: &G, mv: Move) -> Self {
        let Move::Carry { from, to, count } = mv else { return Self(None) };
        let view = game.view();
        // A card may have two foundations to go on, but `h` can only mean the first.
        let goes_home = to.role() == Role::Foundation && is_first_home(from, to, view);
        let from = suit_of_only(from, view).map_or(Source::Pile(from), Source::Home);
        let has_a_length = count > 1 && view.is_empty(to) && marks_lengths(game);
        Self(Some(Carry {
            from,
            to: (!goes_home).then_some(to),
            count: has_a_length.then_some(count),
        }))
    }

    /// Reads a word, in either case. Only the sorts of pile that `game` has are known by a letter.
    pub fn read<G: Game + ?Sized>(game: &G, word: &str) -> Result<Self, IllegalMove> {
        let view = game.view();
        let advice = if view.uses(Role::Waste) {
            "write D, or a source and a destination, as in w3, 13, 1h or hS3"
        } else if view.uses(Role::Stock) {
            "write D, or a source and a destination, as in 13 or 13v4"
        } else {
            "write a source and a destination, as in 5a, ah or 26v4"
        };
        let notation = match &*word.to_ascii_lowercase() {
            "d" if view.uses(Role::Stock) => Some(Self(None)),
            word => read_carry(game, word).map(|carry| Self(Some(carry))),
        };
        notation.ok_or_else(|| IllegalMove::NotAMove { word: word.to_owned(), advice })
    }

    /// The legal move that this stands for.
    pub fn resolve<G: Game + ?Sized>(
        self,
        game: &G,
        unmarked: Unmarked,
    ) -> Result<Move, IllegalMove> {
        let Some(Carry { from, to, count }) = self.0 else {
            return game.check(Move::Deal).map(|()| Move::Deal);
        };
        let from = match from {
            Source::Pile(pile) => pile,
            Source::Home(suit) => {
                game.view().foundations_of(suit).next().ok_or(IllegalMove::NoneHome(suit))?
            }
        };
        let unmarked = (unmarked == Unmarked::OneCard && marks_lengths(game)).then_some(1);
        let hand = Hand { count: count.or(unmarked), ..Hand::of(from) };
        let inferred = game.infer(hand, to.map_or(Target::Home, Target::Pile))?;
        let count = count.unwrap_or(inferred.carried());
        let written = Move::Carry { from, to: inferred.destination(), count };
        game.check(written).map(|()| written)
    }

    /// Displays it without the cost of `write!`, which `solve` would feel.
    #[inline(always)]
    pub(crate) fn write(self, f: &mut impl Write) -> fmt::Result {
        let Some(Carry { from, to, count }) = self.0 else { return f.write_char('D') };
        match from {
            Source::Pile(pile) => write_pile(pile, f)?,
            Source::Home(suit) => write!(f, "h{suit:#}")?,
        }
        match to {
            Some(pile) => write_pile(pile, f)?,
            None => f.write_char('h')?,
        }
        count.map_or(Ok(()), |count| write!(f, "v{count:x}"))
    }

    /// The pile that a character stands for, if a game with this view has piles of its sort.
    pub fn pile_of_key(key: char, view: View) -> Option<Pile> {
        let mut roles = Role::ALL.into_iter().filter(|&role| view.uses(role));
        roles.find_map(|role| role.pile(KEYS[role as usize].find(key)?))
    }
}

/// Whether a run to an empty cascade has its length written. Standard notation does so wherever
/// free space limits a run, even if only a king's can go.
fn marks_lengths<G: Game + ?Sized>(game: &G) -> bool {
    let building = game.building();
    building.has_lengths() || building.carrying == Carrying::RunsWithRoom
}

/// Whether no foundation before `to` would take the top of `from`, which `to` takes.
#[inline(always)]
fn is_first_home(from: Pile, to: Pile, view: View) -> bool {
    let is_the_only_one = !view.is_empty(to) && view.count(Role::Foundation) == Suit::ALL.len();
    is_the_only_one || view.top(from).and_then(|top| view.home_for(top)) == Some(to)
}

/// The suit of a pile that is the only foundation of that suit.
#[inline]
fn suit_of_only(pile: Pile, view: View) -> Option<Suit> {
    let Pile::Foundation(_) = pile else { return None };
    view.top(pile).map(Card::suit).filter(|&suit| view.foundations_of(suit).eq([pile]))
}

fn read_carry<G: Game + ?Sized>(game: &G, word: &str) -> Option<Carry> {
    let view = game.view();
    let (from, rest) = match word.strip_prefix('h').filter(|_| game.building().returns_from_home) {
        Some(rest) => {
            let mut chars = rest.chars();
            (Source::Home(Suit::from_char(chars.next()?)?), chars.as_str())
        }
        None => split_pile(word, view).map(|(pile, rest)| (Source::Pile(pile), rest))?,
    };
    let (to, rest) = match rest.strip_prefix('h') {
        Some(rest) => (None, rest),
        None => split_pile(rest, view).map(|(pile, rest)| (Some(pile), rest))?,
    };
    let count = match rest {
        "" => None,
        _ => Some(usize::from_str_radix(rest.strip_prefix('v')?, 16).ok()?),
    };
    (to != Some(Pile::Waste)).then_some(Carry { from, to, count })
}

fn split_pile<'a>(text: &'a str, view: View) -> Option<(Pile, &'a str)> {
    let mut chars = text.chars();
    match chars.next()? {
        '[' => {
            let letter = chars.next()?.to_ascii_uppercase();
            let role = Role::ALL.into_iter().find(|role| role.letter() == Some(letter))?;
            let (number, rest) = chars.as_str().split_once(']')?;
            Some((role.pile(number.parse::<usize>().ok()?.checked_sub(1)?)?, rest))
        }
        key => Some((Notation::pile_of_key(key, view)?, chars.as_str())),
    }
}

#[inline(always)]
fn write_pile(pile: Pile, f: &mut impl Write) -> fmt::Result {
    match KEYS[pile.role() as usize].as_bytes().get(pile.index()) {
        Some(&key) => f.write_char(key.into()),
        None => write!(f, "[{pile}]"),
    }
}

impl fmt::Display for Notation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write(f)
    }
}
