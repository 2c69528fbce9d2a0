use cardroom_cards::{Card, Deck, DeckError, Game};
use cardroom_freecell::{Family, FreeCell, IllegalMove, MoveRule, Table, TableError};

use super::{Model, Options, Request};

/// The [`Model`] that plays by the real rules.
#[derive(Clone, Debug, Default)]
#[doc(alias = "FreeCellModel")]
pub struct Rules {
    rule: MoveRule,
    family: Family,
    game: Option<FreeCell>,
}

/// Why [`Rules`] refused a start or a move.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum RulesError {
    /// The table's size is out of range.
    #[error(transparent)]
    Table(#[from] TableError),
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

impl Rules {
    /// A model of FreeCell or a relative, which is waiting for [`start`](Model::start).
    pub const fn of_family(family: Family, rule: MoveRule) -> Self {
        Self { rule, family, game: None }
    }

    /// A model that has reached this position.
    pub fn at(game: FreeCell) -> Result<Self, RulesError> {
        if game.table().opens() == 0 {
            return Err(RulesError::NoOpen);
        }
        Ok(Self { rule: game.table().rule(), family: game.table().family(), game: Some(game) })
    }
}

impl Model for Rules {
    type Card = Card;
    type Error = RulesError;

    fn start(&mut self, deck: &[Card], options: Options) -> Result<(), RulesError> {
        let table =
            Table::usual(self.family).resized(options.cascades, options.opens, self.rule)?;
        let mut deck = Deck::from_cards(deck.iter().copied())?;
        if options.shuffle {
            deck.shuffle();
        }
        *self = Self::at(FreeCell::deal(table, &deck)?)?;
        Ok(())
    }

    fn play(&mut self, request: Request) -> Result<(), RulesError> {
        let game = self.game.as_mut().ok_or(RulesError::NotStarted)?;
        Ok(game.play(request.to_move(game))?)
    }

    fn state(&self) -> String {
        self.game.as_ref().map(FreeCell::to_string).unwrap_or_default()
    }

    fn is_won(&self) -> bool {
        self.game.as_ref().is_some_and(FreeCell::is_won)
    }
}
