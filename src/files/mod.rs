//! Files as text, wherever they live: one tolerant reader, and a parser for each kind of content.

mod deck;
#[cfg(test)]
mod fuzz;
mod moves;
mod record;
mod results;
mod series;
mod text;
mod version;

pub use deck::{Seen, read_deck, short_name, write_deck};
pub use moves::{Reading, Replayable, Unmarked, Word, is_prose, replay};
pub use record::{
    Fields, RecordError, Recordable, game_of_record, read_record, start_of_record, write_record,
};
pub use results::{Damage, RESULTS, read_results, write_result};
pub use series::Series;
pub use text::{FileError, Line, Text};
