use cardroom_cards::{Card, Deck, DeckError};
use cardroom_freecell::{FreeCell, MoveRule, SizeError, Variant};
use cardroom_table::{Game, IllegalMove};

use super::{Model, Options, Request};

/// The [`Model`] that plays by the real rules.
#[derive(Clone, Debug, Default)]
#[doc(alias = "FreeCellModel")]
pub struct Rules {
    game: Option<FreeCell>,
}

/// Why [`Rules`] refused a start or a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// The table's size is out of range.
    #[error(transparent)]
    Table(#[from] SizeError),
    /// The protocol needs an open, though other modes can do without.
    #[error("the text protocol needs at least 1 open")]
    NoOpen,
    /// The deck is not 52 distinct cards.
    #[error(transparent)]
    Deck(#[from] DeckError),
    /// A move came before a start.
    #[error("No game has started.")]
    NotStarted,
    /// The move breaks a rule.
    #[error(transparent)]
    Move(#[from] IllegalMove),
}

impl Model for Rules {
    type Card = Card;
    type Error = RulesError;

    fn start(&mut self, deck: &[Card], options: Options) -> Result<(), RulesError> {
        let variant = Variant::STANDARD.resized(options.cascades, options.opens, MoveRule::Runs)?;
        if variant.opens() == 0 {
            return Err(RulesError::NoOpen);
        }
        let mut deck = Deck::from_cards(deck.iter().copied())?;
        if options.shuffle {
            deck.shuffle();
        }
        self.game = Some(FreeCell::deal(variant, &deck)?);
        Ok(())
    }

    fn play(&mut self, request: Request) -> Result<(), RulesError> {
        let game = self.game.as_mut().ok_or(RulesError::NotStarted)?;
        Ok(game.play(request.to_move(game.view()))?)
    }

    fn state(&self) -> String {
        self.game.as_ref().map(|game| game.view().to_string()).unwrap_or_default()
    }

    fn is_won(&self) -> bool {
        self.game.as_ref().is_some_and(FreeCell::is_won)
    }
}
