//! Typed moves, and the text protocol.

use std::io::{BufRead, Write};

use cardroom_cards::Deck;
use cardroom_delight::{IdiotsDelight, IllegalMove, Move};
use cardroom_protocol::{
    Dialogue, Ending, Error,
    delight::{self, Controller},
};

use super::no_gaps;
use crate::{
    assist::Phrase,
    games::stacks::{
        showing,
        text::{StackText, takes_higher_card},
    },
    play::Refusal,
};

impl StackText for IdiotsDelight {
    const HELP: &str = include_str!("typed.txt");
    const HOW_TO_MOVE: &str = "Type D, S or R, or S3 or R13 to choose the stacks, or Q to quit.";

    fn deal_and_play(
        deck: Deck,
        dialogue: Dialogue<impl BufRead, impl Write>,
    ) -> Result<Ending, Error> {
        Controller::from(dialogue).play_game(deck)
    }

    fn play_on(&mut self, dialogue: Dialogue<impl BufRead, impl Write>) -> Result<Ending, Error> {
        Controller::from(dialogue).resume(self)
    }

    /// A card is discarded in the way that the words after it say, or else the obvious one.
    fn read(&self, words: &mut Phrase) -> Option<Result<Move, Refusal>> {
        let stack_of = |card| showing(self.as_ref(), card).ok_or(IllegalMove::NotShowing(card));
        if let Some(Ok(cardroom_aces_up::Move::Shift(..))) = words.peek().map(str::parse) {
            return words.word().map(|_| Err(no_gaps()));
        }
        let mv = match words.card().map(stack_of) {
            Some(stack) if words.takes("and") => {
                let partner = words.card()?;
                words.takes("as a pair");
                stack.and_then(|stack| Ok(Move::RemovePair(stack, stack_of(partner)?)))
            }
            Some(stack) if takes_higher_card(words) => stack.map(Move::RemoveLow),
            Some(stack) => stack.and_then(|stack| self.obvious_move(stack)),
            None => {
                words.protocol_command(|word, rest| Ok(delight::read(self, word, rest)?.ok()))?
            }
        };
        Some(mv.map_err(Into::into))
    }
}
