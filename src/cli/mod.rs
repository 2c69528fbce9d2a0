//! Arguments in, exit status out.

mod args;
mod call;
mod conflicts;
mod environment;
mod examples;
mod export;
mod flags;
#[cfg(test)]
mod man;
mod menu;
mod notes;
mod play;
mod puzzles;
mod replay;
mod solve;
mod start;
mod stats;
mod stdin;
mod text;

use std::{io, process::ExitCode};

use args::{GameCommand, General};
use call::{Call, GameCall};
use cardroom_cards::{Escaped, Suit};
use clap::error::ErrorKind;
use notes::{note, print};
use start::PlayCall;

use crate::play::Games;

/// A wrong call is status 2, and every other failure status 1.
pub fn run(games: Games) -> ExitCode {
    let call = Call::of(&call::matches(games), games);
    let call = call.unwrap_or_else(|error| error.exit());
    let wants_ascii = call.wants_ascii();
    let outcome = match call {
        Call::Menu(show) if play::is_text(&show) => {
            let example = games[0].word;
            let advice =
                format!("the menu needs a terminal: name a game, as in `cardroom {example}`");
            wrong_call(ErrorKind::MissingSubcommand, &advice, games)
        }
        Call::Menu(show) => menu::run(&show, games),
        Call::OnGame(call) => match conflicts::find(&call, games) {
            Some(conflict) => wrong_call(ErrorKind::ArgumentConflict, &conflict, games),
            None => run_on_game(&call, games),
        },
        Call::General(General::Stats { json }) => stats::report(json, games).and_then(print),
        Call::General(General::Completions { shell }) => print(call::completions(shell, games)),
    };
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            let cause = format!("{error:#}");
            let cause = if wants_ascii { Suit::symbols_to_letters(&cause) } else { cause };
            note(format_args!("cardroom: {}", Escaped(&cause)));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

fn run_on_game(
    &GameCall { kind, ref command, ref table }: &GameCall,
    games: Games,
) -> anyhow::Result<()> {
    match command {
        GameCommand::Play(args) => play::game(&PlayCall { kind, args, table, games }),
        &GameCommand::Puzzles { json } => print(puzzles::list(kind, json)?),
        &GameCommand::Deal { number } => print(export::deal(table.options(kind)?, number)),
        GameCommand::Solve(args) => solve::run(kind, args, table),
        GameCommand::Replay(args) => print(replay::report(kind, args, table)?),
        GameCommand::Export { board: true, .. } => print(export::board(kind)?),
        GameCommand::Export { summary: true, .. } => print(export::summary(kind)?),
        GameCommand::Export { .. } => print(export::record(kind)?),
    }
}

/// Ends the program as clap does, for a mistake that clap cannot see.
fn wrong_call(kind: ErrorKind, advice: &str, games: Games) -> ! {
    call::command(games).error(kind, advice).exit()
}

/// Whoever was reading the output has seen enough, which is no fault.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
