//! The sorts of move that lose a game.

use cardroom_table::{Discard, Move};

use super::puzzles::*;
use crate::play::{Cause, Position};

pub fn of(game: &Position, mv: Move) -> &'static Cause {
    match mv {
        Move::Remove(stack) if game.discard(Discard::Pair, Some(stack)).is_ok() => {
            &Cause { deed: "you discarded by suit a card that had a partner", theme: &THE_PAIR }
        }
        Move::Remove(_) => {
            &Cause { deed: "you discarded a low card too soon", theme: &KEEP_THE_LOW_CARD }
        }
        Move::RemovePair(..) => &Cause { deed: "you took a pair too soon", theme: &SAVE_THE_PAIR },
        Move::Deal | Move::Carry { .. } => {
            &Cause { deed: "you dealt onto a card that had to go", theme: &USE_IT_FIRST }
        }
    }
}
