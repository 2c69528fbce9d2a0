//! Positions as text: as fc-solve and PySolFC write them, in rows as they lie, or as the protocol
//! sends them. What a game's boards look like follows from its fresh deal.

mod fresh;
mod labels;
mod lines;
mod piles;
mod remarks;
mod rows;
#[cfg(test)]
mod stock_tests;
mod strays;
#[cfg(test)]
mod tests;
mod with_stock;
mod write;

use cardroom_protocol::QUIT;
use cardroom_table::{Pile, Role, View};
use fresh::Fresh;
use lines::{Holds, classify, is_bracketed, is_title};
use piles::Piles;
use rows::rows_with_gaps;
use with_stock::FreshDeal;
pub use write::{write_board, write_start};

use super::{FileError, Line, Text};
use crate::play::{Options, Position, TableOption};

const UNMARKED: &str = "no card is face down, yet this is not the shape of a fresh deal: write a line \
    for each cascade, with face-down cards as in <5S>, and \"Talon:\" before the stock, even if that is empty";

/// Where a table's number of cascades, or of opens, came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Count {
    /// Nothing has said, so the board may.
    Usual,
    /// The game has no other. Piles that the board leaves out are empty.
    Fixed,
    /// A flag or a record has said. Piles that the board leaves out are empty.
    Stated,
}

/// A table, and what a board may change of it.
#[derive(Clone, Copy, Debug)]
pub struct Fit {
    options: Options,
    cascades: Count,
    opens: Count,
}

impl Fit {
    pub fn new(options: Options, is_stated: impl Fn(&TableOption) -> bool) -> Self {
        let count = |role| match options.counting(role) {
            Some(option) if is_stated(option) => Count::Stated,
            Some(option) if option.has_flag() => Count::Usual,
            _ => Count::Fixed,
        };
        Self { options, cascades: count(Role::Cascade), opens: count(Role::Open) }
    }
}

#[derive(Debug)]
pub struct Board {
    pub position: Position,
    /// How it differs from the game's usual table, in case that was not meant.
    pub remarks: Vec<String>,
}

pub fn read_board(text: &Text, fit: Fit) -> Result<Board, FileError> {
    let deal = fit.options.sample();
    let fresh = Fresh(&deal);
    // A file of nothing but titles is read from the top, to name its first wrong word.
    let titles = text.lines().position(|line| !is_title(line, fresh)).unwrap_or_default();
    let lines = text.lines().skip(titles).filter(|line| line.content != QUIT);
    let mut lines: Vec<_> = lines.map(|line| classify(line, fresh)).collect();
    fresh::label_opens(&mut lines, fresh)?;

    let as_written = Piles::read(&lines, fresh).and_then(|piles| piles.finish(text, fit));
    let view = as_written.as_ref().map(|board| board.position.view());
    if view.is_ok_and(|view| !could_be_an_unmarked_deal(view)) {
        return as_written;
    } else if let Some(deal) = FreshDeal::find(&lines, fresh) {
        return deal.read()?.finish(text, fit);
    }
    let board = as_written?;
    let has_been_dealt_from = lines.iter().any(|&(holds, _)| holds == Holds::Stock)
        && board.position.view().size(Pile::Stock) < deal.view().size(Pile::Stock);
    if has_been_dealt_from { Ok(board) } else { Err(text.error(UNMARKED)) }
}

/// Where cards are dealt onto the cascades, they may lie face up in any order. So a fresh deal that
/// has no brackets is a position as it is written too.
fn could_be_an_unmarked_deal(view: View) -> bool {
    view.deals_onto_cascades()
        && view.count_face_down() == 0
        && view.cards_left() == view.all_cards()
}

/// Reads a record's lines, which are known not to be rows.
pub fn read_cascades(text: &Text, lines: &[Line], options: Options) -> Result<Position, FileError> {
    let deal = options.sample();
    let as_cascade = |&line| match classify(line, Fresh(&deal)) {
        (Holds::Cards, line) => (Holds::Cascade(None), line),
        labelled => labelled,
    };
    let lines: Vec<_> = lines.iter().map(as_cascade).collect();
    Ok(Piles::read(&lines, Fresh(&deal))?.finish(text, Fit::new(options, |_| true))?.position)
}

/// Whether these lines are a board of this table, and would be another game if read as a deck.
pub fn is_no_deck(lines: &[Line], options: Options) -> bool {
    let deal = options.sample();
    let fresh = Fresh(&deal);
    let classified: Vec<_> = lines.iter().map(|&line| classify(line, fresh)).collect();
    let is_a_pile = |&(holds, line): &(Holds, Line)| {
        !matches!(holds, Holds::Cards | Holds::Foundations) || line.words().any(is_bracketed)
    };
    let sizes: Vec<_> = lines.iter().map(|&line| fresh::cards_on(line)).collect();
    let has_its_shape = if fresh.has_a_stock() {
        // Two decks, ten to a line, end in the rows of a deal.
        let is_only_wrapped = sizes.iter().rev().skip(1).all(|&size| size == sizes[0]);
        !is_only_wrapped && FreshDeal::find(&classified, fresh).is_some()
    } else {
        rows_with_gaps(lines, fresh).is_some() || fresh::is_out_of_dealing_order(&sizes, fresh)
    };
    has_its_shape || classified.iter().any(is_a_pile)
}
