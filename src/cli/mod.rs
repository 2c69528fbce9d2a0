//! Arguments in, exit status out.

mod args;
mod play;
mod stdin;
mod text;

use std::{
    io::{self, Write},
    process::ExitCode,
};

use args::{Cli, Command};
use cardroom_cards::Escaped;
use cardroom_delight::IdiotsDelight;
use cardroom_freecell::FreeCell;
use clap::Parser;

/// clap exits by itself, with status 2, on a wrong call. Every other failure is status 1.
pub fn run() -> ExitCode {
    let cli = Cli::parse();
    let outcome = match &cli.command {
        None => play::menu(&cli.show),
        Some(Command::Freecell { game, table }) => {
            play::game::<FreeCell>(game, table.table().map_err(Into::into))
        }
        Some(Command::Delight { game }) => play::game::<IdiotsDelight>(game, Ok(())),
    };
    match outcome {
        Err(error) if !is_closed_pipe(&error) => {
            note(format_args!("cardroom: {}", Escaped(&format!("{error:#}"))));
            ExitCode::FAILURE
        }
        _ => ExitCode::SUCCESS,
    }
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
