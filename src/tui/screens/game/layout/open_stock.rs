//! With the stock face up, it and the waste are fanned down the left side, so that every card shows.

use cardroom_table::{Pile, Role, View};
use ratatui::layout::{Rect, Size};

use super::{
    Columns, Layout,
    cascades::{PANEL, PARTING, in_slot},
    header::Header,
};
use crate::tui::{
    theme::Spread,
    widgets::{PileLayout, TableArea},
};

const AT_THE_SIDE: [Pile; 2] = [Pile::Stock, Pile::Waste];

pub fn lay_out(view: View, room: TableArea) -> Layout {
    let wanted = AT_THE_SIDE.len() + view.count(Role::Cascade);
    let rows_for = |card: Size| Header::rows_with_cascades(card, room);
    // In the narrowest windows the cards touch, since no pile may be out of view.
    let columns = Columns { count: wanted, ..Columns::fit(room, wanted, PARTING, PANEL, rows_for) };
    let columns = columns.closed_up();
    let Columns { card, pitch, felt, count, parting, .. } = columns;
    let longest = view.piles_of(Role::Cascade).map(|pile| view.size(pile)).max();
    let header = Header::fit(room, card, longest.unwrap_or_default());
    let left = columns.left(columns.span(count) + parting);
    let fan = |pile, x, y| {
        let (slot, cards) = (Rect::new(x, y, card.width, card.height), &view.cards(pile));
        PileLayout::fanned(slot, cards, room.above_margin(slot, cards), Spread::Close, 0)
    };

    let mut piles = Vec::new();
    for (column, pile) in (0..).zip(AT_THE_SIDE) {
        let fanned = fan(pile, left + column * pitch, felt.y + header.margin + 1);
        let squared = in_slot(pile, fanned.slot, view, &columns);
        let layout = match fanned.cards[..] {
            [] => PileLayout { reach: fanned.reach, ..squared },
            _ => PileLayout { caption: squared.caption, ..fanned },
        };
        piles.push((pile, layout));
    }
    let from_the_right = (0..count as u16).rev().map(|column| left + parting + column * pitch);
    for (x, home) in from_the_right.clone().zip(view.piles_of(Role::Foundation).rev()) {
        let column = Rect { x, width: card.width, ..felt };
        piles.push((home, header.pile(column, |slot| in_slot(home, slot, view, &columns))));
    }
    for (x, cascade) in from_the_right.zip(view.piles_of(Role::Cascade).rev()) {
        piles.push((cascade, fan(cascade, x, felt.y + header.height() + 1)));
    }
    piles.sort_by_key(|&(pile, _)| pile);
    columns.layout(piles)
}
