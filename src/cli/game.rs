//! What the commands need from a game, and how they reach one whose type they do not know.

use std::io::{self, BufRead, Write};

use cardroom_cards::{DealNumber, Deck};
use cardroom_protocol::{Ending, Error};
use cardroom_solver::Budget;

use super::{
    Answer, Flag, SolveArgs, TableArgs,
    args::Errand,
    deal, export,
    play::{self, Room, TerminalVoice},
    replay, solve,
};
use crate::{
    assist::LineGame,
    files::write_record,
    play::{Kind, Variant},
    progress,
    tui::{Offered, ScreenGame},
};

/// A whole game: every other layer's part, and the command line's own.
pub trait CommandGame: ScreenGame + LineGame {
    /// What `--text` tells someone at a terminal.
    const HOW_TO_MOVE: &str;

    /// What a thread of `solve` keeps from one game to the next.
    type Solver: Default;

    /// Which of the optional flags it takes.
    fn flags(variant: Variant<Self>) -> &'static [Flag];

    fn table_from(variant: Variant<Self>, _args: &TableArgs) -> anyhow::Result<Self::Table> {
        Ok(variant.standard)
    }

    /// The position in the board file, if one is named.
    fn board_from(_table: Self::Table, _args: &TableArgs) -> anyhow::Result<Option<Self>> {
        Ok(None)
    }

    /// The lines that `deal` prints.
    fn write_deal(table: Self::Table, number: DealNumber) -> Vec<String>;

    /// Has the protocol's controller deal and play. Its model judges the deck and the table.
    fn play_game(
        variant: Variant<Self>,
        deck: Deck,
        table: &TableArgs,
        input: impl BufRead,
        output: impl Write,
    ) -> Result<Ending, Error>;

    /// Has the protocol's controller play on from this position.
    fn resume(self, input: impl BufRead, output: impl Write) -> Result<Ending, Error>;

    /// How many deals a thread takes at once. Handing them over must cost little beside solving them.
    fn batch(table: Self::Table, args: &SolveArgs) -> u64;

    fn answer(
        self,
        solver: &mut Self::Solver,
        args: &SolveArgs,
        budget: &Budget,
    ) -> anyhow::Result<Answer>;
}

/// Every game there is.
pub type Games = &'static [&'static dyn Listed];

pub fn kinds(games: Games) -> Vec<Kind> {
    games.iter().map(|game| game.kind()).collect()
}

/// An entry in the list of games.
pub trait Listed: Offered {
    fn takes(&self, flag: Flag) -> bool;

    fn run(&self, errand: &Errand, games: Games) -> anyhow::Result<()>;

    /// Carries on with the unfinished game in a line mode.
    fn converse(&self, room: &Room, voice: &mut TerminalVoice) -> anyhow::Result<()>;
}

impl<G: CommandGame> Listed for Variant<G> {
    fn takes(&self, flag: Flag) -> bool {
        G::flags(*self).contains(&flag)
    }

    fn run(&self, errand: &Errand, games: Games) -> anyhow::Result<()> {
        let output = &mut io::stdout();
        match errand {
            Errand::Play(args, table) => play::game(*self, args, table, games),
            Errand::Deal { number, size } => deal::run(*self, *number, *size, output),
            Errand::Solve(args) => solve::run(*self, args),
            Errand::Replay(args) => replay::run(*self, args, output),
            Errand::Export { board: true, .. } => export::run(*self, export::board, output),
            Errand::Export { summary: true, .. } => export::run(*self, progress::summary, output),
            Errand::Export { .. } => export::run(*self, write_record, output),
        }
    }

    fn converse(&self, room: &Room, voice: &mut TerminalVoice) -> anyhow::Result<()> {
        room.converse(play::resume(&room.store, *self, None), voice)
    }
}
