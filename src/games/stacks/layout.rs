//! Where the deck, the four stacks and the discards lie.

use cardroom_cards::Card;
use cardroom_delight::{Stack, Table};
use ratatui::layout::{Rect, Size};

use super::panel;
use crate::tui::{
    game::{Columns, Direction, Layout, Panel, Scroll},
    theme::Spread,
    widgets::{PileKind, PileLayout, Step, TableArea},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pile {
    Deck,
    Stack(Stack),
    Discards,
}

impl Pile {
    pub const fn stack(self) -> Option<Stack> {
        match self {
            Self::Stack(stack) => Some(stack),
            Self::Deck | Self::Discards => None,
        }
    }
}

const STACKS: usize = Stack::ALL.len();
/// The most cards that a stack can hold, and the most deals in a deck.
const ROUNDS: u16 = 13;

/// The stacks have the whole width. The deck and the discards are spread along the near edge of the
/// table, with only their tops showing unless there are rows to spare.
pub fn lay_out(table: &Table, room: TableArea, scroll: &Scroll, cursor: Pile) -> Layout<Pile> {
    let area = room.area;
    let least_edge = |card: Size| if area.height < 18 { 1 } else { (card.height / 3).max(3) };
    // Two rows of labels, the edge, and a stack of five at its best.
    let rows_for = |card: Size| {
        2 + least_edge(card) + card.height + (4.0 * room.resolution.strip(card)) as u16
    };
    let panel = Panel { width: panel::WIDTH, is_needed: area.width >= 80 };
    let columns = Columns::fit(room, STACKS, 0, panel, rows_for);
    let card = columns.card;
    let longest = 2 + least_edge(card) + ROUNDS;
    let spare = area.height.saturating_sub(rows_for(card).max(longest));
    let edge = (least_edge(card) + spare / 3).min(card.height);
    let top = area.y + 1 + (spare / 8).max(spare.min(1));

    let width = columns.span(STACKS);
    let left = columns.left(width);
    let above_edge = TableArea { area: Rect { height: area.height - edge - 1, ..area }, ..room };
    let stacks = (0..).zip(Stack::ALL).map(|(column, stack)| {
        let pile = Pile::Stack(stack);
        let slot = Rect::new(left + column * columns.pitch, top, card.width, card.height);
        let scrolled = if cursor == pile { scroll.fan } else { 0 };
        (pile, PileLayout::fanned(slot, table.stack(stack), above_edge, Spread::Wide, scrolled))
    });

    let half = columns.span(STACKS / 2);
    let ribbon = |kind, name, x, cards: &[Card], packet, step| {
        let slot = Rect::new(x, area.bottom() - edge, card.width, edge);
        let packets: Vec<_> = cards.chunks(packet).collect();
        let ribbon = PileLayout::ribbon(kind, slot, &packets, step, half);
        PileLayout { caption: format!("{name} {}", cards.len()), ..ribbon }
    };
    let mut undealt: Vec<_> = table.deck().cards().collect();
    undealt.reverse();
    let deck_step = ((half - card.width) / (ROUNDS - 2)).max(2);
    let deck = ribbon(PileKind::Deck, "deck", left, &undealt, STACKS, deck_step);
    let (right, step) = (left + width - half, (card.width * 2 / 5).max(5));
    let discards = ribbon(PileKind::Ribbon, "gone", right, table.discards(), 1, step);
    columns.layout(stacks.chain([(Pile::Deck, deck), (Pile::Discards, discards)]).collect())
}

/// Past either end of the stacks is the pile at the edge below it.
pub fn neighbour(pile: Pile, direction: Direction) -> Pile {
    let [first, second, third, last] = Stack::ALL.map(Pile::Stack);
    let around = [Pile::Deck, first, second, third, last, Pile::Discards];
    match (direction, pile) {
        (Direction::Left | Direction::Right, Pile::Deck) => Pile::Discards,
        (Direction::Left | Direction::Right, Pile::Discards) => Pile::Deck,
        (Direction::Left, _) => Step::Back.among(&around, pile),
        (Direction::Right, _) => Step::Forward.among(&around, pile),
        (Direction::Up, Pile::Deck) => first,
        (Direction::Up, Pile::Discards) => last,
        (Direction::Down, _) if pile == first || pile == second => Pile::Deck,
        (Direction::Down, Pile::Stack(_)) => Pile::Discards,
        (Direction::Up | Direction::Down, _) => pile,
    }
}
