use std::fmt;

use cardroom_cards::{DealNumber, Deck};

use super::Patience;

/// Where a game's cards came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Deal(DealNumber),
    Deck(Deck),
    /// A position, which may be in the middle of a game.
    Board,
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Deal(number) => write!(f, "deal {number}"),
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
        let position =
            G::deal(table, &Deck::numbered(number)).expect("a full deck suits any table");
        Self { origin: Origin::Deal(number), position }
    }

    pub const fn from_board(position: G) -> Self {
        Self { origin: Origin::Board, position }
    }

    pub fn from_deck(table: G::Table, deck: Deck) -> anyhow::Result<Self> {
        Ok(Self { position: G::deal(table, &deck)?, origin: Origin::Deck(deck) })
    }
}
