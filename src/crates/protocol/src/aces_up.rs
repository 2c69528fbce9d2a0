//! Aces Up, in the protocol of Idiot's Delight under its own welcome.

use std::io::BufRead;

use cardroom_aces_up::{AcesUp, IllegalMove};
use cardroom_delight::STACKS;
use cardroom_table::{Discard, Game, Move};

use crate::{
    Error, Words,
    stacks::{BadCommand, Commands, Reading, Typed, stack},
};

impl Commands for AcesUp {
    const WELCOME: &str = "\
Welcome to Aces Up!
The object of the game is to clear all the cards but the aces off the table. Aces are high.
Each play you have the option of:
D - deal four more cards, if none can be discarded.
S - if there are two cards of the same suit showing, discard the one with the lower rank.
M - move a top card to an empty stack. M13 moves the top of stack 1 to stack 3.";

    /// A bare `M` takes the first card that covers another.
    fn read_command(&self, word: &str, words: &mut Words<impl BufRead>) -> Result<Reading, Error> {
        let Typed { text, letter, numbers } = Typed::read(word, words, &['M', 'R'])?;
        let holding = |cards| STACKS.into_iter().find(|&it| self.view().size(it) >= cards);
        let first = holding(2).or_else(|| holding(1));
        Ok(Ok(match (letter, &numbers[..]) {
            (Some('D'), []) => Ok(Move::Deal),
            (Some('S'), []) => self.discard(Discard::Single, None),
            (Some('S'), &[Some(number)]) => Ok(Move::Remove(stack(number))),
            (Some('M'), []) => match first.zip(self.gap()) {
                Some((from, to)) => Ok(Move::single(from, to)),
                None => Err(IllegalMove::NoGap.into()),
            },
            (Some('M'), &[Some(from), Some(to)]) => Ok(Move::single(stack(from), stack(to))),
            (Some('R'), [] | [Some(_), Some(_)]) => self.discard(Discard::Pair, None),
            _ => return Ok(Err(BadCommand { text, own: 'M' })),
        }))
    }
}
