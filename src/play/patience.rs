use std::{
    fmt::Debug,
    hash::{DefaultHasher, Hash, Hasher},
    io::{BufRead, Write},
};

use cardroom_protocol::{Dialogue, Ending, Error, Words, cascades, rows};
use cardroom_table::{Game, IllegalMove, Move};
use dyn_clone::DynClone;

use super::{
    Coaching,
    description::{Twins, in_words},
};

/// The `--text` protocol's end of the standard streams.
pub type TextDialogue<'a> = Dialogue<&'a mut dyn BufRead, &'a mut dyn Write>;

/// What this program needs of a position beyond its rules. A game with no solver, whose cards lie in
/// cascades or in rows, needs none of it.
pub trait Patience: Game + DynClone + Debug + Send + Sync {
    fn coach(&self) -> Option<Coaching<'_>> {
        None
    }

    /// It is the same for positions that differ in nothing that matters to winning them.
    fn fingerprint(&self) -> u64 {
        hash_of(self.table())
    }

    /// A legal move in a player's words, such as `8♠ onto 9♥`. It names the pile of a card that
    /// could be taken for its twin.
    fn describe(&self, mv: Move) -> String {
        in_words(self, mv, Twins::ToldApart)
    }

    /// Plays to the end in the game's `--text` protocol.
    fn play_text(&mut self, dialogue: &mut TextDialogue) -> Result<Ending, Error> {
        match self.view().shape() {
            Some(_) => rows::play(dialogue, self),
            None => cascades::play(dialogue, self),
        }
    }

    /// Reads a command of that protocol that starts with `word`, if its moves are not pile to pile.
    fn read_command(
        &self,
        _word: &str,
        _rest: &mut Words<&mut &[u8]>,
    ) -> Option<Result<Move, IllegalMove>> {
        None
    }
}

dyn_clone::clone_trait_object!(Patience);

pub fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
