//! The Idiot's Delight protocol: `D`, `S` and `R`, with or without stack numbers.

use std::io::{BufRead, Write};

use cardroom_cards::{Deck, Quoted};
use cardroom_delight::{IdiotsDelight, IllegalMove, Move};

use crate::{
    Dialogue, Ending, Error, Words,
    stacks::{self, Reading, Typed, stack},
};

const WELCOME: &str = "\
Welcome to Idiot's Delight!
The object of the game is to clear all the cards off the table.
Each play you have the option of:
D - deal four more cards.
S - if there are two cards of the same suit showing, discard the one with the lower rank.
R - if there are two cards of the same rank showing, discard both cards.";

/// Words that are no command.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a command: those are D, S, R and Q, or S3 and R13 to choose.", Quoted(.0))]
pub struct BadCommand(String);

/// Reads the command that starts with `word`, and any stack numbers after it on its line.
pub fn read(
    game: &IdiotsDelight,
    word: &str,
    words: &mut Words<impl BufRead>,
) -> Result<Reading<IdiotsDelight, BadCommand>, Error> {
    let Typed { text, letter, numbers } = Typed::read(word, words, &['R'])?;
    let named = |number| stack(number).ok_or(IllegalMove::NoSuchStack);
    Ok(Ok(match (letter, &numbers[..]) {
        (Some('D'), []) => Ok(Move::Deal),
        (Some('S'), []) => game.first_low_card(),
        (Some('S'), &[Some(number)]) => named(number).map(Move::RemoveLow),
        (Some('R'), []) => game.first_pair(),
        (Some('R'), &[Some(one), Some(other)]) => {
            named(one).and_then(|one| Ok(Move::RemovePair(one, named(other)?)))
        }
        _ => return Ok(Err(BadCommand(text))),
    }))
}

/// Plays Idiot's Delight with whoever is at the other end of a reader and a writer.
#[derive(Debug)]
#[doc(alias = "IdiotsDelightGame")]
pub struct Controller<R, W> {
    dialogue: Dialogue<R, W>,
}

impl<R, W> From<Dialogue<R, W>> for Controller<R, W> {
    fn from(dialogue: Dialogue<R, W>) -> Self {
        Self { dialogue }
    }
}

impl<R: BufRead, W: Write> Controller<R, W> {
    /// A controller that reads commands from `input` and sends all that it says to `output`.
    pub const fn new(input: R, output: W) -> Self {
        Self { dialogue: Dialogue::new(input, output) }
    }

    /// Deals this deck, in its order, then plays the game to its end.
    pub fn play_game(&mut self, deck: Deck) -> Result<Ending, Error> {
        match IdiotsDelight::new(deck) {
            Ok(mut game) => self.resume(&mut game),
            Err(reason) => self.dialogue.refuse_start(reason),
        }
    }

    /// Plays a game that has already started to its end.
    pub fn resume(&mut self, game: &mut IdiotsDelight) -> Result<Ending, Error> {
        stacks::play(&mut self.dialogue, WELCOME, game, read)
    }
}
