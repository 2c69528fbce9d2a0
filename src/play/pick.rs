use std::{fmt, str::FromStr};

use Difficulty::{Easy, Hard, Medium};
use jiff::civil::Date;

/// How hard a deal is. Each game that rates its deals says what that means.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

/// How a deal was chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Pick {
    #[default]
    Any,
    Winnable,
    Rated(Difficulty),
    Daily(Date),
}

impl Pick {
    pub const RATED: [Self; 3] = [Self::Rated(Easy), Self::Rated(Medium), Self::Rated(Hard)];

    /// Every way but the daily.
    pub const UNDATED: [Self; 5] =
        [Self::Any, Self::Winnable, Self::RATED[0], Self::RATED[1], Self::RATED[2]];

    /// How to choose the game after one that was chosen this way.
    pub const fn again(self) -> Self {
        if let Self::Daily(_) = self { Self::Winnable } else { self }
    }

    pub const fn word(self) -> &'static str {
        match self {
            Self::Any => "any",
            Self::Winnable => "winnable",
            Self::Rated(Easy) => "easy",
            Self::Rated(Medium) => "medium",
            Self::Rated(Hard) => "hard",
            Self::Daily(_) => "daily",
        }
    }
}

impl fmt::Display for Pick {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Daily(date) => write!(f, "daily {date}"),
            _ => f.write_str(self.word()),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a pick is winnable, easy, medium, hard, or daily and a date")]
pub struct BadPick;

impl FromStr for Pick {
    type Err = BadPick;

    fn from_str(text: &str) -> Result<Self, BadPick> {
        // The results log has a colon for the space.
        match text.split_once([' ', ':']) {
            Some((word, date)) if word.eq_ignore_ascii_case("daily") => {
                date.parse().map(Self::Daily).map_err(|_| BadPick)
            }
            _ => {
                let is_named = |pick: &Self| pick.word().eq_ignore_ascii_case(text);
                Self::UNDATED.into_iter().find(is_named).ok_or(BadPick)
            }
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NoSuchDay {
    #[error("a date is a year, a month and a day, as in 2026-03-01")]
    Unreadable,
    #[error("that day has not come yet")]
    Ahead,
}

/// Reads the date of a daily deal.
pub fn read_day(text: &str, today: Date) -> Result<Date, NoSuchDay> {
    let day: Date = text.parse().map_err(|_| NoSuchDay::Unreadable)?;
    if day > today { Err(NoSuchDay::Ahead) } else { Ok(day) }
}
