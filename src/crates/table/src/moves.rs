use crate::Pile;

/// A move that a player may ask for, legal or not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Move {
    /// Draws to the waste, or turns the waste over if the stock is empty. On a table with no waste,
    /// it deals a card onto each cascade.
    Deal,
    /// Carries the top cards of one pile to another.
    Carry {
        /// The pile that gives the cards.
        from: Pile,
        /// The pile that takes them.
        to: Pile,
        /// How many cards move.
        count: usize,
    },
    /// Discards a pile's top card.
    Remove(Pile),
    /// Discards the top cards of two piles.
    RemovePair(Pile, Pile),
}

impl Move {
    /// Carries one card.
    pub const fn single(from: Pile, to: Pile) -> Self {
        Self::Carry { from, to, count: 1 }
    }

    /// Discards a pair. It is the same move whichever pile is named first.
    pub fn pair(one: Pile, other: Pile) -> Self {
        Self::RemovePair(one.min(other), one.max(other))
    }

    /// The pile that gives the cards, or the first of two.
    pub const fn source(self) -> Pile {
        match self {
            Self::Deal => Pile::Stock,
            Self::Carry { from, .. } | Self::Remove(from) | Self::RemovePair(from, _) => from,
        }
    }

    /// The pile that takes the cards. A deal may have several, so it is known by the stock.
    pub const fn destination(self) -> Pile {
        match self {
            Self::Deal => Pile::Stock,
            Self::Carry { to, .. } => to,
            Self::Remove(_) | Self::RemovePair(..) => Pile::Discards,
        }
    }

    /// How many cards it carries from one pile to another.
    pub const fn carried(self) -> usize {
        if let Self::Carry { count, .. } = self { count } else { 0 }
    }

    /// The piles whose top cards it discards.
    pub fn discarding(self) -> impl Iterator<Item = Pile> {
        let piles = match self {
            Self::Deal | Self::Carry { .. } => [None, None],
            Self::Remove(pile) => [Some(pile), None],
            Self::RemovePair(one, other) => [Some(one), Some(other)],
        };
        piles.into_iter().flatten()
    }

    /// Whether it carries cards to a foundation.
    pub const fn goes_home(self) -> bool {
        matches!(self.destination(), Pile::Foundation(_))
    }

    /// Whether it discards any card.
    pub const fn is_discard(self) -> bool {
        matches!(self, Self::Remove(_) | Self::RemovePair(..))
    }
}

/// Cards that a player has picked up, and not yet put down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hand {
    /// Where they lie.
    pub pile: Pile,
    /// How many, if the player has said. It decides only where several numbers would fit.
    pub count: Option<usize>,
    /// How deep the card lies that the player pointed at. No move may leave it behind.
    pub at_least: usize,
}

impl Hand {
    /// As many of a pile's cards as their target needs.
    pub const fn of(pile: Pile) -> Self {
        Self { pile, count: None, at_least: 1 }
    }
}

/// Where a player wants cards to go. The position decides which pile that is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Target {
    /// This very pile.
    Pile(Pile),
    /// The card's own foundation, or the first empty one for an ace.
    Home,
    /// The first open that is empty.
    FreeOpen,
}

/// A way to discard, in a game that has a discard pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Discard {
    /// By [`Move::Remove`].
    Single,
    /// By [`Move::RemovePair`].
    Pair,
}
