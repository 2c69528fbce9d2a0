//! Where a pile and each of its cards lie.

use cardroom_cards::Card;
use cardroom_table::SeenCard;
use ratatui::layout::{Position, Rect};

use super::Place;
use crate::tui::theme::Resolution;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PileKind {
    /// Its cards are fanned downwards.
    Fan,
    /// Only its top card shows.
    Squared,
    /// The same, and it starts with an ace.
    Foundation,
    /// The same, but it takes a whole run at once.
    Run,
    /// Its cards are spread to the right.
    Ribbon,
    /// The same, and games are dealt from it.
    Deck,
    /// Only its top card shows, and when it is empty it can be filled again.
    Stock,
    /// A deck that lies face up, a row for each deal.
    Rows,
    /// One card that others lie on.
    Covered,
    /// The same once they have gone. Its label goes below it, where they lay.
    Free,
}

impl PileKind {
    pub const fn is_dealt_from(self) -> bool {
        matches!(self, Self::Deck | Self::Stock)
    }
}

/// What a table is laid out in.
#[derive(Clone, Copy, Debug)]
pub struct TableArea {
    pub area: Rect,
    pub resolution: Resolution,
}

/// Where a pile and each of its cards lie on the screen.
#[derive(Clone, Debug, PartialEq)]
pub struct PileLayout {
    pub kind: PileKind,
    /// What its label says after any key.
    pub caption: String,
    /// Whether the row above the slot is free for the label. If not, it goes to the left.
    pub has_label_row: bool,
    /// The place of its first card.
    pub slot: Rect,
    /// Where a click means this pile.
    pub reach: Rect,
    /// The cards in view, deepest first.
    pub cards: Vec<(SeenCard, Place)>,
    /// How many cards of a long fan are out of view above and below.
    pub out_of_view: (usize, usize),
    /// How far it has to be scrolled to have shown every card.
    pub scroll_steps: usize,
}

impl PileLayout {
    pub fn squared(kind: PileKind, slot: Rect, cards: &[SeenCard]) -> Self {
        let cards = cards.iter().map(|&card| (card, Place::of(slot))).collect();
        Self {
            kind,
            caption: String::new(),
            has_label_row: true,
            slot,
            reach: slot,
            cards,
            out_of_view: (0, 0),
            scroll_steps: 0,
        }
    }

    /// Packets of cards from `slot` to the right, each `step` columns on from the last.
    /// Those that do not fit within `width` stay squared, under the rest.
    pub fn ribbon(
        kind: PileKind,
        slot: Rect,
        packets: &[&[SeenCard]],
        step: u16,
        width: u16,
    ) -> Self {
        let most_steps = usize::from(width.saturating_sub(slot.width) / step);
        let squared = packets.len().saturating_sub(1 + most_steps);
        let placed = packets.iter().enumerate().flat_map(|(index, packet)| {
            let right = f32::from(index.saturating_sub(squared) as u16 * step);
            packet.iter().map(move |&card| (card, Place::of(slot).moved(right, 0.0)))
        });
        let reach = Rect { width, ..slot };
        Self { cards: placed.collect(), reach, ..Self::squared(kind, slot, &[]) }
    }

    /// Rows of cards that fill an area, each `step` rows below the last. Its slot is the first row.
    pub fn in_rows(area: Rect, rows: &[&[SeenCard]], pitch: u16, step: f32) -> Self {
        let mut cards = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            let down = index as f32 * step;
            let shown = if index + 1 == rows.len() { f32::from(area.height) - down } else { step };
            for (column, &card) in (0..).zip(*row) {
                let place = Place::of(area).moved(f32::from(column * pitch), down);
                cards.push((card, Place { rows: shown, ..place }));
            }
        }
        let height = if rows.len() > 1 { step.ceil() as u16 } else { area.height };
        Self { cards, reach: area, ..Self::squared(PileKind::Rows, Rect { height, ..area }, &[]) }
    }

    /// The card that shows its face at a position, and how deep it lies, counting the top as 1.
    pub fn card_at(&self, position: Position) -> Option<(Card, usize)> {
        // A deal is made whole, wherever it is clicked.
        if self.kind == PileKind::Rows {
            return None;
        }
        let mut from_the_top = self.cards.iter().rev().zip(self.out_of_view.1 + 1..);
        // A stock's face-down cards may show to the left of its top one.
        let is_beside =
            |place: &Place| self.kind == PileKind::Stock && f32::from(position.x) < place.x;
        let is_there = |place: &Place| place.has_row(position) && !is_beside(place);
        let ((card, _), depth) = from_the_top.find(|((_, place), _)| is_there(place))?;
        Some((card.face?, depth))
    }

    /// Whether some cards of a fan's run lie out of sight between this one and the next that shows.
    pub(super) fn is_folded_under(&self, card: SeenCard) -> bool {
        let mut after = self.cards.iter().skip_while(|(it, _)| *it != card).skip(1);
        let pair = after.next().zip(after.next());
        self.kind == PileKind::Fan && pair.is_some_and(|(one, other)| one.1 == other.1)
    }
}
