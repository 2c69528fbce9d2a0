use std::error::Error;

use super::Request;

/// The table that a caller asks for. Only the model judges whether the counts make sense.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Options {
    /// The number of cascades.
    pub cascades: i64,
    /// The number of opens.
    pub opens: i64,
    /// Whether to shuffle the deck before dealing it.
    pub shuffle: bool,
}

impl Options {
    /// A table of this size, dealt without shuffling.
    pub const fn new(cascades: i64, opens: i64) -> Self {
        Self { cascades, opens, shuffle: false }
    }
}

/// What the controller needs from a game of FreeCell.
#[doc(alias = "IFreeCellModel")]
pub trait Model {
    /// A card of the deck. The controller only passes cards on.
    type Card;
    /// Why a start or a move is refused.
    type Error: Error;

    /// Deals `deck` onto a new table.
    fn start(&mut self, deck: &[Self::Card], options: Options) -> Result<(), Self::Error>;

    /// Makes the move that the player typed.
    fn play(&mut self, request: Request) -> Result<(), Self::Error>;

    /// The text that shows the table.
    fn state(&self) -> String;

    /// Whether every card is home.
    fn is_won(&self) -> bool;
}
