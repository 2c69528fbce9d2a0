use std::fmt;

/// What a pile is for. It displays as its name, such as `cascade`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Role {
    /// Holds the cards still to be drawn or dealt.
    Stock,
    /// Takes the cards that are drawn. Its top one plays.
    Waste,
    /// Builds up in suit from an ace.
    Foundation,
    /// Holds any one card.
    Open,
    /// Holds the cards in play.
    Cascade,
    /// Takes the cards that leave play.
    Discards,
}

impl Role {
    /// In the order of a table's piles.
    pub const ALL: [Self; 6] =
        [Self::Stock, Self::Waste, Self::Foundation, Self::Open, Self::Cascade, Self::Discards];

    /// The pile of this role with an index, unless a table can have only one and it is not that.
    pub const fn pile(self, index: usize) -> Option<Pile> {
        match (self, index) {
            (Self::Foundation, _) => Some(Pile::Foundation(index)),
            (Self::Open, _) => Some(Pile::Open(index)),
            (Self::Cascade, _) => Some(Pile::Cascade(index)),
            (Self::Stock, 0) => Some(Pile::Stock),
            (Self::Waste, 0) => Some(Pile::Waste),
            (Self::Discards, 0) => Some(Pile::Discards),
            _ => None,
        }
    }

    /// The letter that the protocol gives its piles, if a move can name them.
    pub const fn letter(self) -> Option<char> {
        match self {
            Self::Waste => Some('W'),
            Self::Foundation => Some('F'),
            Self::Open => Some('O'),
            Self::Cascade => Some('C'),
            Self::Stock | Self::Discards => None,
        }
    }

    /// What a player calls one of its piles.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Stock => "stock",
            Self::Waste => "waste",
            Self::Foundation => "foundation",
            Self::Open => "open",
            Self::Cascade => "cascade",
            Self::Discards => "discard pile",
        }
    }

    /// Whether a table may have several, which are told apart by their numbers.
    pub const fn is_numbered(self) -> bool {
        matches!(self, Self::Foundation | Self::Open | Self::Cascade)
    }
}

impl fmt::Display for Role {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// A place for cards, by its [`Role`] and counted from 0. It displays as the protocol names it:
/// `Cascade(0)` is `C1`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[expect(missing_docs, reason = "the roles say it all")]
pub enum Pile {
    Stock,
    Waste,
    Foundation(usize),
    Open(usize),
    Cascade(usize),
    Discards,
}

impl Pile {
    /// What it is for.
    pub const fn role(self) -> Role {
        match self {
            Self::Stock => Role::Stock,
            Self::Waste => Role::Waste,
            Self::Foundation(_) => Role::Foundation,
            Self::Open(_) => Role::Open,
            Self::Cascade(_) => Role::Cascade,
            Self::Discards => Role::Discards,
        }
    }

    /// Its place among those of its role, from 0.
    pub const fn index(self) -> usize {
        match self {
            Self::Foundation(index) | Self::Open(index) | Self::Cascade(index) => index,
            Self::Stock | Self::Waste | Self::Discards => 0,
        }
    }

    /// The same as a player counts, from 1.
    pub const fn number(self) -> usize {
        self.index().saturating_add(1)
    }
}

impl fmt::Display for Pile {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.role().letter() {
            Some(letter) => write!(f, "{letter}{}", self.number()),
            None => write!(f, "{self:?}"),
        }
    }
}
