//! The built program, from outside: through pipes and in a real terminal.

mod about;
mod figures;
#[path = "../support/games.rs"]
mod games;
mod home;
#[cfg(unix)]
mod input;
#[cfg(unix)]
#[path = "../support/pty.rs"]
mod pty;
mod puzzles;
mod release;
mod saves;
mod scores;
mod solving;
#[cfg(unix)]
mod terminal;
mod text;
