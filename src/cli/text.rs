//! `--text`: a game in its specification's protocol, with no config, saves or statistics.

use std::io::{self, BufRead, IsTerminal, Write};

use cardroom_delight::IdiotsDelight;
use cardroom_freecell::FreeCell;
use cardroom_protocol::{COULD_NOT_START, delight, freecell};

use super::{note, stdin::with_input};
use crate::play::{Patience, Session};

pub trait Protocol: Patience {
    const HOW_TO_MOVE: &str;

    /// Checks what the protocol asks of a game beyond the rules.
    fn check_start(&self) -> anyhow::Result<()> {
        Ok(())
    }

    fn converse(self, input: &mut dyn BufRead, output: impl Write) -> anyhow::Result<()>;
}

impl Protocol for FreeCell {
    const HOW_TO_MOVE: &str = "Type a move as pile, card index, pile, as in C1 7 O1, or q to quit.";

    fn check_start(&self) -> anyhow::Result<()> {
        Ok(freecell::Rules::at(self.clone()).map(drop)?)
    }

    fn converse(self, input: &mut dyn BufRead, output: impl Write) -> anyhow::Result<()> {
        Ok(freecell::Controller::new(input, output)
            .resume(&mut freecell::Rules::at(self)?)
            .map(drop)?)
    }
}

impl Protocol for IdiotsDelight {
    const HOW_TO_MOVE: &str = "Type D, S or R, or S3 or R13 to choose the stacks, or Q to quit.";

    fn converse(mut self, input: &mut dyn BufRead, output: impl Write) -> anyhow::Result<()> {
        Ok(delight::Controller::new(input, output).resume(&mut self).map(drop)?)
    }
}

pub fn play<G: Protocol>(game: anyhow::Result<Session<G>>) -> anyhow::Result<()> {
    let game =
        game.and_then(|game| game.position().check_start().map(|()| game)).inspect_err(|_| {
            // The reason is the error to report, whatever becomes of this line.
            let _ = writeln!(io::stdout(), "{COULD_NOT_START}");
        })?;
    if io::stdin().is_terminal() {
        note(format_args!("{}, {}. {}", G::KIND, game.title(), G::HOW_TO_MOVE));
    }
    with_input(|input| game.position().clone().converse(input, io::stdout().lock()))
}
