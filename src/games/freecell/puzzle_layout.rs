//! A puzzle's few cascades have the whole height of the table, between the opens and the foundations.

use cardroom_freecell::{FreeCell, Pile, Table};
use ratatui::layout::{Rect, Size};

use super::layout::{PANEL, PARTING};
use crate::tui::{
    game::{Columns, Layout},
    theme::{Resolution, Spread},
    widgets::{PileKind, PileLayout, TableArea},
};

/// By how many cards the longest cascade can grow before it has to close up.
const GROWTH: usize = 1;

/// Nothing, if the window is too narrow for it.
pub fn lay_out(game: &FreeCell, start: &FreeCell, room: TableArea) -> Option<Layout<Pile>> {
    let table = game.table();
    let longest = table.cascade_piles().map(|pile| start.pile(pile).len()).max()?;
    let strips = (longest - 1 + GROWTH) as f32;
    let rows_for = |card: Size| 1 + card.height + (strips * room.resolution.strip(card)) as u16;
    let with_homes_in = |columns: usize| {
        let wanted = 1 + table.cascades() + columns;
        Some(Columns::fit(room, wanted, PARTING, PANEL, rows_for)).filter(|it| it.count == wanted)
    };
    // Two by two the foundations show whole. That is worth slightly smaller cards, and in pictures,
    // where a card that is cut short looks worse, any that are no smaller than a game's.
    let narrow = with_homes_in(1)?;
    let is_worth_it = |it: &Columns| {
        let is_near = it.card.width * 6 >= narrow.card.width * 5;
        let is_wanted = is_near || room.resolution != Resolution::Cells;
        it.card == narrow.card || (is_wanted && it.count <= Table::STANDARD.cascades())
    };
    let wide = with_homes_in(2).filter(is_worth_it);
    let home_columns = if wide.is_some() { 2 } else { 1 };
    let columns = wide.unwrap_or(narrow).closed_up();
    let Columns { card, pitch, felt, count, parting, .. } = columns;

    let left = columns.left(columns.span(count) + parting);
    let spare = felt.height.saturating_sub(rows_for(card));
    let margin = (spare / 3).max(spare.min(2) / 2);
    let below_margin = Rect { y: felt.y + margin, height: felt.height - margin, ..felt };
    // Each has a row above it for its label, even if that cuts the cards short.
    let at_the_side = |kind, pile, x, row: u16, rows: u16| {
        let height = card.height.min(below_margin.height / rows - 1);
        let slot = Rect::new(x, below_margin.y + 1 + row * (height + 1), card.width, height);
        (pile, PileLayout::squared(kind, slot, game.pile(pile)))
    };

    let mut piles = Vec::new();
    for (row, open) in (0..).zip(table.open_piles()) {
        piles.push(at_the_side(PileKind::Squared, open, left, row, table.opens() as u16));
    }
    for (index, home) in (0..).zip(Pile::FOUNDATIONS) {
        let column = 1 + table.cascades() as u16 + index % home_columns;
        let x = left + parting + column * pitch;
        let rows = Pile::FOUNDATIONS.len() as u16 / home_columns;
        piles.push(at_the_side(PileKind::Foundation, home, x, index / home_columns, rows));
    }
    for (column, cascade) in (1..).zip(table.cascade_piles()) {
        let x = left + parting / 2 + column * pitch;
        let slot = Rect::new(x, below_margin.y + 1, card.width, card.height);
        piles.push((cascade, PileLayout::fanned(slot, game.pile(cascade), room, Spread::Close, 0)));
    }
    let shows_every_card = piles.iter().all(|(_, pile)| pile.overflow() == 0);
    shows_every_card.then(|| columns.layout(piles))
}
