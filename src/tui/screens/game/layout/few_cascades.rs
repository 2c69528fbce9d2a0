//! A puzzle's few cascades have the whole height of the table, between the opens and the foundations.

use cardroom_table::{Role, View};
use ratatui::layout::{Rect, Size};

use super::{
    Columns, Layout,
    cascades::{PANEL, PARTING, in_slot},
};
use crate::tui::{
    theme::{Resolution, Spread},
    widgets::{PileLayout, TableArea},
};

/// As many as a whole game has.
const USUAL_COLUMNS: usize = 8;
/// By how many cards the longest cascade can grow before it has to close up.
const GROWTH: usize = 1;

/// Nothing, if the window is too narrow for it.
pub fn lay_out(view: View, start: View, room: TableArea) -> Option<Layout> {
    let [cascades, opens, homes] =
        [Role::Cascade, Role::Open, Role::Foundation].map(|role| view.count(role) as u16);
    let longest = view.piles_of(Role::Cascade).map(|pile| start.size(pile)).max()?;
    let strips = (longest - 1 + GROWTH) as f32;
    let rows_for = |card: Size| 1 + card.height + (strips * room.resolution.strip(card)) as u16;
    let with_homes_in = |columns: usize| {
        let wanted = 1 + usize::from(cascades) + columns;
        Some(Columns::fit(room, wanted, PARTING, PANEL, rows_for)).filter(|it| it.count == wanted)
    };
    // Two by two the foundations show whole. That is worth slightly smaller cards, and in pictures,
    // where a card that is cut short looks worse, any that are no smaller than a game's.
    let narrow = with_homes_in(1)?;
    let is_worth_it = |it: &Columns| {
        let is_near = it.card.width * 6 >= narrow.card.width * 5;
        let is_wanted = is_near || room.resolution != Resolution::Cells;
        it.card == narrow.card || (is_wanted && it.count <= USUAL_COLUMNS)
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
    let at_the_side = |pile, x, row: u16, rows: u16| {
        let height = card.height.min(below_margin.height / rows - 1);
        let slot = Rect::new(x, below_margin.y + 1 + row * (height + 1), card.width, height);
        (pile, in_slot(pile, slot, view, &columns))
    };

    let mut piles = Vec::new();
    for (row, open) in (0..).zip(view.piles_of(Role::Open)) {
        piles.push(at_the_side(open, left, row, opens));
    }
    for (index, home) in (0..).zip(view.piles_of(Role::Foundation)) {
        let column = 1 + cascades + index % home_columns;
        let x = left + parting + column * pitch;
        let rows = homes / home_columns;
        piles.push(at_the_side(home, x, index / home_columns, rows));
    }
    for (column, cascade) in (1..).zip(view.piles_of(Role::Cascade)) {
        let x = left + parting / 2 + column * pitch;
        let slot = Rect::new(x, below_margin.y + 1, card.width, card.height);
        let fan = PileLayout::fanned(slot, &view.cards(cascade), room, Spread::Close, 0);
        piles.push((cascade, fan));
    }
    let shows_every_card = piles.iter().all(|(_, pile)| pile.scroll_steps == 0);
    shows_every_card.then(|| columns.layout(piles))
}
