//! The shapes of a fresh deal. A board's shape is the number of cards on each of its lines.

use cardroom_cards::Card;
use cardroom_freecell::Table;

use super::{
    lines::{Holds, is_vacancy},
    rows::rows_with_gaps,
    strays::{ask_about_opens, is_built},
};
use crate::files::{FileError, Line, is_dealt_round};

/// Whether these are all the cards that a deal puts in the cascades.
pub fn are_whole(sizes: &[usize], table: Table) -> bool {
    sizes.iter().sum::<usize>() + table.family().dealt_opens().len() == Card::all().count()
}

/// Whether these are the cascades of a deal that fills no opens.
pub fn is_whole_deck(sizes: &[usize]) -> bool {
    are_whole(sizes, Table::STANDARD) && is_dealt_round(sizes)
}

/// Whether these are the rows of a deal on this many cascades.
pub fn are_rows(sizes: &[usize], width: usize, table: Table) -> bool {
    let Some((&last, full)) = sizes.split_last() else { return false };
    are_whole(sizes, table) && last <= width && full.iter().all(|&size| size == width)
}

fn are_cascades(sizes: &[usize], table: Table) -> bool {
    sizes.len() == table.cascades() && are_whole(sizes, table) && is_dealt_round(sizes)
}

/// Which line has the cards that are dealt to the opens, if the others are the rest of the deal.
fn opens_line(sizes: &[usize], table: Table) -> Option<usize> {
    let in_opens = table.family().dealt_opens().len();
    let is_dealt = |rest| are_cascades(rest, table) || are_rows(rest, table.cascades(), table);
    match sizes {
        _ if in_opens == 0 => None,
        [first, rest @ ..] if *first == in_opens && is_dealt(rest) => Some(0),
        [rest @ .., last] if *last == in_opens && is_dealt(rest) => Some(rest.len()),
        _ => None,
    }
}

/// Whether this is a fresh deal's shape, with any opens on the first lines or the last. Rows with
/// the opens last are in dealing order all the same.
pub fn is_out_of_dealing_order(sizes: &[usize], table: Table) -> bool {
    let in_opens = table.family().dealt_opens().len();
    let is_in_order = sizes.iter().all(|&size| size == 1);
    let is_split_at = |place| {
        let (above, below) = sizes.split_at(place);
        let has_rows_below = !above.is_empty() && are_rows(below, table.cascades(), table);
        (above.iter().sum::<usize>() == in_opens && (are_cascades(below, table) || has_rows_below))
            || (below.iter().sum::<usize>() == in_opens && are_cascades(above, table))
    };
    !is_in_order && sizes.len() <= Card::all().count() && (0..=sizes.len()).any(is_split_at)
}

pub fn cards_on(line: Line) -> usize {
    line.words().filter(|word| !is_vacancy(word)).count()
}

/// Finds the opens' cards of a fresh deal, where they stand first or last without a label.
pub fn label_opens(lines: &mut [(Holds, Line)], table: Table) -> Result<(), FileError> {
    let has_cards = |&place: &usize| matches!(lines[place].0, Holds::Cards | Holds::Cascade(_));
    let places: Vec<_> = (0..lines.len()).filter(has_cards).collect();
    let with_cards: Vec<_> = places.iter().map(|&place| lines[place].1).collect();
    let sizes: Vec<_> = with_cards.iter().map(|&line| cards_on(line)).collect();
    let Some(found) = opens_line(&sizes, table).map(|index| places[index]) else { return Ok(()) };

    let (holds, line) = lines[found];
    let names_opens = |(place, &(holds, label)): (usize, &(Holds, Line))| {
        let is_its_heading = label.content.is_empty() && place + 1 == found;
        matches!(holds, Holds::Opens | Holds::Open(_)) && !is_its_heading
    };
    if holds != Holds::Cards || lines.iter().enumerate().any(names_opens) {
        return Ok(());
    }
    if rows_with_gaps(&with_cards, table)
        .is_some_and(|grid| is_built(with_cards.len() - 1, &with_cards, &grid))
    {
        return Err(ask_about_opens(line));
    }
    let shows_places = line.words().any(is_vacancy);
    lines[found].0 = if shows_places { Holds::Opens } else { Holds::DealtOpens(table.family()) };
    Ok(())
}
