use std::ops::Range;

use cardroom_freecell::{FreeCell, Pile, Table};
use ratatui::layout::{Rect, Size};

use crate::tui::{
    game::{Columns, Header, Layout, Panel, Scroll},
    theme::Spread,
    widgets::{PileKind, PileLayout, TableArea},
};

pub(super) const PANEL: Panel = Panel { width: 28, is_needed: false };

/// The columns that part the foundations from the rest, beyond the usual gap.
pub(super) const PARTING: u16 = 4;

const FOUNDATIONS: u16 = Pile::FOUNDATIONS.len() as u16;

/// Where the foundations lie.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Homes {
    InTopRow,
    /// In a column at the right.
    Aside,
}

/// Many opens make the top row the widest. Larger cards may then fit with the foundations aside.
fn arrange(table: Table, room: TableArea) -> (Columns, Homes) {
    let rows_for = |card| Header::rows_with_cascades(card, room);
    let top_row = table.opens() + usize::from(FOUNDATIONS);
    let wanted = table.cascades().max(top_row);
    let parting = if wanted == top_row && table.opens() > 0 { PARTING } else { 0 };
    let in_top_row = Columns::fit(room, wanted, parting, PANEL, rows_for);
    let beside = table.cascades().max(table.opens()) + 1;
    // Only small cards look well with a row cut off them, for the label of the next.
    let column = |card: Size| FOUNDATIONS * (card.height + u16::from(card.height > 5));
    let rows_aside = |card| rows_for(card).max(column(card));
    let aside = Columns::fit(room, beside, PARTING, PANEL, rows_aside);
    if beside + 1 < wanted && aside.card.width > in_top_row.card.width {
        (aside.closed_up(), Homes::Aside)
    } else {
        (in_top_row, Homes::InTopRow)
    }
}

pub fn lay_out(
    game: &FreeCell,
    room: TableArea,
    scroll: &mut Scroll,
    cursor: Pile,
) -> Layout<Pile> {
    let table = game.table();
    let area = room.area;
    let (columns, homes) = arrange(table, room);
    let card = columns.card;
    let (cascade_focus, open_focus) = match cursor {
        Pile::Cascade(index) => (Some(index), None),
        Pile::Open(index) => (None, Some(index)),
        Pile::Foundation(_) => (None, None),
    };
    let cascades = scroll.cascades.showing(cascade_focus, columns.count, table.cascades());
    let for_homes = if homes == Homes::Aside { 1 } else { FOUNDATIONS.into() };
    let opens =
        scroll.opens.showing(open_focus, columns.count.saturating_sub(for_homes), table.opens());
    let longest = cascades.clone().map(|index| game.pile(Pile::Cascade(index)).len()).max();
    let header = Header::fit(room, card, longest.unwrap_or_default());

    let mut piles = opens_and_homes(game, &columns, header, opens.clone(), homes);
    let width = match homes {
        Homes::InTopRow => columns.span(cascades.len()),
        Homes::Aside => columns.span(cascades.len() + 1) + columns.parting,
    };
    let (left, y) = (columns.left(width), area.y + header.height() + 1);
    for (column, index) in (0..).zip(cascades.clone()) {
        let pile = Pile::Cascade(index);
        let slot = Rect::new(left + column * columns.pitch, y, card.width, card.height);
        let scrolled = if pile == cursor { scroll.fan } else { 0 };
        piles
            .push((pile, PileLayout::fanned(slot, game.pile(pile), room, Spread::Close, scrolled)));
    }
    let parts =
        [in_view("cascades", cascades, table.cascades()), in_view("opens", opens, table.opens())];
    let out_of_view =
        parts.into_iter().flatten().reduce(|cascades, opens| format!("{cascades} and {opens}"));
    Layout { out_of_view, ..columns.layout(piles) }
}

/// Opens from the left edge and foundations from the right. In one row they are set closer than
/// the cascades, which widens the space between the two groups.
fn opens_and_homes(
    game: &FreeCell,
    columns: &Columns,
    header: Header,
    opens: Range<usize>,
    homes: Homes,
) -> Vec<(Pile, PileLayout)> {
    let Columns { card, felt, .. } = *columns;
    let pitch = match homes {
        Homes::InTopRow => (columns.pitch - 1).max(card.width + 1),
        Homes::Aside => columns.pitch,
    };
    let packed = pitch * (columns.count as u16 - 1) + card.width + columns.parting;
    let width = columns.span(columns.count).max(packed);
    let left = columns.left(width);
    let last = left + width - card.width;
    let in_top_row = |kind, x, pile| {
        let column = Rect { x, width: card.width, ..felt };
        header.pile(column, |slot| PileLayout::squared(kind, slot, game.pile(pile)))
    };
    let aside = |index: u16, pile| {
        // Each has a row above it for its label, even if that cuts the cards short.
        let height = card.height.min(felt.height / FOUNDATIONS - 1);
        let margin = header.margin.min(felt.height - FOUNDATIONS * (height + 1));
        let slot = Rect::new(last, felt.y + margin + 1 + index * (height + 1), card.width, height);
        PileLayout::squared(PileKind::Foundation, slot, game.pile(pile))
    };
    let opens = (0..)
        .zip(opens.map(Pile::Open))
        .map(|(column, open)| (open, in_top_row(PileKind::Squared, left + column * pitch, open)));
    let foundations = (0..).zip(Pile::FOUNDATIONS).map(|(index, home)| {
        let x = last.saturating_sub((FOUNDATIONS - 1 - index) * pitch);
        match homes {
            Homes::InTopRow => (home, in_top_row(PileKind::Foundation, x, home)),
            Homes::Aside => (home, aside(index, home)),
        }
    });
    opens.chain(foundations).collect()
}

fn in_view(name: &str, shown: Range<usize>, total: usize) -> Option<String> {
    (shown.len() < total).then(|| format!("{name} {}-{} of {total}", shown.start + 1, shown.end))
}
