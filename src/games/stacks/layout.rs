//! Where the deck, the four stacks and the discards lie.

use cardroom_cards::Card;
use cardroom_delight::{Stack, Table};
use ratatui::layout::{Rect, Size};

use super::panel;
use crate::tui::{
    game::{Columns, Direction, Layout, Panel, Scroll},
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

pub fn lay_out(table: &Table, room: TableArea, scroll: &Scroll, cursor: Pile) -> Layout<Pile> {
    // Room for the deck above the discards, and for a stack of 13, or of ten at its best.
    let longest = if room.area.height < 18 { 11 } else { 13 };
    let rows_for = |card: Size| {
        (2 * card.height + 4)
            .max(card.height + 1 + (9.0 * room.resolution.strip(card)) as u16)
            .max(card.height + longest)
    };
    let columns = Columns::fit(room, 5, Panel { width: panel::WIDTH, is_needed: true }, rows_for);
    let card = columns.card;
    let area = room.area;
    let margin = area.height.saturating_sub(rows_for(card));
    let y = area.y + 1 + (margin / 8).max(margin.min(1));
    let slot = |column: u16, y| {
        Rect::new(columns.left(5) + column * columns.pitch, y, card.width, card.height)
    };

    let mut undealt: Vec<_> = table.deck().cards().collect();
    undealt.reverse();
    let captioned = |kind, name, slot, cards: &[Card]| PileLayout {
        caption: format!("{name} {}", cards.len()),
        ..PileLayout::squared(kind, slot, cards)
    };
    let deck = captioned(PileKind::Deck, "deck", slot(0, y), &undealt);
    let below = slot(0, y + card.height + 2);
    let discards = captioned(PileKind::Squared, "gone", below, table.discards());
    let stacks = (1..).zip(Stack::ALL).map(|(column, stack)| {
        let cards = table.stack(stack);
        let scrolled = if cursor == Pile::Stack(stack) { scroll.fan } else { 0 };
        (Pile::Stack(stack), PileLayout::fanned(slot(column, y), cards, room, scrolled))
    });
    columns.layout(
        [(Pile::Deck, deck), (Pile::Discards, discards)].into_iter().chain(stacks).collect(),
    )
}

pub fn neighbour(pile: Pile, direction: Direction) -> Pile {
    let row: Vec<_> = [Pile::Deck].into_iter().chain(Stack::ALL.map(Pile::Stack)).collect();
    match (direction, pile) {
        (Direction::Left, _) => Step::Back.among(&row, pile),
        (Direction::Right, _) => Step::Forward.among(&row, pile),
        (Direction::Down, Pile::Deck) => Pile::Discards,
        (Direction::Up, Pile::Discards) => Pile::Deck,
        _ => pile,
    }
}
