//! Typed moves, and the text protocol.

use std::io::{BufRead, Write};

use cardroom_cards::Deck;
use cardroom_delight::{IdiotsDelight, IllegalMove, Move};
use cardroom_protocol::{
    Ending, Error,
    delight::{Command, Controller},
};

use super::no_gaps;
use crate::{
    assist::Voice,
    games::stacks::{
        showing,
        text::{Reading, StackText, takes_higher_card},
    },
};

impl StackText for IdiotsDelight {
    const HELP: &str = include_str!("typed.txt");
    const HOW_TO_MOVE: &str = "Type D, S or R, or S3 or R13 to choose the stacks, or Q to quit.";

    fn deal_and_play(deck: Deck, input: impl BufRead, output: impl Write) -> Result<Ending, Error> {
        Controller::new(input, output).play_game(deck)
    }

    fn play_on(&mut self, input: impl BufRead, output: impl Write) -> Result<Ending, Error> {
        Controller::new(input, output).resume(self)
    }

    /// A card is discarded in the way that the words after it say, or else the obvious one.
    fn read(&self, word: &str, voice: &mut Voice) -> Reading<Move> {
        let stack_of = |card| showing(self.as_ref(), card).ok_or(IllegalMove::NotShowing(card));
        let mv = match word.parse().map(stack_of) {
            Ok(stack) if voice.takes("and")? => {
                let Some(partner) = voice.hear_card()? else { return Ok(None) };
                voice.takes("as a pair")?;
                stack.and_then(|stack| Ok(Move::RemovePair(stack, stack_of(partner)?)))
            }
            Ok(stack) if takes_higher_card(voice)? => stack.map(Move::RemoveLow),
            Ok(stack) => stack.and_then(|stack| self.obvious_move(stack)),
            Err(_) if matches!(word.parse(), Ok(cardroom_aces_up::Move::Shift(..))) => {
                return Ok(Some(Err(no_gaps())));
            }
            Err(_) => match Command::read(word, &mut voice.words)? {
                Ok(command) => command.to_move(self),
                Err(_) => return Ok(None),
            },
        };
        Ok(Some(mv.map_err(Into::into)))
    }
}
