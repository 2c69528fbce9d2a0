use std::{
    fmt::Debug,
    hash::{DefaultHasher, Hash, Hasher},
    io::{BufRead, Write},
};

use cardroom_protocol::{Dialogue, Ending, Error, Words, cascades, rows};
use cardroom_table::{Game, IllegalMove, Move, Pile, Role};
use dyn_clone::DynClone;

use super::{
    Coaching,
    wording::{count_in_words, list, run_of},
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

    /// The same for a narrow list, where a twin is not worth telling apart.
    fn describe_briefly(&self, mv: Move) -> String {
        if self.view().has_twins() { in_words(self, mv, Twins::Alike) } else { self.describe(mv) }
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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Twins {
    ToldApart,
    Alike,
}

fn in_words(game: &(impl Game + ?Sized), mv: Move, twins: Twins) -> String {
    let view = game.view();
    let (from, to) = match mv {
        Move::Carry { from, to, .. } => (from, to),
        Move::Remove(_) | Move::RemovePair(..) => {
            return format!("discard {}", list(view.cards_moved(mv)));
        }
        Move::Deal if view.deals_onto_cascades() => {
            return format!("deal {}", count_in_words(view.played_by(mv).len(), "card"));
        }
        Move::Deal => return DRAWS[view.size(Pile::Stock).min(view.stock().draw)].to_owned(),
    };
    let names_piles = twins == Twins::ToldApart;
    let cards = view.cards_moved(mv);
    let source = match from.role() {
        Role::Foundation => " from home".to_owned(),
        role if names_piles && game.movable(cards[0]).len() > 1 => {
            format!(" from {role} {}", from.number())
        }
        _ => String::new(),
    };
    let cards = run_of(&cards) + &source;
    match (to.role(), view.top(to)) {
        (Role::Foundation, _) => format!("{cards} home"),
        (Role::Open, _) => format!("{cards} to an open"),
        (role, Some(onto)) if names_piles && view.all_showing(onto).count() > 1 => {
            format!("{cards} onto {onto} in {role} {}", to.number())
        }
        (_, Some(onto)) => format!("{cards} onto {onto}"),
        (role, None) => format!("{cards} to {role} {}", to.number()),
    }
}

/// A draw in words, by how many cards it takes.
pub const DRAWS: [&str; 4] =
    ["turn the waste over", "draw a card", "draw two cards", "draw three cards"];

pub fn hash_of(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
