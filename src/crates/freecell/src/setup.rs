use cardroom_cards::{Card, Deck, DeckError};

use crate::{FreeCell, Pile, Table};

/// Cards laid out by hand, not yet known to be a position.
#[derive(Clone, Debug)]
pub struct Setup {
    table: Table,
    cards: Vec<(Pile, Card)>,
}

/// Why a [`Setup`] is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// A card is missing or repeated.
    #[error(transparent)]
    Deck(#[from] DeckError),
    /// A card lies on a pile that the table lacks, or on an open that is taken.
    #[error("{0} lies on {1}, and the table has no room there")]
    NoRoom(Card, Pile),
}

impl Setup {
    /// An empty table.
    pub const fn new(table: Table) -> Self {
        Self { table, cards: Vec::new() }
    }

    /// Lays a card on top of a pile. On a foundation it brings the lower cards of its suit along.
    pub fn place(&mut self, pile: Pile, card: Card) {
        match pile {
            Pile::Foundation(_) => self.cards.extend(card.up_from_the_ace().map(|it| (pile, it))),
            _ => self.cards.push((pile, card)),
        }
    }

    /// The position, if each card is there once and has room where it lies.
    pub fn finish(self) -> Result<FreeCell, SetupError> {
        Deck::from_cards(self.cards.iter().map(|&(_, card)| card))?.check_complete()?;
        let mut game = FreeCell::bare(self.table);
        for (pile, card) in self.cards {
            let has_room = match (pile, game.top(pile)) {
                (Pile::Open(_), Some(_)) => false,
                (Pile::Foundation(_), Some(top)) => top.suit() == card.suit(),
                _ => self.table.index_of(pile).is_some(),
            };
            if !has_room {
                return Err(SetupError::NoRoom(card, pile));
            }
            game.pile_mut(pile).push(card);
        }
        Ok(game)
    }
}
