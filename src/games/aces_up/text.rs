//! Typed moves, and the text protocol.

use std::io::{BufRead, Write};

use cardroom_aces_up::{AcesUp, IllegalMove, Move};
use cardroom_cards::Deck;
use cardroom_delight::Stack;
use cardroom_protocol::{
    Dialogue, Ending, Error,
    aces_up::{self, Controller},
};

use super::obvious_move;
use crate::{
    assist::Phrase,
    games::stacks::{
        showing,
        text::{StackText, takes_higher_card},
    },
    play::Refusal,
};

impl StackText for AcesUp {
    const HELP: &str = include_str!("typed.txt");
    const HOW_TO_MOVE: &str =
        "Type D to deal, S3 to discard, M13 to move a card to a gap, or Q to quit.";

    fn deal_and_play(
        deck: Deck,
        dialogue: Dialogue<impl BufRead, impl Write>,
    ) -> Result<Ending, Error> {
        Controller::from(dialogue).play_game(deck)
    }

    fn play_on(&mut self, dialogue: Dialogue<impl BufRead, impl Write>) -> Result<Ending, Error> {
        Controller::from(dialogue).resume(self)
    }

    /// A card goes where the words after it say, or else makes the obvious move.
    fn read(&self, words: &mut Phrase) -> Option<Result<Move, Refusal>> {
        let Some(card) = words.card() else {
            let mv = words.protocol_command(|word, rest| Ok(aces_up::read(self, word, rest)?.ok()));
            return Some(mv?.map_err(Into::into));
        };
        let from = showing(self.as_ref(), card)
            .ok_or_else(|| Refusal(format!("{card} is not on top of a stack.")));
        let has_a_target = words.takes("to");
        Some(if has_a_target && words.takes("a gap") {
            let gap = Stack::ALL.into_iter().find(|&it| self.as_ref().top(it).is_none());
            let no_gap = || Refusal("No stack is empty.".to_owned());
            from.and_then(|from| Ok(Move::Shift(from, gap.ok_or_else(no_gap)?)))
        } else if has_a_target {
            words.takes("stack");
            let to = Stack::ALL.get(words.number()?.wrapping_sub(1));
            from.and_then(|from| Ok(Move::Shift(from, *to.ok_or(IllegalMove::NoSuchStack)?)))
        } else if takes_higher_card(words) {
            from.map(Move::Discard)
        } else {
            from.and_then(|from| Ok(obvious_move(self, from)?))
        })
    }
}
