//! The Idiot's Delight protocol: `D`, `S` and `R`, with or without stack numbers.

mod command;
mod controller;

pub use command::{BadCommand, Command};
pub use controller::{Controller, WELCOME, last_line, state};
