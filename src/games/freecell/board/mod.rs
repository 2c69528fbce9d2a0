//! FreeCell positions: in fc-solve's format, in rows as they lie, or as the protocol sends them.

mod fresh;
mod lines;
mod piles;
mod remarks;
mod rows;
mod strays;
#[cfg(test)]
mod tests;
mod write;

use cardroom_freecell::{FreeCell, Table};
use cardroom_protocol::QUIT;
use lines::{Holds, classify, is_title};
use piles::Piles;
use rows::rows_with_gaps;
pub use write::write_board;

use super::has_any_size;
use crate::files::{FileError, Line, Text};

/// Where a table's number of cascades, or of opens, came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Count {
    /// Nothing has said, so the board may.
    Usual,
    /// The game has no other. Piles that the board leaves out are empty, which is pointed out.
    Fixed,
    /// A flag or a record has said. Piles that the board leaves out are empty.
    Stated,
}

/// A table, and what a board may change of it.
#[derive(Clone, Copy, Debug)]
pub struct Fit {
    pub table: Table,
    pub cascades: Count,
    pub opens: Count,
}

impl Fit {
    /// Where no flag has said anything.
    pub const fn usual(table: Table) -> Self {
        let count = if has_any_size(table.family()) { Count::Usual } else { Count::Fixed };
        Self { table, cascades: count, opens: count }
    }

    pub const fn stated(table: Table) -> Self {
        Self { table, cascades: Count::Stated, opens: Count::Stated }
    }
}

#[derive(Debug)]
pub struct Board {
    pub position: FreeCell,
    /// How it differs from the game's usual table, in case that was not meant.
    pub remarks: Vec<String>,
}

pub fn read_board(text: &Text, fit: Fit) -> Result<Board, FileError> {
    // A file of nothing but titles is read from the top, to name its first wrong word.
    let titles = text.lines().position(|line| !is_title(line)).unwrap_or_default();
    let lines = text.lines().skip(titles).filter(|line| line.content != QUIT);
    let mut lines: Vec<_> = lines.map(classify).collect();
    fresh::label_opens(&mut lines, fit.table)?;
    Piles::read(&lines)?.finish(text, fit)
}

/// Reads lines that are known not to be rows.
pub(super) fn read_cascades(
    text: &Text,
    lines: &[Line],
    table: Table,
) -> Result<FreeCell, FileError> {
    let as_cascade = |&line| match classify(line) {
        (Holds::Cards, line) => (Holds::Cascade(None), line),
        labelled => labelled,
    };
    let lines: Vec<_> = lines.iter().map(as_cascade).collect();
    Ok(Piles::read(&lines)?.finish(text, Fit::stated(table))?.position)
}

/// Whether these lines are a board of this table, and would be another game if read as a deck.
pub(super) fn is_no_deck(lines: &[Line], table: Table) -> bool {
    let is_a_pile = |&line: &Line| !matches!(classify(line).0, Holds::Cards | Holds::Foundations);
    let sizes: Vec<_> = lines.iter().map(|&line| fresh::cards_on(line)).collect();
    lines.iter().any(is_a_pile)
        || rows_with_gaps(lines, table).is_some()
        || fresh::is_out_of_dealing_order(&sizes, table)
}
