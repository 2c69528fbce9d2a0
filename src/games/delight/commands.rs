//! The text protocol.

use std::io::{BufRead, Write};

use cardroom_cards::Deck;
use cardroom_delight::IdiotsDelight;
use cardroom_protocol::{Ending, Error, delight::Controller};

use crate::games::stacks::commands::Protocol;

impl Protocol for IdiotsDelight {
    const HOW_TO_MOVE: &str = "Type D, S or R, or S3 or R13 to choose the stacks, or Q to quit.";

    fn deal_and_play(deck: Deck, input: impl BufRead, output: impl Write) -> Result<Ending, Error> {
        Controller::new(input, output).play_game(deck)
    }

    fn play_on(&mut self, input: impl BufRead, output: impl Write) -> Result<Ending, Error> {
        Controller::new(input, output).resume(self)
    }
}
