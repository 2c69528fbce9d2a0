//! Cards that look like the opens', on a board in rows that does not say what its opens hold.
//! Only a fresh deal's shape proves that they are, so anywhere else the player is asked.

use super::{
    Fresh,
    rows::{rows_with_gaps, words_in},
};
use crate::files::{FileError, Grid, Line, read_card};

pub fn ask_about_opens(line: Line) -> FileError {
    line.error(
        "are these cards in the opens? Start the line with \"Freecells:\" if so, or else add a line \"Freecells: -\"",
    )
}

/// Among lines that are not rows, a short one at either end, without which the others are.
pub fn beside_rows<'a>(lines: &[Line<'a>], fresh: Fresh) -> Option<Line<'a>> {
    let width = fresh.cascades();
    let are_rows = |rest: &[Line]| {
        let full = rest.iter().take_while(|line| line.words().count() == width).count();
        let deals_to_opens = !fresh.dealt_opens().is_empty();
        rows_with_gaps(rest, fresh).is_some()
            || (deals_to_opens && full > 2 && lines.len() != width)
    };
    (1..lines.len()).find_map(|place| {
        let (above, below) = lines.split_at(place);
        let is_stray = |few, rest| words_in(few) <= fresh.opens() && are_rows(rest);
        (is_stray(above, below).then_some(above[0])).or(is_stray(below, above).then_some(below[0]))
    })
}

/// In a game that deals to the opens, a short row that no deal and no move could have put there.
pub fn below_rows<'a>(rows: &[Line<'a>], grid: &Grid, fresh: Fresh) -> Option<Line<'a>> {
    let in_opens = fresh.dealt_opens().len();
    // A narrower board is pointed out for its width.
    if in_opens == 0 || grid.width() < fresh.cascades() {
        return None;
    }
    let dealt_rows = (fresh.cards() - in_opens).div_ceil(fresh.cascades());
    let is_stray = |&row: &usize| {
        rows[row].words().count() <= fresh.opens() && !is_built(row, rows, grid, fresh)
    };
    (dealt_rows..rows.len()).find(is_stray).map(|row| rows[row])
}

/// Whether each card of a row could have been played on the one above it.
pub fn is_built(row: usize, rows: &[Line], Grid(columns): &Grid, fresh: Fresh) -> bool {
    let placed = |row: usize| columns[row].iter().zip(rows[row].words().flat_map(read_card));
    let order = fresh.0.building().order;
    placed(row).all(|(column, card)| {
        placed(row - 1).any(|(above, onto)| above == column && order.allows(card, onto))
    })
}
