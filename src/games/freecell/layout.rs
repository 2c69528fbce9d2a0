use std::ops::Range;

use cardroom_freecell::{FreeCell, Pile};
use ratatui::layout::{Rect, Size};

use crate::tui::{
    game::{Columns, Layout, Panel, Scroll},
    theme::Resolution,
    widgets::{PileKind, PileLayout, TableArea},
};

const PANEL: Panel = Panel { width: 28, is_needed: false };

/// The foundations take this many columns when they lie in a square.
const SQUARE: usize = 2;

/// The rows above the cascades' own labels: a margin, labels, opens and foundations, and a gap.
#[derive(Clone, Copy)]
struct Header {
    margin: u16,
    has_labels: bool,
    card_height: u16,
    gap: u16,
}

impl Header {
    /// The roomiest header that leaves the longest cascade a row a card.
    ///
    /// The choices are few and far apart, so that the table seldom shifts during a game.
    fn fit(rows: u16, needed: u16, card_height: u16, longest: usize) -> Self {
        let spare = rows.saturating_sub(needed + 1);
        let margin = (spare / 12).min(6).max(spare.min(2) / 2);
        let gap = spare.min(1);
        let whole = Self { margin, has_labels: true, card_height, gap };
        let short = Self { margin: 0, gap: 0, card_height: 3, ..whole };
        let least = Self { has_labels: false, card_height: 1, ..short };
        let fits = |header: &Self| usize::from(header.height() + 1) + longest <= rows.into();
        [whole, short].into_iter().find(fits).unwrap_or(least)
    }

    const fn cards_row(self) -> u16 {
        self.margin + self.has_labels as u16
    }

    const fn height(self) -> u16 {
        self.cards_row() + self.card_height + self.gap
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
    let foundations = Pile::FOUNDATIONS.len();
    let wanted = table.cascades().max(table.opens() + foundations);
    // Room for the top row, the labels, and a cascade that has grown by a few cards.
    let strips = match area.height {
        // Cutting the top cards short looks better than the smallest cards do.
        ..20 => 4.0,
        24.. if room.resolution != Resolution::Cells => 10.0,
        _ => 8.0,
    };
    let rows_for =
        |card: Size| 2 * card.height + 2 + (strips * room.resolution.strip(card)).round() as u16;
    let in_a_row = Columns::fit(room, wanted, PANEL, rows_for);
    // Many opens make the top row the widest. Larger cards may then fit with the foundations aside.
    let beside = table.cascades().max(table.opens()) + SQUARE;
    let square = Some(Columns::fit(room, beside, PANEL, rows_for))
        .filter(|it| beside < wanted && it.card.width > in_a_row.card.width);
    let columns = square.unwrap_or(in_a_row);
    let aside = if square.is_some() { SQUARE } else { 0 };
    let (cascade_focus, open_focus) = match cursor {
        Pile::Cascade(index) => (Some(index), None),
        Pile::Open(index) => (None, Some(index)),
        Pile::Foundation(_) => (None, None),
    };
    let cascades = scroll.cascades.showing(cascade_focus, columns.count, table.cascades());
    let for_opens =
        columns.count.saturating_sub(if square.is_some() { aside } else { foundations });
    let opens = scroll.opens.showing(open_focus, for_opens, table.opens());
    let longest = cascades.clone().map(|index| game.pile(Pile::Cascade(index)).len()).max();
    let card = columns.card;
    let header = Header::fit(area.height, rows_for(card), card.height, longest.unwrap_or_default());

    let mut piles = top_row(game, &columns, header, opens.clone(), square.is_some());
    let (left, y) = (columns.left(cascades.len() + aside), area.y + header.height() + 1);
    for (column, index) in (0..).zip(cascades.clone()) {
        let pile = Pile::Cascade(index);
        let slot =
            Rect::new(left + column * columns.pitch, y, columns.card.width, columns.card.height);
        let scrolled = if pile == cursor { scroll.fan } else { 0 };
        let fan = PileLayout::fanned(slot, game.pile(pile), room, scrolled);
        piles.push((pile, fan));
    }
    let parts =
        [in_view("cascades", cascades, table.cascades()), in_view("opens", opens, table.opens())];
    let out_of_view =
        parts.into_iter().flatten().reduce(|cascades, opens| format!("{cascades} and {opens}"));
    Layout { out_of_view, ..columns.layout(piles) }
}

/// Opens from the left edge and foundations from the right, set closer than the cascades so that
/// a space parts the two groups. In a square, they keep to the columns instead.
fn top_row(
    game: &FreeCell,
    columns: &Columns,
    header: Header,
    opens: Range<usize>,
    is_square: bool,
) -> Vec<(Pile, PileLayout)> {
    let width = columns.card.width;
    let (pitch, across) = if is_square {
        (columns.pitch, SQUARE as u16)
    } else {
        ((columns.pitch - 1).max(width + 1), 4)
    };
    let left = columns.left(columns.count);
    let first_foundation =
        (left + columns.span(columns.count)).saturating_sub((across - 1) * pitch + width);
    let place = |kind, x: u16, row: u16, pile: Pile| {
        let y = columns.felt.y + header.cards_row() + row * (header.card_height + 1);
        let slot = Rect::new(x, y, width, header.card_height);
        let squared = PileLayout::squared(kind, slot, game.pile(pile));
        (pile, PileLayout { has_label_row: header.has_labels, ..squared })
    };
    let opens = (0..)
        .zip(opens.map(Pile::Open))
        .map(|(column, open)| place(PileKind::Squared, left + column * pitch, 0, open));
    let homes = (0..).zip(Pile::FOUNDATIONS).map(|(index, home)| {
        place(PileKind::Foundation, first_foundation + index % across * pitch, index / across, home)
    });
    opens.chain(homes).collect()
}

fn in_view(name: &str, shown: Range<usize>, total: usize) -> Option<String> {
    (shown.len() < total).then(|| format!("{name} {}-{} of {total}", shown.start + 1, shown.end))
}
