//! Files as text, wherever they live: one tolerant reader, and a parser for each kind of content.

mod attempts;
mod cards;
mod deck;
mod fresh_starts;
#[cfg(test)]
mod fuzz;
mod grid;
mod help;
mod labels;
mod log;
mod moves;
mod order;
mod record;
mod results;
mod series;
mod small;
mod text;
mod version;

pub use attempts::{ATTEMPTS, read_attempts, write_attempt};
pub use cards::{Seen, is_title, read_card, short_name};
pub use deck::{read_deck, write_deck};
pub use fresh_starts::FreshStarts;
pub use grid::{Grid, hints_at_gaps, is_dealt_round};
pub use help::{DealHelp, DealId, SeenCards, read_help_of_copies};
pub use labels::{Label, foundation, write_foundations};
pub use log::{Damage, Logged};
pub use moves::{Reading, Unmarked, Word, is_prose, replay, words_of};
pub use order::Order;
pub use record::{
    Fields, PuzzleLeft, PuzzlesLeft, Record, RecordChange, RecordError, Recordable, game_of_record,
    journal, read_cards_file, read_record, start_of_record, write_record,
};
pub use results::{RESULTS, read_help_logged, read_results, write_new_results};
pub use series::Series;
pub use small::Salvaged;
pub use text::{FileError, Line, Text};
pub use version::{Heading, TooNew};
