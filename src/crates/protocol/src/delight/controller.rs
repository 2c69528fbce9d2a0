use std::io::{BufRead, Write};

use cardroom_cards::Deck;
use cardroom_delight::IdiotsDelight;

use super::Command;
use crate::{Ending, Error, dialogue::Dialogue, stacks};

/// The lines that open a game.
pub const WELCOME: &str = "\
Welcome to Idiot's Delight!
The object of the game is to clear all the cards off the table.
Each play you have the option of:
D - deal four more cards.
S - if there are two cards of the same suit showing, discard the one with the lower rank.
R - if there are two cards of the same rank showing, discard both cards.";

/// The two lines that show the table.
pub fn state(game: &IdiotsDelight) -> String {
    stacks::state(game.as_ref())
}

/// The line that closes a game, once it is won or lost.
pub fn last_line(game: &IdiotsDelight) -> Option<String> {
    stacks::last_line(game)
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
            Ok(mut game) => self.resume(&mut game),
            Err(reason) => self.dialogue.refuse_start(reason),
        }
    }

    /// Plays a game that has already started to its end.
    pub fn resume(&mut self, game: &mut IdiotsDelight) -> Result<Ending, Error> {
        stacks::play(&mut self.dialogue, WELCOME, game, |game, word, words| {
            Ok(Command::read(word, words)?.map(|command| command.to_move(game)))
        })
    }
}
