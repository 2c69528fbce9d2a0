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
        coach::{Choice, DeadEnd, choices},
        files::{write_board, write_face_up},
        games::{DELIGHT, FREECELL, KLONDIKE, SPIDER, delight, freecell, klondike},
        play::{
            Appeal, Collection, Effort, Goal, Kind, Lesson, Options, Position, Puzzle, Rating,
            Start, Theme,
        },
    };
}

/// Does what the command line asks for.
pub fn run() -> std::process::ExitCode {
    cli::run(games::ALL)
}
