//! With the deck face up, each card to come lies below the stack that it will be dealt to.

use cardroom_table::{Pile, Role, View};
use ratatui::layout::{Rect, Size};

use super::{Columns, Layout, Panel, stacks::PANEL_WIDTH};
use crate::tui::{
    theme::Spread,
    widgets::{PileKind, PileLayout, TableArea},
};

const PARTING: u16 = 3;
/// The stacks' labels, a gap, and the label of the deals.
const OTHER_ROWS: u16 = 3;

pub fn lay_out(view: View, start: View, room: TableArea) -> Layout {
    let area = room.area;
    let count = view.count(Role::Cascade);
    // A deal that is made takes as much room on the stacks as it gives up below them.
    let all_deals = start.deals_to_come().len() as f32;
    let rows_for = |card: Size| {
        OTHER_ROWS + card.height + (all_deals * room.resolution.strip(card)).ceil() as u16
    };
    let panel = Panel { width: PANEL_WIDTH, is_needed: area.width >= 150 };
    // The discards lie beside the stacks.
    let columns = Columns::fit(room, count + 1, PARTING, panel, rows_for).closed_up();
    let Columns { card, pitch, parting, .. } = columns;
    let left = columns.left(columns.span(count + 1) + parting);
    let spare = area.height.saturating_sub(rows_for(card));
    let margin = room.resolution.margin().min(spare);
    let (area, spare) = (Rect { height: area.height - margin, ..area }, spare - margin);
    let top = area.y + 1 + spare / 4;

    let mut to_come = view.cards(Pile::Stock);
    to_come.reverse();
    let deals = Vec::from_iter(to_come.chunks(count));
    let strip = room.resolution.strip(card);
    // The last deal lies on the others, so it can show more than its ranks.
    let edge = (strip + f32::from(spare / 2)).min(card.height.into());
    let height = (deals.len().saturating_sub(1) as f32 * strip + edge).ceil() as u16;
    let width = if deals.is_empty() { card.width } else { columns.span(count) };
    let below = Rect::new(left, area.bottom() - height, width, height);
    let caption = if deals.is_empty() { "deck 0" } else { "the top row is dealt next" }.to_owned();
    let deck = PileLayout { caption, ..PileLayout::in_rows(below, &deals, pitch, strip) };

    let above = TableArea { area: Rect { height: area.height - height - 1, ..area }, ..room };
    let slot_in = |x| Rect::new(x, top, card.width, card.height);
    let mut piles = Vec::new();
    for (column, stack) in (0..).zip(view.piles_of(Role::Cascade)) {
        let slot = slot_in(left + column * pitch);
        let fan = PileLayout::fanned(slot, &view.cards(stack), above, Spread::Close, 0);
        piles.push((stack, fan));
    }
    let slot = slot_in(left + parting + count as u16 * pitch);
    let discards = PileLayout::squared(PileKind::Squared, slot, &view.cards(Pile::Discards));
    let caption = format!("gone {}", view.size(Pile::Discards));
    piles.extend([(Pile::Stock, deck), (Pile::Discards, PileLayout { caption, ..discards })]);
    columns.layout(piles)
}
