//! The built program, from outside: through pipes and in a real terminal.

mod about;
mod figures;
#[path = "../support/games.rs"]
mod games;
mod home;
#[cfg(unix)]
mod input;
mod kills;
#[cfg(unix)]
#[path = "../support/pty.rs"]
mod pty;
mod puzzles;
mod release;
mod saves;
mod scores;
#[path = "../support/seeds.rs"]
mod seeds;
mod solving;
#[cfg(unix)]
mod terminal;
mod text;
