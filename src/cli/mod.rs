//! Arguments in, exit status out.

mod args;
mod call;
mod completions;
mod conflicts;
mod deal;
mod examples;
mod export;
mod game;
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

use args::General;
pub use args::{SolveArgs, TableArgs};
use call::Call;
use cardroom_cards::Escaped;
use clap::error::ErrorKind;
pub use conflicts::Flag;
pub use game::{CommandGame, Games};
pub use solve::Answer;
pub use text::refuse_start;

use crate::{
    progress::Today,
    store::{Folders, Store},
};

/// A wrong call is status 2, and every other failure status 1.
pub fn run(games: Games) -> ExitCode {
    let call = Call::of(&call::matches(games), games);
    let outcome = match call.unwrap_or_else(|error| error.exit()) {
        Call::Menu(show) => play::menu(&show, games),
        Call::OnGame(game, errand) => match conflicts::find(game, &errand, games) {
            Some(conflict) => wrong_call(ErrorKind::ArgumentConflict, &conflict, games),
            None => game.run(&errand, games),
        },
        Call::General(General::Stats { json }) => stats::run(json, games, &mut io::stdout()),
        Call::General(General::Completions { shell }) => {
            completions::run(shell, games, &mut io::stdout())
        }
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
fn wrong_call(kind: ErrorKind, advice: &str, games: Games) -> ! {
    call::command(games).error(kind, advice).exit()
}

fn today() -> Today {
    jiff::Zoned::now().into()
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
pub fn note(line: impl std::fmt::Display) {
    let _ = writeln!(io::stderr(), "{line}");
}
