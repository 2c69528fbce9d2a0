//! A game's numbered puzzles.

use std::{
    fmt,
    num::{NonZero, ParseIntError},
    str::FromStr,
};

use cardroom_cards::DealNumber;
use jiff::civil::Date;

use super::{About, Kind, Position, Start, wording::capitalized};

/// Counts from 1, and names the same position in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PuzzleNumber(NonZero<usize>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a puzzle's number is a whole number from 1 up")]
pub struct BadPuzzleNumber;

impl PuzzleNumber {
    pub const fn get(self) -> usize {
        self.0.get()
    }

    /// The number this far on, unless that is below 1.
    pub fn moved(self, by: isize) -> Option<Self> {
        NonZero::new(self.get().checked_add_signed(by)?).map(Self)
    }
}

/// It may start with `#`, as a deal's number may.
impl FromStr for PuzzleNumber {
    type Err = BadPuzzleNumber;

    fn from_str(text: &str) -> Result<Self, BadPuzzleNumber> {
        text.strip_prefix('#').unwrap_or(text).parse().map(Self).map_err(|_| BadPuzzleNumber)
    }
}

impl fmt::Display for PuzzleNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How hard a puzzle is, or how strong a player. A player solves half the puzzles of their rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rating(pub u16);

impl Rating {
    /// No puzzle or player has more, in this release or another.
    pub const MAX: Self = Self(4000);
}

impl FromStr for Rating {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse().map(Self)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// An idea that is proved to be true of a puzzle.
#[derive(Debug, PartialEq, Eq)]
pub struct Theme {
    pub name: &'static str,
    /// The idea, to follow the name and a colon.
    pub idea: &'static str,
}

impl fmt::Display for Theme {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}.", capitalized(self.name), self.idea)
    }
}

const TASK_IN_THE_MIDDLE: &str = "Find the way out, and make room again. Most moves lose.";

/// How far a puzzle has to be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    /// Until no line of play can lose.
    Safety,
    /// Until the obvious moves win. It is for a game with too many lines to prove them all safe.
    PlainSailing,
    /// Until a tight place in the middle of a game is passed.
    WayOut,
}

impl Goal {
    /// Why a puzzle is solved though cards are left, in a sentence.
    pub const fn when_reached(self) -> &'static str {
        match self {
            Self::Safety => "No move can lose from here.",
            Self::PlainSailing => "The obvious moves win from here.",
            Self::WayOut => "There is room again, and no move loses.",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub number: PuzzleNumber,
    pub rating: Rating,
    pub goal: Goal,
    /// What there is to do, in a sentence.
    pub task: &'static str,
    /// At least one.
    pub themes: Vec<&'static Theme>,
    /// Its position as its game writes one, or a deal and the moves that lead there: `deal 7: 1a 52`.
    pub cards: &'static str,
}

impl Puzzle {
    fn deal_and_moves(&self) -> Option<(DealNumber, &'static str)> {
        let (number, moves) = self.cards.strip_prefix("deal ")?.split_once(": ")?;
        Some((number.parse().ok()?, moves))
    }

    /// The deal that it is from the middle of, if it is.
    pub fn deal(&self) -> Option<DealNumber> {
        self.deal_and_moves().map(|(number, _)| number)
    }

    /// In how many of two ways it is like another: by its goal, and by a theme.
    pub fn likeness_to(&self, other: &Self) -> u16 {
        let shares_a_theme = self.themes.iter().any(|theme| other.themes.contains(theme));
        u16::from(self.goal == other.goal) + u16::from(shares_a_theme)
    }
}

/// The puzzles that ship with a game.
#[derive(Debug)]
pub struct Collection {
    /// A line `number | rating | themes | cards` for each, in order. `;` parts the themes.
    pub lines: &'static str,
    /// How many of the first ones take turns as the daily puzzle. It must never change.
    pub dailies: u16,
    /// The most telling comes first.
    pub themes: &'static [&'static Theme],
    /// The goal and the task of each that is not from the middle of a deal.
    pub goal: Goal,
    pub task: &'static str,
    /// Reads a position as the lines write one.
    pub position: fn(&str) -> Option<Position>,
    pub appeal: Appeal,
}

/// How good a position looks at a glance, in cards cleared. The model players go by it.
pub type Appeal = fn(&Position) -> f32;

impl Collection {
    pub fn size(&self) -> usize {
        self.lines.lines().count()
    }

    pub fn all(&self) -> impl Iterator<Item = Puzzle> {
        self.lines.lines().map(|line| self.read(line).expect("the tests read every puzzle"))
    }

    pub fn get(&self, number: PuzzleNumber) -> Option<Puzzle> {
        self.read(self.lines.lines().nth(number.get() - 1)?)
    }

    /// The same for everyone, in every release. None comes again before all have had their turn.
    pub fn daily(&self, date: Date) -> PuzzleNumber {
        /// A prime that divides no collection's count, and is long enough to mix the sorts.
        const STRIDE: i64 = 313;
        let days = date.duration_since(Date::ZERO).as_hours() / 24;
        let index = (days * STRIDE).rem_euclid(self.dailies.into());
        PuzzleNumber(NonZero::<usize>::MIN.saturating_add(index as usize))
    }

    fn read(&self, line: &'static str) -> Option<Puzzle> {
        let mut fields = line.split(" | ");
        let theme = |name| self.themes.iter().copied().find(|theme| theme.name == name);
        let puzzle = Puzzle {
            goal: self.goal,
            task: self.task,
            number: fields.next()?.parse().ok()?,
            rating: fields.next()?.parse().ok()?,
            themes: fields.next()?.split("; ").map(theme).collect::<Option<_>>()?,
            cards: fields.next()?,
        };
        Some(match puzzle.deal() {
            Some(_) => Puzzle { goal: Goal::WayOut, task: TASK_IN_THE_MIDDLE, ..puzzle },
            None => puzzle,
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoPuzzle {
    #[error("{0} has no numbered puzzles")]
    NoCollection(Kind),
    #[error("the puzzles of {0} run from 1 to {1}")]
    OutOfRange(Kind, usize),
    #[error("{0} hides cards, so a game of it may be lost by luck alone")]
    Luck(Kind),
    #[error("no mistake is waiting. Each lost game gives one, once it is over")]
    NoMistake,
    #[error("this is the only mistake that is waiting")]
    NoOtherMistake,
    #[error("no one move is proved to have lost this game")]
    NoLosingMove,
}

impl About {
    pub fn collection(&'static self) -> Result<&'static Collection, NoPuzzle> {
        self.puzzles.ok_or(NoPuzzle::NoCollection(self))
    }

    /// A puzzle, and its position.
    pub fn puzzle(&'static self, number: PuzzleNumber) -> Result<(Puzzle, Position), NoPuzzle> {
        let collection = self.collection()?;
        let out_of_range = || NoPuzzle::OutOfRange(self, collection.size());
        let puzzle = collection.get(number).ok_or_else(out_of_range)?;
        let position = match puzzle.deal_and_moves() {
            Some((deal, moves)) => Start::numbered(self.standard(), deal).played_on(moves),
            None => (collection.position)(puzzle.cards),
        };
        Ok((puzzle, position.expect("the tests read every puzzle")))
    }
}
