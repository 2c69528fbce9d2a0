//! Klondike, in the protocol of FreeCell. `D` in the first place is a whole move.

use std::{
    io::{BufRead, Write},
    str::FromStr,
};

use cardroom_cards::{Deck, Game, Quoted};
use cardroom_klondike::{Draw, Klondike, Move, Pile};

use crate::{
    Ending, Error,
    dialogue::Dialogue,
    freecell::{CardIndex, GAME_OVER},
    words::{from_zero, whole_number},
};

/// A pile as it is typed: `W1`, `F2` or `C3`. Its number may be one that the table lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PileName(pub Pile);

/// A word that is not a pile.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a pile: {advice}, as in C1.", Quoted(.word))]
pub struct NotAPile {
    word: String,
    advice: &'static str,
}

impl FromStr for PileName {
    type Err = NotAPile;

    fn from_str(word: &str) -> Result<Self, NotAPile> {
        let refuse = |advice| Err(NotAPile { word: word.to_owned(), advice });
        let mut chars = word.chars();
        match (chars.next(), whole_number(chars.as_str()).map(from_zero)) {
            (Some('W'), Some(0)) => Ok(Self(Pile::Waste)),
            // It is well formed, so it is for the rules to say that there is no such pile.
            (Some('W'), Some(_)) => Ok(Self(Pile::Cascade(usize::MAX))),
            (Some('F'), Some(index)) => Ok(Self(Pile::Foundation(index))),
            (Some('C'), Some(index)) => Ok(Self(Pile::Cascade(index))),
            (Some('w' | 'f' | 'c'), Some(_)) => refuse("pile letters are capitals"),
            _ => refuse("that is C, W or F and a number"),
        }
    }
}

/// How many cards there are from the one at an index to the top, of those that the state lists.
pub fn count_from(index: CardIndex, pile: Pile, game: &Klondike) -> usize {
    index.count_in(if pile == Pile::Waste { game.face_up(pile) } else { game.pile(pile) })
}

/// The first word of a move.
enum Opening {
    Draw,
    Source(Pile),
}

impl FromStr for Opening {
    type Err = NotAPile;

    fn from_str(word: &str) -> Result<Self, NotAPile> {
        match word {
            "D" | "d" => Ok(Self::Draw),
            _ => word.parse().map(|PileName(pile)| Self::Source(pile)),
        }
    }
}

/// Plays Klondike with whoever is at the other end of a reader and a writer.
#[derive(Debug)]
pub struct Controller<R, W> {
    dialogue: Dialogue<R, W>,
}

impl<R, W> From<Dialogue<R, W>> for Controller<R, W> {
    fn from(dialogue: Dialogue<R, W>) -> Self {
        Self { dialogue }
    }
}

impl<R: BufRead, W: Write> Controller<R, W> {
    /// A controller that reads moves from `input` and sends all that it says to `output`.
    pub const fn new(input: R, output: W) -> Self {
        Self { dialogue: Dialogue::new(input, output) }
    }

    /// Deals this deck, in its order, then plays the game to its end.
    pub fn play_game(&mut self, deck: &Deck, draw: Draw) -> Result<Ending, Error> {
        match Klondike::deal(draw, deck) {
            Ok(mut game) => self.resume(&mut game),
            Err(reason) => self.dialogue.refuse_start(reason),
        }
    }

    /// Plays a game that has already started to its end.
    pub fn resume(&mut self, game: &mut Klondike) -> Result<Ending, Error> {
        self.dialogue.say(&game)?;
        while !game.is_won() {
            let Some(mv) = self.hear_move(game)? else { return Ok(Ending::Quit) };
            match game.play(mv) {
                Ok(()) => self.dialogue.say(&game)?,
                Err(reason) => self.dialogue.refuse_move(reason)?,
            }
        }
        self.dialogue.say(GAME_OVER).map(|()| Ending::Won)
    }

    fn hear_move(&mut self, game: &Klondike) -> Result<Option<Move>, Error> {
        let from = match self.dialogue.hear_as("source pile")? {
            Some(Opening::Source(pile)) => pile,
            Some(Opening::Draw) => return Ok(Some(Move::Draw)),
            None => return Ok(None),
        };
        let Some(index) = self.dialogue.hear_as("card index")? else { return Ok(None) };
        let Some(PileName(to)) = self.dialogue.hear_as("destination pile")? else {
            return Ok(None);
        };
        Ok(Some(Move::Carry { from, to, count: count_from(index, from, game) }))
    }
}
