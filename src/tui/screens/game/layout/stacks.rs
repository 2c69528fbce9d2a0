//! Where the deck, the stacks and the discards lie.

use cardroom_table::{Pile, Role, SeenCard, View};
use ratatui::layout::{Rect, Size};

use super::{Columns, Direction, Layout, Panel, Scroll};
use crate::tui::{
    theme::{Resolution, Spread},
    widgets::{PileKind, PileLayout, Step, TableArea},
};

pub const PANEL_WIDTH: u16 = 34;
/// The most cards that a stack can hold, and the most deals in a deck.
const ROUNDS: u16 = 13;

/// The stacks have the whole width. The deck and the discards are spread along the near edge of the
/// table, with only their tops showing unless there are rows to spare.
pub fn lay_out(view: View, room: TableArea, scroll: &Scroll, cursor: Pile) -> Layout {
    let area = room.area;
    let count = view.count(Role::Cascade);
    let least_edge = |card: Size| if area.height < 18 { 1 } else { (card.height / 3).max(3) };
    // Two rows of labels, the edge, and a stack of five at its best.
    let rows_for = |card: Size| {
        2 + least_edge(card) + card.height + (4.0 * room.resolution.strip(card)) as u16
    };
    let panel = Panel { width: PANEL_WIDTH, is_needed: area.width >= 80 };
    let columns = Columns::fit(room, count, 0, panel, rows_for);
    let card = columns.card;
    let longest = 2 + least_edge(card) + ROUNDS;
    let spare = area.height.saturating_sub(rows_for(card).max(longest));
    let top = area.y + 1 + (spare / 8).max(spare.min(1));
    let least = (least_edge(card) + spare / 3).min(card.height);
    let (edge, margin) = foot(view, card, least, area.bottom() - top, room.resolution);
    let area = Rect { height: area.height - margin, ..area };

    let width = columns.span(count);
    let left = columns.left(width);
    let above_edge = TableArea { area: Rect { height: area.height - edge - 1, ..area }, ..room };
    let stacks = (0..).zip(view.piles_of(Role::Cascade)).map(|(column, stack)| {
        let slot = Rect::new(left + column * columns.pitch, top, card.width, card.height);
        let scrolled = if cursor == stack { scroll.fan } else { 0 };
        (stack, PileLayout::fanned(slot, &view.cards(stack), above_edge, Spread::Wide, scrolled))
    });

    let half = columns.span(count / 2);
    let ribbon = |kind, name, x, cards: &[SeenCard], packet, step| {
        let slot = Rect::new(x, area.bottom() - edge, card.width, edge);
        let packets: Vec<_> = cards.chunks(packet).collect();
        let ribbon = PileLayout::ribbon(kind, slot, &packets, step, half);
        PileLayout { caption: format!("{name} {}", cards.len()), ..ribbon }
    };
    let deck_step = ((half - card.width) / (ROUNDS - 2)).max(2);
    let deck = ribbon(PileKind::Deck, "deck", left, &view.cards(Pile::Stock), count, deck_step);
    let (right, step) = (left + width - half, (card.width * 2 / 5).max(5));
    let discards = ribbon(PileKind::Ribbon, "gone", right, &view.cards(Pile::Discards), 1, step);
    columns.layout(stacks.chain([(Pile::Stock, deck), (Pile::Discards, discards)]).collect())
}

/// The rows of the deck and the discards, and the clear ones below them. In cells a card looks whole
/// at any height, so they lie clear of the edge until a stack needs those rows.
fn foot(view: View, card: Size, least: u16, rows: u16, resolution: Resolution) -> (u16, u16) {
    let tallest = view.piles_of(Role::Cascade).map(|stack| view.size(stack)).max().unwrap_or(0);
    let (whole, margin) = (least.max(card.height * 3 / 4), resolution.margin());
    // A row for each card, two more for the top one, and the deck's label.
    let has_room = tallest as u16 + 3 + whole + margin <= rows;
    if has_room && resolution == Resolution::Cells { (whole, margin) } else { (least, 0) }
}

/// Past either end of the stacks is the pile at the edge below it.
pub fn neighbour(pile: Pile, direction: Direction, view: View) -> Pile {
    let stacks = Vec::from_iter(view.piles_of(Role::Cascade));
    let around = [&[Pile::Stock], &stacks[..], &[Pile::Discards]].concat();
    match (direction, pile) {
        (Direction::Left | Direction::Right, Pile::Stock) => Pile::Discards,
        (Direction::Left | Direction::Right, Pile::Discards) => Pile::Stock,
        (Direction::Left, _) => Step::Back.among(&around, pile),
        (Direction::Right, _) => Step::Forward.among(&around, pile),
        (Direction::Up, Pile::Stock) => stacks[0],
        (Direction::Up, Pile::Discards) => stacks[stacks.len() - 1],
        (Direction::Down, Pile::Cascade(index)) if index < stacks.len() / 2 => Pile::Stock,
        (Direction::Down, Pile::Cascade(_)) => Pile::Discards,
        (Direction::Up | Direction::Down, _) => pile,
    }
}
