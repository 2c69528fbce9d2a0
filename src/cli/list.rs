//! The list of games, through which a command reaches one whose type it does not know.

use std::io;

use super::{
    args::{Flag, GameCommand},
    deal, export,
    game::CommandGame,
    play::{self, Environment},
    replay, solve,
};
use crate::{
    active::Request,
    assist::Voice,
    files::write_record,
    play::{Variant, wording::list},
    progress,
    tui::AnyGame,
};

/// Every game there is.
pub type Games = &'static [&'static dyn Listed];

/// The same, without what only the command line needs.
pub fn any_games(games: Games) -> Vec<&'static dyn AnyGame> {
    games.iter().map(|&game| game as _).collect()
}

/// The titles of the games that take a flag.
pub fn games_taking(flag: Flag, games: Games) -> String {
    list(games.iter().filter(|game| game.takes(flag)).map(|game| game.kind()))
}

/// An entry in the list of games.
pub trait Listed: AnyGame {
    fn takes(&self, flag: Flag) -> bool;

    fn run(&self, command: &GameCommand, games: Games) -> anyhow::Result<()>;

    /// Carries on with the unfinished game in a line mode.
    fn converse(&self, environment: &Environment, voice: Voice) -> anyhow::Result<()>;
}

impl<G: CommandGame> Listed for Variant<G> {
    fn takes(&self, flag: Flag) -> bool {
        G::flags(*self).contains(&flag)
    }

    fn run(&self, command: &GameCommand, games: Games) -> anyhow::Result<()> {
        let output = &mut io::stdout();
        match command {
            GameCommand::Play(args, table) => play::game(*self, args, table, &any_games(games)),
            GameCommand::Deal { number, size } => deal::run(*self, *number, *size, output),
            GameCommand::Solve(args) => solve::run(*self, args),
            GameCommand::Replay(args) => replay::run(*self, args, output),
            GameCommand::Export { board: true, .. } => export::run(*self, export::board, output),
            GameCommand::Export { summary: true, .. } => {
                export::run(*self, progress::summary, output)
            }
            GameCommand::Export { .. } => export::run(*self, write_record, output),
        }
    }

    fn converse(&self, environment: &Environment, voice: Voice) -> anyhow::Result<()> {
        environment.converse(environment.find(Request::Resume, *self, self.standard)?, voice)
    }
}
