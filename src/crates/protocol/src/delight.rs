//! The Idiot's Delight protocol: `D`, `S` and `R`, with or without stack numbers.

use std::io::{BufRead, Write};

use cardroom_cards::Deck;
use cardroom_delight::IdiotsDelight;
use cardroom_table::{Discard, Game, Move};

use crate::{
    Dialogue, Ending, Error, Words,
    stacks::{self, BadCommand, Commands, Reading, Typed, stack},
};

impl Commands for IdiotsDelight {
    const WELCOME: &str = "\
Welcome to Idiot's Delight!
The object of the game is to clear all the cards off the table.
Each play you have the option of:
D - deal four more cards.
S - if there are two cards of the same suit showing, discard the one with the lower rank.
R - if there are two cards of the same rank showing, discard both cards.";

    fn read_command(&self, word: &str, words: &mut Words<impl BufRead>) -> Result<Reading, Error> {
        let Typed { text, letter, numbers } = Typed::read(word, words, &['R'])?;
        Ok(Ok(match (letter, &numbers[..]) {
            (Some('D'), []) => Ok(Move::Deal),
            (Some('S'), []) => self.discard(Discard::Single, None),
            (Some('S'), &[Some(number)]) => Ok(Move::Remove(stack(number))),
            (Some('R'), []) => self.discard(Discard::Pair, None),
            (Some('R'), &[Some(one), Some(other)]) => {
                Ok(Move::RemovePair(stack(one), stack(other)))
            }
            _ => return Ok(Err(BadCommand { text, own: 'R' })),
        }))
    }
}

/// Plays Idiot's Delight with whoever is at the other end of a reader and a writer.
#[derive(Debug)]
#[doc(alias = "IdiotsDelightGame")]
pub struct Controller<R, W> {
    dialogue: Dialogue<R, W>,
}

impl<R: BufRead, W: Write> Controller<R, W> {
    /// A controller that reads commands from `input` and sends all that it says to `output`.
    pub const fn new(input: R, output: W) -> Self {
        Self { dialogue: Dialogue::new(input, output) }
    }

    /// Deals this deck, in its order, then plays the game to its end.
    pub fn play_game(&mut self, deck: Deck) -> Result<Ending, Error> {
        match IdiotsDelight::new(deck) {
            Ok(mut game) => stacks::play(&mut self.dialogue, &mut game),
            Err(reason) => self.dialogue.refuse_start(reason),
        }
    }
}
