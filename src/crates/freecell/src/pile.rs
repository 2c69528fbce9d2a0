use std::fmt;

/// A place for cards, counted from 0. It displays as the protocol names it: `Cascade(0)` is `C1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pile {
    /// Builds up in suit from an ace.
    Foundation(usize),
    /// Holds any one card.
    Open(usize),
    /// Builds down in alternating colours.
    Cascade(usize),
}

const CASCADE_KEYS: &str = "1234567890";
const OPEN_KEYS: &str = "abcde";

impl Pile {
    /// The foundations, from the left.
    pub const FOUNDATIONS: [Self; 4] =
        [Self::Foundation(0), Self::Foundation(1), Self::Foundation(2), Self::Foundation(3)];

    /// The pile's character in standard notation. The first ten cascades and five opens have one.
    pub fn key(self) -> Option<char> {
        match self {
            Self::Cascade(index) => CASCADE_KEYS.as_bytes().get(index).copied().map(char::from),
            Self::Open(index) => OPEN_KEYS.as_bytes().get(index).copied().map(char::from),
            Self::Foundation(_) => None,
        }
    }

    /// The pile whose [`key`](Self::key) this is.
    pub fn from_key(key: char) -> Option<Self> {
        CASCADE_KEYS.find(key).map(Self::Cascade).or(OPEN_KEYS.find(key).map(Self::Open))
    }

    pub(crate) const fn kind(self) -> &'static str {
        match self {
            Self::Foundation(_) => "foundation",
            Self::Open(_) => "open",
            Self::Cascade(_) => "cascade",
        }
    }
}

impl fmt::Display for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (letter, index) = match *self {
            Self::Foundation(index) => ('F', index),
            Self::Open(index) => ('O', index),
            Self::Cascade(index) => ('C', index),
        };
        write!(f, "{letter}{}", index.saturating_add(1))
    }
}
