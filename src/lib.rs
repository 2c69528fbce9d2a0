//! The program. It is a library only so that `src/xtask` can use it, and promises no API.
//! `docs/architecture.md` maps the modules.

#![allow(missing_docs, reason = "it has no users outside this workspace")]

mod active;
mod assist;
mod background;
mod cli;
mod coach;
mod files;
mod games;
mod play;
mod progress;
mod settings;
mod store;
#[cfg(test)]
mod testing;
mod tui;

/// What the puzzle maker takes from the program, so that both judge a position alike.
pub mod for_puzzles {
    pub use crate::{
        coach::{choices, is_safe},
        files::write_face_up,
        games::{DELIGHT, FREECELL, delight, freecell},
        play::{Appeal, Collection, Effort, Kind, Position, Puzzle, Rating, Theme},
    };
}

/// Does what the command line asks for.
pub fn run() -> std::process::ExitCode {
    cli::run(games::ALL)
}
