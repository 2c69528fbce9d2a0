use std::fmt;

use cardroom_cards::{DealNumber, Deck};

use super::{Patience, Pick};

/// Where a game's cards came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Deal(DealNumber, Pick),
    Deck(Deck),
    /// A position, which may be in the middle of a game.
    Board,
}

impl Origin {
    pub const fn number(&self) -> Option<DealNumber> {
        if let Self::Deal(number, _) = self { Some(*number) } else { None }
    }

    pub const fn pick(&self) -> Pick {
        if let Self::Deal(_, pick) = self { *pick } else { Pick::Any }
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Deal(number, Pick::Any) => write!(f, "deal {number}"),
            Self::Deal(number, pick) => write!(f, "{} deal {number}", pick.word()),
            Self::Deck(_) => f.write_str("given deck"),
            Self::Board => f.write_str("given board"),
        }
    }
}

/// A game's first position, and how it came about.
#[derive(Clone, Debug, PartialEq)]
pub struct Start<G> {
    pub origin: Origin,
    pub position: G,
}

impl<G: Patience> Start<G> {
    pub fn numbered(table: G::Table, number: DealNumber) -> Self {
        Self::picked(table, number, Pick::Any)
    }

    pub fn picked(table: G::Table, number: DealNumber, pick: Pick) -> Self {
        let position =
            G::deal(table, &Deck::numbered(number)).expect("a full deck suits any table");
        Self { origin: Origin::Deal(number, pick), position }
    }

    pub const fn from_board(position: G) -> Self {
        Self { origin: Origin::Board, position }
    }

    pub fn from_deck(table: G::Table, deck: Deck) -> anyhow::Result<Self> {
        Ok(Self { position: G::deal(table, &deck)?, origin: Origin::Deck(deck) })
    }
}

/// The deal this far from another, if there is one.
pub fn deal_after(number: DealNumber, by: i64) -> Option<DealNumber> {
    number.get().checked_add_signed(by)?.try_into().ok()
}
