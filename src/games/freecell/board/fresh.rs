//! The shapes of a fresh deal. A board's shape is the number of cards on each of its lines.

use cardroom_cards::Card;
use cardroom_freecell::Table;

use super::lines::{Holds, is_vacancy};
use crate::files::{FileError, Grid, Line, is_dealt_round, read_card};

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

/// Whether this is a fresh deal's shape. Rows with any opens last are in dealing order all the same.
pub fn is_out_of_dealing_order(sizes: &[usize], table: Table) -> bool {
    let is_in_order = sizes.iter().all(|&size| size == 1);
    match opens_line(sizes, table) {
        Some(0) => true,
        Some(last) => are_cascades(&sizes[..last], table),
        None => are_cascades(sizes, table) && !is_in_order,
    }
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
    if ends_in_builds(&with_cards, table) {
        return Err(line.error(
            "are these cards in the opens, or on the cards above? Start the line with \"Freecells:\", or put \"Freecells: -\" above the rows",
        ));
    }
    let shows_places = line.words().any(is_vacancy);
    lines[found].0 = if shows_places { Holds::Opens } else { Holds::DealtOpens(table.family()) };
    Ok(())
}

/// Whether gaps set each card of the last row under one that it could have been played on.
fn ends_in_builds(rows: &[Line], table: Table) -> bool {
    let grid = Grid::with_gaps(rows, table.cascades());
    let Some(Grid(columns)) = grid.filter(Grid::has_gap_inside) else {
        return false;
    };
    let placed = |row: usize| columns[row].iter().zip(rows[row].words().flat_map(read_card));
    let last = rows.len() - 1;
    // Every game that deals to the opens builds in suit.
    let builds = |card: Card, onto: Card| {
        card.suit() == onto.suit() && card.rank().above() == Some(onto.rank())
    };
    placed(last).all(|(column, card)| {
        placed(last - 1).any(|(above, onto)| above == column && builds(card, onto))
    })
}
