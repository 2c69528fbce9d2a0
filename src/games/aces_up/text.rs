//! Typed moves, and the text protocol.

use std::io::{BufRead, Write};

use cardroom_aces_up::{AcesUp, IllegalMove, Move};
use cardroom_cards::{Card, Deck};
use cardroom_delight::Stack;
use cardroom_protocol::{
    Ending, Error,
    aces_up::{self, Controller},
};

use super::obvious_move;
use crate::{
    assist::Voice,
    games::stacks::{
        showing,
        text::{Reading, StackText, takes_higher_card},
    },
    play::Refusal,
};

impl StackText for AcesUp {
    const HELP: &str = include_str!("typed.txt");
    const HOW_TO_MOVE: &str =
        "Type D to deal, S3 to discard, M13 to move a card to a gap, or Q to quit.";

    fn deal_and_play(deck: Deck, input: impl BufRead, output: impl Write) -> Result<Ending, Error> {
        Controller::new(input, output).play_game(deck)
    }

    fn play_on(&mut self, input: impl BufRead, output: impl Write) -> Result<Ending, Error> {
        Controller::new(input, output).resume(self)
    }

    /// A card goes where the words after it say, or else makes the obvious move.
    fn read(&self, word: &str, voice: &mut Voice) -> Reading<Move> {
        let Ok(card) = word.parse::<Card>() else {
            return Ok(aces_up::read(self, word, &mut voice.words)?.ok().map(|mv| Ok(mv?)));
        };
        let from = showing(self.as_ref(), card)
            .ok_or_else(|| Refusal(format!("{card} is not on top of a stack.")));
        let mv = if voice.takes("to stack")? {
            let to = voice.hear_number()?.and_then(|number| Stack::ALL.get(number.checked_sub(1)?));
            from.and_then(|from| Ok(Move::Shift(from, *to.ok_or(IllegalMove::NoSuchStack)?)))
        } else if takes_higher_card(voice)? {
            from.map(Move::Discard)
        } else {
            from.and_then(|from| Ok(obvious_move(self, from)?))
        };
        Ok(Some(mv))
    }
}
