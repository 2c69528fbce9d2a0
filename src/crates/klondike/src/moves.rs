use crate::Pile;

/// How many cards a draw takes from the stock.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Draw {
    /// Every card of the stock comes up in turn.
    #[default]
    One,
    /// Only every third card comes up, until playing one shifts the rest.
    Three,
}

impl Draw {
    /// 1 or 3.
    pub const fn count(self) -> usize {
        match self {
            Self::One => 1,
            Self::Three => 3,
        }
    }

    /// The draw of this many cards, if there is one.
    pub const fn of_count(count: usize) -> Option<Self> {
        match count {
            1 => Some(Self::One),
            3 => Some(Self::Three),
            _ => None,
        }
    }
}

/// A move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Draw from the stock or, if that is empty, turn the waste over.
    Draw,
    /// Carry the top cards of one pile to another.
    Carry {
        /// The pile that gives the cards.
        from: Pile,
        /// The pile that takes them.
        to: Pile,
        /// How many cards move.
        count: usize,
    },
}

/// Where a player wants cards to go. The position decides which pile that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    /// This very pile.
    Pile(Pile),
    /// The card's own foundation, or the first empty one for an ace.
    Home,
}
