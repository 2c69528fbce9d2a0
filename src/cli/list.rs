//! The list of games, through which a command reaches one whose type it does not know.

use anyhow::Context;

use super::{
    args::{Flag, GameCommand, TableArgs},
    game::CommandGame,
    notes::{open_store, print},
    play::{self, Environment},
    puzzles, replay, solve,
    start::PlayCall,
};
use crate::{
    active::{Request, find_baseline},
    assist::Voice,
    files::write_record,
    play::{Baseline, Session, Variant, wording::list},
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
        match flag {
            Flag::Puzzle => self.kind.puzzles.is_some(),
            _ => G::flags(*self).contains(&flag),
        }
    }

    fn run(&self, command: &GameCommand, games: Games) -> anyhow::Result<()> {
        let print_lines = |lines: Vec<String>| print(lines.join("\n") + "\n");
        match command {
            GameCommand::Play(args, table) => {
                play::game(&PlayCall { variant: *self, args, table, games: &any_games(games) })
            }
            &GameCommand::Puzzles { json } => print(puzzles::list(*self, json)?),
            GameCommand::Solve(args) => solve::run(*self, args),
            &GameCommand::Deal { number, size } => {
                let table = G::table_from(*self, &TableArgs { board: None, size })?;
                print_lines(G::write_deal(table, number))
            }
            GameCommand::Replay(args) => print(replay::report(*self, args)?),
            GameCommand::Export { board: true, .. } => {
                print_lines(latest(*self)?.position().write_board_as_seen())
            }
            GameCommand::Export { summary: true, .. } => print(summary(*self)?),
            GameCommand::Export { .. } => print(write_record(&latest(*self)?)),
        }
    }

    fn converse(&self, environment: &Environment, voice: Voice) -> anyhow::Result<()> {
        environment.converse(environment.find(Request::Resume, *self, self.standard)?, voice)
    }
}

/// The game played last.
fn latest<G: CommandGame>(variant: Variant<G>) -> anyhow::Result<Session<G>> {
    let saved = open_store(|store| Ok(store.current(variant).next()))?;
    let none = || format!("there is no game of {} to export", variant.kind);
    Ok(saved.with_context(none)?.session)
}

/// That game as a result to share.
fn summary<G: CommandGame>(variant: Variant<G>) -> anyhow::Result<String> {
    let game = latest(variant)?;
    let log = open_store(|store| Ok(store.results_or_none(&[variant.kind])))?;
    let own =
        log.iter().filter(|it| it.name.id == game.id() && it.score.outcome == game.score().outcome);
    let kept = own.filter_map(|it| it.baseline).reduce(Baseline::and);
    Ok(progress::summary(&game, kept.or_else(|| find_baseline(&game))))
}
