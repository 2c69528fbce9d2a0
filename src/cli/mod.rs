//! Arguments in, exit status out.

mod args;
mod completions;
mod conflicts;
mod deal;
mod examples;
mod export;
#[cfg(test)]
mod man;
mod play;
mod replay;
mod solve;
mod start;
mod stats;
mod stdin;
mod text;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use args::{Cli, Command, TableArgs};
use cardroom_cards::Escaped;
use cardroom_delight::IdiotsDelight;
use cardroom_freecell::FreeCell;
use clap::{CommandFactory, Parser, error::ErrorKind};

use crate::{
    play::for_kind,
    store::{Folders, Store},
};

/// clap exits by itself, with status 2, on a wrong call. Every other failure is status 1.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    if let Some(conflict) = cli.command.as_ref().and_then(conflicts::find) {
        wrong_call(ErrorKind::ArgumentConflict, conflict);
    }
    let outcome = match &cli.command {
        None => play::menu(&cli.show),
        Some(Command::Freecell { game, table }) => play::game::<FreeCell>(game, table),
        Some(Command::Delight { game }) => play::game::<IdiotsDelight>(game, &TableArgs::default()),
        Some(Command::Deal { game, number, size }) => {
            deal::run(*game, *number, size, &mut io::stdout())
        }
        Some(Command::Solve(args)) => solve::run(args),
        Some(Command::Replay(args)) => {
            for_kind!(args.game, G => replay::run::<G>(args, &mut io::stdout()))
        }
        Some(Command::Export { game, board }) => {
            for_kind!(game, G => export::run::<G>(*board, &mut io::stdout()))
        }
        Some(Command::Stats { json }) => stats::run(*json, &mut io::stdout()),
        Some(Command::Completions { shell }) => completions::run(*shell, &mut io::stdout()),
    };
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            note(format_args!("cardroom: {}", Escaped(&format!("{error:#}"))));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
}

/// Ends the program as clap does, for a mistake that clap cannot see.
fn wrong_call(kind: ErrorKind, advice: &str) -> ! {
    Cli::command().error(kind, advice).exit()
}

/// Reads from the player's saves, and passes on any notices that this raises.
fn open_store<T>(read: impl FnOnce(&Store) -> anyhow::Result<T>) -> anyhow::Result<T> {
    let store = Store::new(&Folders::find()?);
    let answer = read(&store);
    store.take_notices().iter().for_each(note);
    answer
}

/// Whoever was reading the output has seen enough, which is no fault.
fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error.chain().filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// A line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
fn note(line: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{line}");
}
