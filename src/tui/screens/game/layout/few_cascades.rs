//! A puzzle's few cascades have the whole height of the table, between the opens and the foundations.

use cardroom_table::{Role, View};
use ratatui::layout::{Rect, Size};

use super::{
    Columns, Layout,
    cascades::{PANEL, PARTING, in_slot},
};
use crate::tui::{
    theme::Spread,
    widgets::{PileLayout, TableArea},
};

/// By how many cards the longest cascade can grow before it has to close up.
const GROWTH: usize = 1;

/// Nothing, if the window is too small for it.
pub fn lay_out(view: View, start: View, room: TableArea) -> Option<Layout> {
    let [cascades, opens, homes] =
        [Role::Cascade, Role::Open, Role::Foundation].map(|role| view.count(role) as u16);
    let longest = view.piles_of(Role::Cascade).map(|pile| start.size(pile)).max()?;
    let strips = (longest - 1 + GROWTH) as f32;
    let for_a_cascade =
        |card: Size| 1 + card.height + (strips * room.resolution.strip(card)) as u16;
    // Each pile at the side shows whole, with a row above it for its label.
    let rows_for = |card: Size, home_columns: u16| {
        for_a_cascade(card).max(opens.max(homes / home_columns) * (card.height + 1))
    };
    let with_homes_in = |home_columns: u16| {
        let wanted = usize::from(1 + cascades + home_columns);
        let columns = Columns::fit(room, wanted, PARTING, PANEL, |it| rows_for(it, home_columns));
        let fits =
            columns.count == wanted && rows_for(columns.card, home_columns) <= room.area.height;
        fits.then_some((columns.closed_up(), home_columns))
    };
    let ways = [1, 2].into_iter().filter_map(with_homes_in);
    let (columns, home_columns) = ways.max_by_key(|(it, _)| it.card.width)?;
    let Columns { card, pitch, felt, count, parting, .. } = columns;

    let left = columns.left(columns.span(count) + parting);
    let spare = felt.height.saturating_sub(rows_for(card, home_columns));
    let margin = (spare / 3).max(spare.min(2) / 2);
    let top = felt.y + margin + 1;
    let at_the_side = |pile, x, row: u16| {
        let slot = Rect::new(x, top + row * (card.height + 1), card.width, card.height);
        (pile, in_slot(pile, slot, view, &columns))
    };

    let mut piles = Vec::new();
    for (row, open) in (0..).zip(view.piles_of(Role::Open)) {
        piles.push(at_the_side(open, left, row));
    }
    for (index, home) in (0..).zip(view.piles_of(Role::Foundation)) {
        let column = 1 + cascades + index % home_columns;
        let x = left + parting + column * pitch;
        piles.push(at_the_side(home, x, index / home_columns));
    }
    for (column, cascade) in (1..).zip(view.piles_of(Role::Cascade)) {
        let x = left + parting / 2 + column * pitch;
        let slot = Rect::new(x, top, card.width, card.height);
        let cards = &view.cards(cascade);
        let fan = PileLayout::fanned(slot, cards, room.above_margin(slot, cards), Spread::Close, 0);
        piles.push((cascade, fan));
    }
    let shows_every_card = piles.iter().all(|(_, pile)| pile.scroll_steps == 0);
    shows_every_card.then(|| columns.layout(piles))
}
