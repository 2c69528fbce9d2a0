use cardroom_cards::{Card, Deck, DeckError};

use crate::{Facing, Game, Order, Pile, Role, home::follows};

/// Cards laid out by hand, not yet known to be a position.
#[derive(Clone, Debug, Default)]
pub struct Setup(Vec<(Pile, Card, Facing)>);

/// Why a [`Setup`] is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SetupError {
    /// A card is missing or repeated.
    #[error(transparent)]
    Deck(#[from] DeckError),
    /// A card lies on a pile that the table lacks, on an open that is taken, or on another suit's
    /// foundation.
    #[error("{0} lies on {1}, and the table has no room there")]
    NoRoom(Card, Pile),
    /// A face-down card lies on a face-up one, or off the cascades.
    #[error("{0} is face down, which only the deepest cards of a cascade can be")]
    FaceDown(Card),
    /// The first card lies on the second, which is face up and does not take it.
    #[error("{0} can't lie on {1}: face-up cards build down in {order}", order = .2.name())]
    NotARun(Card, Card, Order),
    /// The stock and the waste hold the first number of cards, and a deal leaves only the second.
    #[error("the stock and the waste hold {0} cards, and {1} is the most")]
    TooManyToDraw(usize, usize),
}

impl Setup {
    /// Lays a card on top of a pile. On a foundation it brings the lower cards of its suit along.
    pub fn place(&mut self, pile: Pile, card: Card) {
        match pile {
            Pile::Foundation(_) => {
                self.0.extend(card.up_from_the_ace().map(|it| (pile, it, Facing::Up)))
            }
            _ => self.0.push((pile, card, Facing::Up)),
        }
    }

    /// Lays a card face down on a cascade. If it is left on top, it turns up.
    pub fn place_face_down(&mut self, pile: Pile, card: Card) {
        self.0.push((pile, card, Facing::Hidden));
    }

    /// Lays out the cards of a game that has just been dealt in this way instead. They must be the
    /// same cards, and each must have room where it lies.
    pub fn lay_out(mut self, game: &mut (impl Game + ?Sized)) -> Result<(), SetupError> {
        let table = game.table_mut();
        let dealt = table.view().piles().flat_map(|pile| table.cards(pile)).copied();
        Deck::with_repeats(self.0.iter().map(|&(_, card, _)| card))
            .check_matches(&Deck::with_repeats(dealt))?;
        let most_to_draw = table.cards(Pile::Stock).len() + table.cards(Pile::Waste).len();

        // The cards are numbered as they are laid, which must not depend on how they were written.
        self.0.sort_by_key(|&(pile, ..)| pile);
        table.clear();
        for (pile, card, facing) in self.0 {
            let view = table.view();
            let has_room = match pile.role() {
                Role::Open => view.is_empty(pile),
                Role::Foundation => follows(card, view.top(pile)),
                _ => true,
            };
            if !has_room || view.check_has(pile).is_err() {
                return Err(SetupError::NoRoom(card, pile));
            } else if facing == Facing::Hidden
                && (pile.role() != Role::Cascade || view.top(pile).is_some())
            {
                return Err(SetupError::FaceDown(card));
            }
            table.lay(pile, card, if pile == Pile::Stock { view.stock().facing } else { facing });
        }
        for cascade in table.view().piles_of(Role::Cascade) {
            table.turn_up(cascade);
        }

        let to_draw = table.cards(Pile::Stock).len() + table.cards(Pile::Waste).len();
        game.check_setup()?;
        if to_draw > most_to_draw {
            return Err(SetupError::TooManyToDraw(to_draw, most_to_draw));
        }
        Ok(())
    }
}
