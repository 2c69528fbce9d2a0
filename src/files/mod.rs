//! The files that people bring: one tolerant reader, and a parser for each kind of content.

mod deck;
mod text;

pub use deck::read_deck;
pub use text::{FileError, Text};
