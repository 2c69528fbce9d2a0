//! Files as text, wherever they live: one tolerant reader, and a parser for each kind of content.

mod board;
mod deck;
#[cfg(test)]
mod fuzz;
mod moves;
mod record;
mod results;
mod text;
mod version;

pub use board::{Cascades, read_board};
pub use deck::{read_deck, write_deck};
pub use moves::{Replayable, replay};
pub use record::{RecordError, Recordable, read_record, write_record};
pub use results::{RESULTS, read_results, write_result};
pub use text::{FileError, Text};
