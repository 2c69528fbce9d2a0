use std::fmt;

use cardroom_cards::{Card, Deck, Game};

use super::{Hidden, Shape};

/// What this program needs to know about a game beyond its rules.
pub trait Patience:
    Game<Move: Send, IllegalMove: Send + Sync + 'static> + PartialEq + fmt::Debug + Send + 'static
{
    /// What there is to choose before dealing: how many piles, and any choice of rule.
    type Table: Copy + PartialEq + fmt::Debug + Send + Sync + 'static;

    /// What a player calls the hidden cards, in a game that has any.
    const HIDDEN_CARDS: &str = "the deck";

    /// What is said of the further cards of a step, which all leave play.
    const SENT_OFF: &str = "home";

    fn deal(table: Self::Table, deck: &Deck) -> anyhow::Result<Self>;

    /// A puzzle's position, from its cards as the game's collection writes them.
    fn of_puzzle(_cards: &str) -> Option<Self> {
        None
    }

    fn table(&self) -> Self::Table;

    /// A table's shape, in a game with more than one.
    fn shape(_table: Self::Table) -> Option<Shape> {
        None
    }

    /// The standard table in another shape, if the game can be played on that.
    fn reshaped(_standard: Self::Table, _shape: Shape) -> Option<Self::Table> {
        None
    }

    /// How many cards are still to be cleared.
    fn cards_left(&self) -> usize;

    /// The cards that the player cannot see, nor look through for free. Drawing, the mouse, `find`,
    /// undo and the coach all go by this.
    fn hidden(&self) -> Hidden {
        Hidden::NONE
    }

    /// The position that a legal move leads to, before any autoplay.
    #[must_use]
    fn after(&self, mv: Self::Move) -> Self {
        let mut next = self.clone();
        next.play(mv).expect("the move is legal");
        next
    }

    /// Each of some legal moves, after the position that it is made in.
    fn with_positions(
        &self,
        moves: impl IntoIterator<Item = Self::Move>,
    ) -> impl Iterator<Item = (Self, Self::Move)> {
        let mut position = self.clone();
        moves.into_iter().map(move |mv| {
            let next = position.after(mv);
            (std::mem::replace(&mut position, next), mv)
        })
    }

    /// Whether a legal move turns up a hidden card.
    fn reveals(&self, mv: Self::Move) -> bool {
        self.after(mv).hidden() != self.hidden()
    }

    /// A legal move in the game's notation.
    fn notation(&self, mv: Self::Move) -> impl fmt::Display + use<Self>;

    /// The move that a word of notation stands for. It may still be refused.
    fn read_move(&self, word: &str) -> anyhow::Result<Self::Move>;

    /// The cards that a legal move plays. Looking through a stock plays none.
    fn cards_moved(&self, mv: Self::Move) -> Vec<Card>;

    /// A legal move in a player's words, such as `8♠ onto 9♥`.
    fn describe(&self, mv: Self::Move) -> String;
}
