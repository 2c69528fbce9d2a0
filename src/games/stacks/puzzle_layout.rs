//! With the deck face up, each card to come lies below the stack that it will be dealt to.

use cardroom_delight::{Stack, Table};
use ratatui::layout::{Rect, Size};

use super::{deals_in_view, layout::Pile, panel};
use crate::tui::{
    game::{Columns, Layout, Panel},
    theme::Spread,
    widgets::{PileKind, PileLayout, TableArea},
};

/// The stacks, and the discards beside them.
const COLUMNS: usize = Stack::ALL.len() + 1;
const PARTING: u16 = 3;
/// The stacks' labels, a gap, and the label of the deals.
const OTHER_ROWS: u16 = 3;

pub fn lay_out(table: &Table, start: &Table, room: TableArea) -> Layout<Pile> {
    let area = room.area;
    // A deal that is made takes as much room on the stacks as it gives up below them.
    let all_deals = deals_in_view(start).len() as f32;
    let rows_for = |card: Size| {
        OTHER_ROWS + card.height + (all_deals * room.resolution.strip(card)).ceil() as u16
    };
    let panel = Panel { width: panel::WIDTH, is_needed: area.width >= 150 };
    let columns = Columns::fit(room, COLUMNS, PARTING, panel, rows_for).closed_up();
    let Columns { card, pitch, parting, .. } = columns;
    let left = columns.left(columns.span(COLUMNS) + parting);
    let spare = area.height.saturating_sub(rows_for(card));
    let top = area.y + 1 + spare / 4;

    let deals = deals_in_view(table);
    let strip = room.resolution.strip(card);
    // The last deal lies on the others, so it can show more than its ranks.
    let edge = (strip + f32::from(spare / 2)).min(card.height.into());
    let height = (deals.len().saturating_sub(1) as f32 * strip + edge).ceil() as u16;
    let width = if deals.is_empty() { card.width } else { columns.span(Stack::ALL.len()) };
    let below = Rect::new(left, area.bottom() - height, width, height);
    let caption = if deals.is_empty() { "deck 0" } else { "the top row is dealt next" }.to_owned();
    let deck = PileLayout { caption, ..PileLayout::in_rows(below, &deals, pitch, strip) };

    let above = TableArea { area: Rect { height: area.height - height - 1, ..area }, ..room };
    let slot_in = |x| Rect::new(x, top, card.width, card.height);
    let mut piles = Vec::new();
    for (column, stack) in (0..).zip(Stack::ALL) {
        let slot = slot_in(left + column * pitch);
        let fan = PileLayout::fanned(slot, table.stack(stack), above, Spread::Close, 0);
        piles.push((Pile::Stack(stack), fan));
    }
    let slot = slot_in(left + parting + Stack::ALL.len() as u16 * pitch);
    let discards = PileLayout::squared(PileKind::Squared, slot, table.discards());
    let caption = format!("gone {}", table.discards().len());
    piles.extend([(Pile::Deck, deck), (Pile::Discards, PileLayout { caption, ..discards })]);
    columns.layout(piles)
}
