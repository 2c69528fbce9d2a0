use crate::Pile;

/// The top `count` cards of one pile, carried to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The pile that gives the cards.
    pub from: Pile,
    /// The pile that takes them.
    pub to: Pile,
    /// How many cards move.
    pub count: usize,
}

impl Move {
    /// A move of one card.
    pub const fn single(from: Pile, to: Pile) -> Self {
        Self { from, to, count: 1 }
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

/// How many cards to carry to an empty cascade. Anywhere else, only one number can be right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Length {
    /// As many as the rules allow.
    Longest,
    /// This many.
    Exactly(usize),
}
