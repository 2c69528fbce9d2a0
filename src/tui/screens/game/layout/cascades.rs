//! A top row, with the stock, the waste and the opens at the left and the foundations at the right.
//! The cascades lie below it.

use std::ops::Range;

use cardroom_table::{Pile, Role, View};
use ratatui::layout::{Rect, Size};

use super::{Columns, Direction, Layout, Panel, Scroll, header::Header};
use crate::tui::{
    theme::Spread,
    widgets::{PileKind, PileLayout, Step, TableArea},
};

pub const PANEL: Panel = Panel { width: 28, is_needed: false };
/// The columns that part the foundations from the rest, beyond the usual gap.
pub const PARTING: u16 = 4;
/// Those that a stock takes when it is spread out by deals.
const STOCK_COLUMNS: usize = 2;

/// Where the foundations lie.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Homes {
    InTopRow,
    /// In a column at the right.
    Aside,
}

/// The pile in each of the first columns of the top row. The waste spreads over two.
fn drawing_piles(view: View) -> Vec<Pile> {
    let waste = view.piles_of(Role::Waste).flat_map(|waste| [waste; 2]);
    view.piles_of(Role::Stock).chain(waste).collect()
}

/// Many opens make the top row the widest. Larger cards may then fit with the foundations aside.
fn arrange(view: View, room: TableArea) -> (Columns, Homes) {
    let rows_for = |card| Header::rows_with_cascades(card, room);
    let [cascades, opens, homes] =
        [Role::Cascade, Role::Open, Role::Foundation].map(|it| view.count(it));
    let at_the_left = drawing_piles(view).len() + opens;
    let wanted = cascades.max(at_the_left + homes);
    let parting = if wanted == at_the_left + homes && opens > 0 { PARTING } else { 0 };
    let in_top_row = Columns::fit(room, wanted, parting, PANEL, rows_for);

    let beside = cascades.max(at_the_left) + 1;
    // Only small cards look well with a row cut off them, for the label of the next.
    let column = |card: Size| homes as u16 * (card.height + u16::from(card.height > 5));
    let rows_aside = |card| rows_for(card).max(column(card));
    let aside = Columns::fit(room, beside, PARTING, PANEL, rows_aside);
    if beside + 1 < wanted && aside.card.width > in_top_row.card.width {
        (aside.closed_up(), Homes::Aside)
    } else {
        (in_top_row, Homes::InTopRow)
    }
}

pub fn lay_out(view: View, room: TableArea, scroll: &mut Scroll, cursor: Pile) -> Layout {
    let (columns, homes) = arrange(view, room);
    let card = columns.card;
    let focus = |role| (cursor.role() == role).then_some(cursor.index());
    let [all_cascades, all_opens] = [Role::Cascade, Role::Open].map(|role| view.count(role));
    let cascades = scroll.cascades.showing(focus(Role::Cascade), columns.count, all_cascades);
    let for_homes = if homes == Homes::Aside { 1 } else { view.count(Role::Foundation) };
    let for_opens = columns.count.saturating_sub(for_homes + drawing_piles(view).len());
    let opens = scroll.opens.showing(focus(Role::Open), for_opens, all_opens);

    // Face-down cards close up before the top row gives way.
    let rows_of = |pile| view.count_hidden(pile).min(1) + view.shown(pile).len();
    let longest = cascades.clone().map(Pile::Cascade).map(rows_of).max();
    let header = Header::fit(room, card, longest.unwrap_or_default());
    let mut piles = top_row(view, &columns, header, opens.clone(), homes);

    let width = match homes {
        Homes::InTopRow => columns.span(cascades.len()),
        Homes::Aside => columns.span(cascades.len() + 1) + columns.parting,
    };
    let (left, y) = (columns.left(width), room.area.y + header.height() + 1);
    for (column, pile) in (0..).zip(cascades.clone().map(Pile::Cascade)) {
        let slot = Rect::new(left + column * columns.pitch, y, card.width, card.height);
        let scrolled = if pile == cursor { scroll.fan } else { 0 };
        let cards = &view.cards(pile);
        let room = room.above_margin(slot, cards);
        let fan = PileLayout::fanned(slot, cards, room, Spread::Close, scrolled);
        piles.push((pile, fan));
    }

    let parts = [in_view("cascades", cascades, all_cascades), in_view("opens", opens, all_opens)];
    let out_of_view =
        parts.into_iter().flatten().reduce(|cascades, opens| format!("{cascades} and {opens}"));
    Layout { out_of_view, tallies: beside_the_waste(&piles, &columns), ..columns.layout(piles) }
}

/// The room in the row of labels after the waste's own, if that is enough to count the passes in.
fn beside_the_waste(piles: &[(Pile, PileLayout)], columns: &Columns) -> Option<Rect> {
    let (_, waste) = piles.iter().find(|(pile, _)| *pile == Pile::Waste)?;
    let (x, y) = (waste.slot.x + columns.pitch, waste.slot.y - 1);
    (waste.has_label_row && columns.pitch >= 10).then(|| Rect::new(x, y, 2 * columns.pitch, 1))
}

fn top_row(
    view: View,
    columns: &Columns,
    header: Header,
    opens: Range<usize>,
    homes: Homes,
) -> Vec<(Pile, PileLayout)> {
    let Columns { card, felt, .. } = *columns;
    // Opens and foundations in one row are set closer than the cascades, which parts the two groups.
    let is_packed = homes == Homes::InTopRow && view.uses(Role::Open);
    let pitch = if is_packed { (columns.pitch - 1).max(card.width + 1) } else { columns.pitch };
    let packed = pitch * (columns.count as u16 - 1) + card.width + columns.parting;
    let width = columns.span(columns.count).max(packed);
    let left = columns.left(width);
    let last = left + width - card.width;
    let in_row = |pile: Pile, x| {
        let column = Rect { x, width: card.width, ..felt };
        (pile, header.pile(column, |slot| in_slot(pile, slot, view, columns)))
    };

    let at_the_left = (0..).zip(drawing_piles(view).into_iter().chain(opens.map(Pile::Open)));
    let mut piles =
        Vec::from_iter(at_the_left.map(|(column, pile)| in_row(pile, left + column * pitch)));
    piles.dedup_by_key(|(pile, _)| *pile);

    let in_view = homes_in_view(view, columns);
    let count = in_view.len() as u16;
    for (index, home) in (0..).zip(in_view.map(Pile::Foundation)) {
        piles.push(match homes {
            Homes::InTopRow => in_row(home, last.saturating_sub((count - 1 - index) * pitch)),
            Homes::Aside => {
                // Each has a row above it for its label, even if that cuts the cards short.
                let height = card.height.min(felt.height / count - 1);
                let margin = header.margin.min(felt.height - count * (height + 1));
                let y = felt.y + margin + 1 + index * (height + 1);
                (home, in_slot(home, Rect::new(last, y, card.width, height), view, columns))
            }
        });
    }
    piles
}

/// All the foundations, unless they take whole runs and are too many. Then it is the latest.
fn homes_in_view(view: View, columns: &Columns) -> Range<usize> {
    let all = view.count(Role::Foundation);
    let Some(made) = view.runs_made() else { return 0..all };
    let room = columns.count.saturating_sub(STOCK_COLUMNS).min(all);
    made.saturating_sub(room)..made.max(room)
}

/// Any pile but a cascade.
pub fn in_slot(pile: Pile, slot: Rect, view: View, columns: &Columns) -> PileLayout {
    let cards = view.cards(pile);
    let squared = |kind| PileLayout::squared(kind, slot, &cards);
    let (layout, word) = match pile {
        Pile::Foundation(_) if !view.is_played_home() => (squared(PileKind::Run), ""),
        Pile::Foundation(_) => (squared(PileKind::Foundation), ""),
        Pile::Stock if view.deals_onto_cascades() => return in_deals(slot, view, columns),
        Pile::Stock if view.check_deal().is_err() => (squared(PileKind::Squared), ""),
        Pile::Stock => (squared(PileKind::Stock), if cards.is_empty() { "again" } else { "draw" }),
        // The cards that show are spread over two columns, and the rest lie under the first of them.
        Pile::Waste => {
            let spread = view.shown(pile).len().saturating_sub(1);
            let (squared, spread) = cards.split_at(cards.len() - spread);
            let packets: Vec<_> = [squared].into_iter().chain(spread.chunks(1)).collect();
            let step = columns.pitch / 2;
            let reach = slot.width + step * (view.stock().draw as u16 - 1);
            (PileLayout::ribbon(PileKind::Ribbon, slot, &packets, step, reach), "waste")
        }
        Pile::Open(_) | Pile::Cascade(_) | Pile::Discards => (squared(PileKind::Squared), ""),
    };
    // A narrow card has room above it only for its key.
    PileLayout { caption: if slot.width > 5 { word.to_owned() } else { String::new() }, ..layout }
}

/// A stock that is dealt onto the cascades, with a packet for each deal.
fn in_deals(slot: Rect, view: View, columns: &Columns) -> PileLayout {
    let cards = view.cards(Pile::Stock);
    let deals = Vec::from_iter(cards.chunks(view.count(Role::Cascade)));
    let step = (columns.pitch / 6).max(1);
    let width = slot.width + step * deals.len().saturating_sub(1) as u16;
    let caption = format!("deal: {} left", deals.len());
    PileLayout { caption, ..PileLayout::ribbon(PileKind::Deck, slot, &deals, step, width) }
}

fn in_view(name: &str, shown: Range<usize>, total: usize) -> Option<String> {
    (shown.len() < total).then(|| format!("{name} {}-{} of {total}", shown.start + 1, shown.end))
}

/// Left and right go round a row. Up and down go to the other row, as far along it.
pub fn neighbour(pile: Pile, direction: Direction, view: View) -> Pile {
    let mut upper = drawing_piles(view);
    let homes = view.piles_of(Role::Foundation).filter(|_| view.is_played_home());
    upper.extend(view.piles_of(Role::Open).chain(homes));
    let lower = Vec::from_iter(view.piles_of(Role::Cascade));
    let (mut row, other) =
        if pile.role() == Role::Cascade { (lower, upper) } else { (upper, lower) };
    let step = match direction {
        Direction::Left => Step::Back,
        Direction::Right => Step::Forward,
        Direction::Up | Direction::Down => {
            let column = row.iter().position(|&it| it == pile).unwrap_or_default();
            return *other.get((2 * column + 1) * other.len() / (2 * row.len())).unwrap_or(&pile);
        }
    };
    row.dedup();
    step.among(&row, pile)
}
