use std::fmt;

/// A place for cards, counted from 0. It displays as the protocol names it: `Cascade(0)` is `C1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pile {
    /// The cards still to be drawn.
    Stock,
    /// The cards that have been drawn. The top one plays.
    Waste,
    /// Builds up in suit from an ace.
    Foundation(usize),
    /// Builds down in alternating colours, on top of any face-down cards.
    Cascade(usize),
}

impl Pile {
    /// The foundations, from the left.
    pub const FOUNDATIONS: [Self; 4] =
        [Self::Foundation(0), Self::Foundation(1), Self::Foundation(2), Self::Foundation(3)];

    /// The cascades, from the left.
    pub const CASCADES: [Self; 7] = {
        use Pile::Cascade;
        [Cascade(0), Cascade(1), Cascade(2), Cascade(3), Cascade(4), Cascade(5), Cascade(6)]
    };

    pub(crate) const COUNT: usize = 13;

    /// The stock, the waste, the foundations and the cascades.
    pub fn all() -> impl Iterator<Item = Self> {
        [Self::Stock, Self::Waste].into_iter().chain(Self::FOUNDATIONS).chain(Self::CASCADES)
    }

    /// Its place among [`all`](Self::all), if the table has it.
    pub(crate) const fn index(self) -> Option<usize> {
        match self {
            Self::Stock => Some(0),
            Self::Waste => Some(1),
            Self::Foundation(index @ ..4) => Some(2 + index),
            Self::Cascade(index @ ..7) => Some(6 + index),
            _ => None,
        }
    }
}

impl fmt::Display for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Stock => f.write_str("Stock"),
            Self::Waste => f.write_str("W1"),
            Self::Foundation(index) => write!(f, "F{}", index.saturating_add(1)),
            Self::Cascade(index) => write!(f, "C{}", index.saturating_add(1)),
        }
    }
}
