//! The text protocol.

use std::io::{BufRead, Write};

use cardroom_aces_up::AcesUp;
use cardroom_cards::Deck;
use cardroom_protocol::{Ending, Error, aces_up::Controller};

use crate::games::stacks::commands::Protocol;

impl Protocol for AcesUp {
    const HOW_TO_MOVE: &str =
        "Type D to deal, S3 to discard, M13 to move a card to a gap, or Q to quit.";

    fn deal_and_play(deck: Deck, input: impl BufRead, output: impl Write) -> Result<Ending, Error> {
        Controller::new(input, output).play_game(deck)
    }

    fn play_on(&mut self, input: impl BufRead, output: impl Write) -> Result<Ending, Error> {
        Controller::new(input, output).resume(self)
    }
}
