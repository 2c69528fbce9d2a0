use std::{error::Error, fmt::Debug};

/// Whether a game goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Status {
    /// At least one move is legal.
    Playing,
    /// The table is cleared.
    Won,
    /// Cards remain, and no move is legal or none can lead anywhere.
    OutOfMoves,
}

/// A position in a patience game, with the rules that change it.
pub trait Game: Clone {
    /// A move that a player may ask for, legal or not.
    type Move: Copy + Eq + Debug;
    /// Why a move is refused, in a player's words.
    type IllegalMove: Error;

    /// Checks a move without making it.
    fn check(&self, mv: Self::Move) -> Result<(), Self::IllegalMove>;

    /// Makes a move. A refused move changes nothing.
    fn play(&mut self, mv: Self::Move) -> Result<(), Self::IllegalMove>;

    /// Every move that [`check`](Self::check) accepts.
    fn legal_moves(&self) -> Vec<Self::Move>;

    /// Whether the table is cleared.
    fn is_won(&self) -> bool;

    /// A move that can do no harm, and so may be made for the player.
    fn automatic_move(&self) -> Option<Self::Move> {
        None
    }

    /// Whether the game goes on.
    fn status(&self) -> Status {
        if self.is_won() {
            Status::Won
        } else if self.legal_moves().is_empty() {
            Status::OutOfMoves
        } else {
            Status::Playing
        }
    }
}
