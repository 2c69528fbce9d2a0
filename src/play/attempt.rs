//! A try at a puzzle, and what names the puzzle.

use std::{fmt, str::FromStr};

use jiff::{Timestamp, civil::Date};

use super::{LessonNumber, PuzzleNumber, Rating, SaveName};

/// A move that is proved to have lost one of the player's own games.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Mistake {
    pub game: SaveName,
    /// How many moves came before it.
    pub made: usize,
}

impl fmt::Display for Mistake {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-after-{}", self.game, self.made)
    }
}

impl FromStr for Mistake {
    type Err = anyhow::Error;

    fn from_str(word: &str) -> anyhow::Result<Self> {
        let (game, made) = word.split_once("-after-").unwrap_or_default();
        Ok(Self { game: game.parse()?, made: made.parse()? })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleId {
    /// With its rating when it was tried. A later release may rate it otherwise.
    Numbered(PuzzleNumber, Rating),
    InStreak {
        number: PuzzleNumber,
        solved_before: usize,
    },
    Mistake(Mistake),
    /// It is logged only once it is finished.
    Lesson(LessonNumber),
    /// It is logged only once it is solved, beside the try at its number.
    Daily(Date),
}

impl PuzzleId {
    pub const fn number(self) -> Option<PuzzleNumber> {
        match self {
            Self::Numbered(number, _) | Self::InStreak { number, .. } => Some(number),
            Self::Mistake(_) | Self::Lesson(_) | Self::Daily(_) => None,
        }
    }
}

/// The first of these to happen decides a try.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Grade {
    Solved,
    /// A move lost.
    Missed,
    Helped,
    /// Only in a streak. Elsewhere, passing over a puzzle leaves no trace.
    Skipped,
}

/// A line of the log of puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub when: Timestamp,
    pub puzzle: PuzzleId,
    pub grade: Grade,
}
