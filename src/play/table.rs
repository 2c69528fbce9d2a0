//! Tables as the results know them, whichever game they are of.

use std::{fmt, str::FromStr};

use super::wording::{count, joined};

/// What sets one of a game's tables apart from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Shape {
    /// Files write it `8x3` or `8x3-single-card`.
    WithOpens { cascades: u16, opens: u16, single_card: bool },
    /// How many cards a draw takes. Files write it `draw-3`.
    Draw(u16),
}

/// Which of a game's tables.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum TableId {
    Standard,
    Other(Shape),
    /// Not the standard one, and nothing is left that says which.
    Forgotten,
}

/// One way in which a table differs from the standard one.
struct Difference {
    in_words: String,
    flag: String,
}

impl Shape {
    /// In a few columns: `8+3` is eight cascades and three opens.
    pub fn brief(self) -> String {
        match self {
            Self::WithOpens { cascades, opens, single_card } => {
                format!("{cascades}+{opens}{}", if single_card { " single" } else { "" })
            }
            Self::Draw(cards) => format!("draw {cards}"),
        }
    }

    /// What stands above a column of those.
    pub const fn heading(self) -> &'static str {
        match self {
            Self::WithOpens { .. } => "Cascades+opens",
            Self::Draw(_) => "Table",
        }
    }

    fn differences(self, standard: Self) -> Vec<Difference> {
        let mut all = Vec::new();
        let mut add = |in_words, flag| all.push(Difference { in_words, flag });
        match (self, standard) {
            (
                Self::WithOpens { cascades, opens, single_card },
                Self::WithOpens { cascades: usual_cascades, opens: usual_opens, .. },
            ) => {
                if cascades != usual_cascades {
                    add(count(cascades.into(), "cascade"), format!("cascades {cascades}"));
                }
                if opens != usual_opens {
                    add(count(opens.into(), "open"), format!("opens {opens}"));
                }
                if single_card {
                    add("single cards".to_owned(), "single-card".to_owned());
                }
            }
            _ => add(self.brief(), self.brief()),
        }
        all
    }
}

impl TableId {
    /// Whether it is a usual way to play the game. Such a table has figures and an unfinished game
    /// of its own, and is dealt as the standard one is.
    pub const fn is_regular(self) -> bool {
        matches!(self, Self::Standard | Self::Other(Shape::Draw(_)))
    }

    /// The table whose figures are shown to someone at this one.
    pub const fn or_standard(self) -> Self {
        if self.is_regular() { self } else { Self::Standard }
    }

    /// Whether a new game on it takes the place of an unfinished game on the other.
    pub fn replaces(self, other: Self) -> bool {
        self.or_standard() == other.or_standard()
    }

    /// How it differs from the standard table, such as `10 cascades, 2 opens`, if it does.
    pub fn describe(self, standard: Option<Shape>) -> Option<String> {
        match (self, standard) {
            (Self::Standard, _) => None,
            (Self::Other(shape), Some(standard)) => {
                let differences = shape.differences(standard).into_iter().map(|it| it.in_words);
                Some(joined(differences, ", ")).filter(|words| !words.is_empty())
            }
            _ => Some("another table".to_owned()),
        }
    }

    /// The flags that set it, each after a space.
    pub fn flags(self, standard: Option<Shape>) -> String {
        let Some((shape, standard)) = self.shape(None).zip(standard) else { return String::new() };
        shape.differences(standard).into_iter().map(|it| format!(" --{}", it.flag)).collect()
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
const DRAW: &str = "draw-";

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::WithOpens { cascades, opens, single_card } => {
                write!(f, "{cascades}x{opens}{}", if single_card { SINGLE_CARD } else { "" })
            }
            Self::Draw(cards) => write!(f, "{DRAW}{cards}"),
        }
    }
}

impl FromStr for Shape {
    type Err = std::num::ParseIntError;

    fn from_str(word: &str) -> Result<Self, Self::Err> {
        if let Some(cards) = word.strip_prefix(DRAW) {
            return cards.parse().map(Self::Draw);
        }
        let size = word.strip_suffix(SINGLE_CARD);
        let (cascades, opens) = size.unwrap_or(word).split_once('x').unwrap_or_default();
        let single_card = size.is_some();
        Ok(Self::WithOpens { cascades: cascades.parse()?, opens: opens.parse()?, single_card })
    }
}
