//! Files as text, wherever they live: one tolerant reader, and a parser for each kind of content.

mod attempts;
mod board;
mod cards;
mod deck;
mod fresh_starts;
#[cfg(test)]
mod fuzz;
mod grid;
mod help;
mod laid_out;
mod log;
mod moves;
pub mod options;
mod order;
mod record;
mod results;
mod series;
mod small;
mod solutions;
mod text;
mod version;

pub use attempts::{ATTEMPTS, read_attempts, write_attempt};
pub use board::{Fit, read_board, write_board, write_start};
use cards::{Seen, is_title, read_card};
pub use deck::{read_deck, write_deck, write_face_up};
pub use fresh_starts::FreshStarts;
use grid::{Grid, hints_at_gaps, is_dealt_round};
pub use help::{DealHelp, DealId, SeenCards, read_help_of_copies};
pub use log::{Damage, Logged};
pub use moves::replay;
pub use order::Order;
pub use record::{
    PuzzleLeft, PuzzlesLeft, Record, RecordChange, RecordError, game_of_record, journal,
    read_cards_file, read_record, start_of_record, write_record,
};
pub use results::{RESULTS, read_help_logged, read_results, write_new_results};
pub use series::Series;
pub use small::Salvaged;
pub use text::{FileError, Line, Text};
pub use version::{Heading, TooNew};
