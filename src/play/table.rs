//! Tables as the results know them, whichever game they are of.

use std::{fmt, str::FromStr};

use super::wording::count;

/// The size and the move rule of a table with opens. Files write it `8x3` or `8x3-single-card`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Shape {
    pub cascades: u16,
    pub opens: u16,
    pub single_card: bool,
}

/// Which of a game's tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum TableId {
    Standard,
    Other(Shape),
    /// Not the standard one, and nothing is left that says which.
    Forgotten,
}

impl Shape {
    /// In a few columns: `8+3` is eight cascades and three opens.
    pub fn brief(self) -> String {
        format!("{}+{}{}", self.cascades, self.opens, if self.single_card { " single" } else { "" })
    }
}

impl TableId {
    /// How it differs from the standard table, such as `10 cascades, 2 opens`, if it does.
    pub fn describe(self, standard: Option<Shape>) -> Option<String> {
        let differences = match (self, standard) {
            (Self::Standard, _) => return None,
            (Self::Other(shape), Some(standard)) => [
                (shape.cascades != standard.cascades)
                    .then(|| count(shape.cascades.into(), "cascade")),
                (shape.opens != standard.opens).then(|| count(shape.opens.into(), "open")),
                shape.single_card.then(|| "single cards".to_owned()),
            ],
            _ => return Some("another table".to_owned()),
        };
        differences.into_iter().flatten().reduce(|all, next| format!("{all}, {next}"))
    }

    /// Its shape, given the standard table's.
    pub const fn shape(self, standard: Option<Shape>) -> Option<Shape> {
        match self {
            Self::Standard => standard,
            Self::Other(shape) => Some(shape),
            Self::Forgotten => None,
        }
    }
}

const SINGLE_CARD: &str = "-single-card";

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rule = if self.single_card { SINGLE_CARD } else { "" };
        write!(f, "{}x{}{rule}", self.cascades, self.opens)
    }
}

impl FromStr for Shape {
    type Err = std::num::ParseIntError;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        let size = word.strip_suffix(SINGLE_CARD);
        let (cascades, opens) = size.unwrap_or(word).split_once('x').unwrap_or_default();
        Ok(Self { cascades: cascades.parse()?, opens: opens.parse()?, single_card: size.is_some() })
    }
}
