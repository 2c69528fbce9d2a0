//! The shapes of a fresh deal. A board's shape is the number of cards on each of its lines.

use cardroom_cards::Card;
use cardroom_table::{Pile, Role};

use super::{
    lines::{Holds, is_vacancy},
    rows::rows_with_gaps,
    strays::{ask_about_opens, is_built},
};
use crate::{
    files::{FileError, Line, is_dealt_round},
    play::Position,
};

/// A deal on the table that a board is meant for.
#[derive(Clone, Copy)]
pub struct Fresh<'a>(pub &'a Position);

impl Fresh<'_> {
    pub fn cards(self) -> usize {
        self.0.view().all_cards()
    }

    pub fn cascades(self) -> usize {
        self.0.view().count(Role::Cascade)
    }

    pub fn cascade_piles(self) -> impl Iterator<Item = Pile> {
        self.0.view().piles_of(Role::Cascade)
    }

    pub fn opens(self) -> usize {
        self.0.view().count(Role::Open)
    }

    /// The opens that it fills, counted from 0.
    pub fn dealt_opens(self) -> Vec<usize> {
        let view = self.0.view();
        view.piles_of(Role::Open).filter(|&pile| !view.is_empty(pile)).map(Pile::index).collect()
    }

    pub fn has_a_stock(self) -> bool {
        self.0.view().uses(Role::Stock)
    }
}

/// Whether these are all the cards that a deal puts in the cascades.
pub fn are_whole(sizes: &[usize], fresh: Fresh) -> bool {
    sizes.iter().sum::<usize>() + fresh.dealt_opens().len() == fresh.cards()
}

/// Whether these are the cascades of a deal that fills no opens.
pub fn is_whole_deck(sizes: &[usize]) -> bool {
    sizes.iter().sum::<usize>() == Card::all().count() && is_dealt_round(sizes)
}

/// Whether these are the rows of a deal on this many cascades.
pub fn are_rows(sizes: &[usize], width: usize, fresh: Fresh) -> bool {
    let Some((&last, full)) = sizes.split_last() else { return false };
    are_whole(sizes, fresh) && last <= width && full.iter().all(|&size| size == width)
}

fn are_cascades(sizes: &[usize], fresh: Fresh) -> bool {
    sizes.len() == fresh.cascades() && are_whole(sizes, fresh) && is_dealt_round(sizes)
}

/// Which line has the cards that are dealt to the opens, if the others are the rest of the deal.
fn opens_line(sizes: &[usize], fresh: Fresh) -> Option<usize> {
    let in_opens = fresh.dealt_opens().len();
    let is_dealt = |rest| are_cascades(rest, fresh) || are_rows(rest, fresh.cascades(), fresh);
    match sizes {
        _ if in_opens == 0 => None,
        [first, rest @ ..] if *first == in_opens && is_dealt(rest) => Some(0),
        [rest @ .., last] if *last == in_opens && is_dealt(rest) => Some(rest.len()),
        _ => None,
    }
}

/// Whether this is a fresh deal's shape, with any opens on the first lines or the last. Rows with
/// the opens last are in dealing order all the same.
pub fn is_out_of_dealing_order(sizes: &[usize], fresh: Fresh) -> bool {
    let in_opens = fresh.dealt_opens().len();
    let is_in_order = sizes.iter().all(|&size| size == 1);
    let is_split_at = |place| {
        let (above, below) = sizes.split_at(place);
        let has_rows_below = !above.is_empty() && are_rows(below, fresh.cascades(), fresh);
        (above.iter().sum::<usize>() == in_opens && (are_cascades(below, fresh) || has_rows_below))
            || (below.iter().sum::<usize>() == in_opens && are_cascades(above, fresh))
    };
    !is_in_order && sizes.len() <= fresh.cards() && (0..=sizes.len()).any(is_split_at)
}

pub fn cards_on(line: Line) -> usize {
    line.words().filter(|word| !is_vacancy(word)).count()
}

/// Finds the opens' cards of a fresh deal, where they stand first or last without a label.
pub fn label_opens(lines: &mut [(Holds, Line)], fresh: Fresh) -> Result<(), FileError> {
    let has_cards = |&place: &usize| matches!(lines[place].0, Holds::Cards | Holds::Cascade(_));
    let places: Vec<_> = (0..lines.len()).filter(has_cards).collect();
    let with_cards: Vec<_> = places.iter().map(|&place| lines[place].1).collect();
    let sizes: Vec<_> = with_cards.iter().map(|&line| cards_on(line)).collect();
    let Some(found) = opens_line(&sizes, fresh).map(|index| places[index]) else { return Ok(()) };

    let (holds, line) = lines[found];
    let names_opens = |(place, &(holds, label)): (usize, &(Holds, Line))| {
        let is_its_heading = label.content.is_empty() && place + 1 == found;
        matches!(holds, Holds::Opens | Holds::Open(_)) && !is_its_heading
    };
    if holds != Holds::Cards || lines.iter().enumerate().any(names_opens) {
        return Ok(());
    }
    if rows_with_gaps(&with_cards, fresh)
        .is_some_and(|grid| is_built(with_cards.len() - 1, &with_cards, &grid, fresh))
    {
        return Err(ask_about_opens(line));
    }
    let shows_places = line.words().any(is_vacancy);
    lines[found].0 = if shows_places { Holds::Opens } else { Holds::DealtOpens };
    Ok(())
}
