//! Typed moves.

use std::io::{BufRead, Write};

use cardroom_aces_up::{AcesUp, IllegalMove, Move};
use cardroom_cards::Card;
use cardroom_delight::Stack;
use cardroom_protocol::aces_up;

use super::obvious_move;
use crate::{
    assist::Voice,
    games::stacks::{
        showing,
        words::{Reading, Typed, takes_higher_card},
    },
    play::Refusal,
};

impl Typed for AcesUp {
    const HELP: &str = include_str!("typed.txt");

    /// A card goes where the words after it say, or else makes the obvious move.
    fn read(&self, word: &str, voice: &mut Voice<impl BufRead, impl Write>) -> Reading<Move> {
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
