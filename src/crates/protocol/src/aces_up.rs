//! Aces Up, in the protocol of Idiot's Delight under its own welcome.

use std::io::{BufRead, Write};

use cardroom_aces_up::{AcesUp, IllegalMove, Move};
use cardroom_cards::{Deck, Quoted};

use crate::{
    Ending, Error, Words,
    dialogue::Dialogue,
    stacks::{self, Reading, Typed, stack},
};

const WELCOME: &str = "\
Welcome to Aces Up!
The object of the game is to clear all the cards but the aces off the table. Aces are high.
Each play you have the option of:
D - deal four more cards, if none can be discarded.
S - if there are two cards of the same suit showing, discard the one with the lower rank.
M - move a top card to an empty stack. M13 moves the top of stack 1 to stack 3.";

/// Words that are no command.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{} is not a command: those are D, S, M and Q, or S3 and M13 to choose.", Quoted(.0))]
pub struct BadCommand(String);

/// Reads the command that starts with `word`. A bare `M` takes the first card that covers another.
pub fn read(
    game: &AcesUp,
    word: &str,
    words: &mut Words<impl BufRead>,
) -> Result<Reading<AcesUp, BadCommand>, Error> {
    let Typed { text, letter, numbers } = Typed::read(word, words, &['M', 'R'])?;
    let named = |number| stack(number).ok_or(IllegalMove::NoSuchStack);
    let first = (1..=4)
        .filter_map(stack)
        .min_by_key(|&it| 2_usize.saturating_sub(game.as_ref().stack(it).len()));
    Ok(Ok(match (letter, &numbers[..]) {
        (Some('D'), []) => Ok(Move::Deal),
        (Some('S'), []) => {
            game.first_low_card().map(Move::Discard).ok_or(IllegalMove::NoSuitShowing)
        }
        (Some('S'), &[Some(number)]) => named(number).map(Move::Discard),
        (Some('M'), []) => {
            first.zip(game.gap()).map(|(from, to)| Move::Shift(from, to)).ok_or(IllegalMove::NoGap)
        }
        (Some('M'), &[Some(from), Some(to)]) => {
            named(from).and_then(|from| Ok(Move::Shift(from, named(to)?)))
        }
        (Some('R'), [] | [Some(_), Some(_)]) => Err(IllegalMove::NoPairs),
        _ => return Ok(Err(BadCommand(text))),
    }))
}

/// Plays Aces Up with whoever is at the other end of a reader and a writer.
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
    /// A controller that reads commands from `input` and sends all that it says to `output`.
    pub const fn new(input: R, output: W) -> Self {
        Self { dialogue: Dialogue::new(input, output) }
    }

    /// Deals this deck, in its order, then plays the game to its end.
    pub fn play_game(&mut self, deck: Deck) -> Result<Ending, Error> {
        match AcesUp::new(deck) {
            Ok(mut game) => self.resume(&mut game),
            Err(reason) => self.dialogue.refuse_start(reason),
        }
    }

    /// Plays a game that has already started to its end.
    pub fn resume(&mut self, game: &mut AcesUp) -> Result<Ending, Error> {
        stacks::play(&mut self.dialogue, WELCOME, game, read)
    }
}
