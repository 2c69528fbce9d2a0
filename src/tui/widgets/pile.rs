use cardroom_cards::Card;
use ratatui::{
    buffer::Buffer,
    layout::{Offset, Position, Rect},
    text::Line,
    widgets::Widget,
};

use super::{CardBack, CardFace, Mark, Showing, card::LAVISH, outline, put};
use crate::tui::theme::{Role, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PileKind {
    Cascade,
    Open,
    Foundation,
    Stack,
    Deck,
    Discards,
}

/// Where a pile and each of its cards lie on the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PileLayout {
    pub kind: PileKind,
    /// The key that names it, or a caption.
    pub label: String,
    /// Whether the row above the slot is free for the label. If not, it goes to the left.
    pub has_label_row: bool,
    /// The place of its first card.
    pub slot: Rect,
    /// Where a click means this pile.
    pub reach: Rect,
    /// The cards in view, deepest first, each with the part of it that shows.
    pub cards: Vec<(Card, Rect)>,
    /// How many cards of a long fan are out of view above and below.
    pub out_of_view: (usize, usize),
}

impl PileLayout {
    /// Cards squared up, so that only the top one shows.
    pub fn squared(kind: PileKind, label: String, slot: Rect, cards: &[Card]) -> Self {
        let cards = cards.iter().map(|&card| (card, slot)).collect();
        Self { kind, label, has_label_row: true, slot, reach: slot, cards, out_of_view: (0, 0) }
    }

    /// Cards fanned downwards from `slot`, as far as the row before `floor`.
    ///
    /// As the pile grows its strips narrow, then its top card shrinks, and at last it scrolls:
    /// `scrolled` is how many cards the view has been moved towards the deepest.
    pub fn fanned(
        kind: PileKind,
        label: String,
        slot: Rect,
        cards: &[Card],
        floor: u16,
        scrolled: usize,
    ) -> Self {
        let reach = Rect { height: floor.saturating_sub(slot.y), ..slot };
        let room = usize::from(reach.height);
        let overflow = cards.len().saturating_sub(room);
        let scrolled = scrolled.min(overflow);
        // A row that says how many cards are out of view hides one more.
        let hidden = |count: usize| count + usize::from(count > 0);
        let (above, below) = (hidden(overflow - scrolled), hidden(scrolled));
        let shown = cards.get(above..cards.len().saturating_sub(below)).unwrap_or_default();

        let strips = shown.len().saturating_sub(1) as u16;
        let step = if slot.height >= 9 && strips * 2 + slot.height <= reach.height { 2 } else { 1 };
        let placed = (0..).zip(shown).map(|(index, &card)| {
            let y = slot.y + u16::from(above > 0) + index * step;
            let is_top = index == strips && below == 0;
            (
                card,
                Rect { y, height: if is_top { slot.height.min(floor - y) } else { step }, ..slot },
            )
        });
        let (cards, slot) = (placed.collect(), slot.intersection(reach));
        Self { kind, label, has_label_row: true, slot, reach, cards, out_of_view: (above, below) }
    }

    /// How many cards from the top the one at this position is, counting the top as 1.
    pub fn depth_at(&self, position: Position) -> Option<usize> {
        let above = self.cards.iter().rev().position(|(_, area)| area.contains(position))?;
        Some(self.out_of_view.1 + above + 1)
    }

    pub fn card_at(&self, depth: usize) -> Option<Card> {
        self.cards
            .iter()
            .nth_back(depth.checked_sub(self.out_of_view.1 + 1)?)
            .map(|&(card, _)| card)
    }

    /// How many cards too long it is for its room.
    pub const fn overflow(&self) -> usize {
        self.out_of_view.0.saturating_sub(1) + self.out_of_view.1.saturating_sub(1)
    }

    const fn is_fanned(&self) -> bool {
        matches!(self.kind, PileKind::Cascade | PileKind::Stack)
    }
}

/// A cascade, open, foundation, stack, deck or discard pile, with its label and the cursor.
pub struct Pile<'a> {
    pub layout: &'a PileLayout,
    pub label: &'a str,
    /// Cards that are in the air, and so not to be drawn here.
    pub away: &'a [Card],
    pub mark: &'a dyn Fn(Card) -> Option<Mark>,
    pub is_target: bool,
    pub has_cursor: bool,
    pub theme: &'a Theme,
}

impl Pile<'_> {
    pub fn draw(&self, buffer: &mut Buffer) {
        let layout = self.layout;
        let cards: Vec<_> =
            layout.cards.iter().filter(|(card, _)| !self.away.contains(card)).collect();
        let first_seen = if layout.is_fanned() { 0 } else { cards.len().saturating_sub(1) };
        self.draw_label(buffer);
        if cards.is_empty() {
            self.draw_slot(buffer);
        }
        let mut focus = layout.slot;
        for (index, &&(card, area)) in cards.iter().enumerate().skip(first_seen) {
            let is_top = index + 1 == cards.len() && layout.out_of_view.1 == 0;
            focus = self.draw_card(card, area, index, is_top, buffer);
        }
        self.draw_out_of_view(buffer);
        if self.has_cursor {
            let style = self.theme.ink(Role::Pointer).bold();
            let y = focus.y + focus.height.saturating_sub(1) / 2;
            put(buffer, focus.x.saturating_sub(1), y, "►", style);
            put(buffer, focus.right(), y, "◄", style);
        }
    }

    /// Returns where the card was drawn.
    fn draw_card(
        &self,
        card: Card,
        mut area: Rect,
        index: usize,
        is_top: bool,
        buffer: &mut Buffer,
    ) -> Rect {
        let (layout, theme) = (self.layout, self.theme);
        let mark = if is_top && self.is_target { Some(Mark::Target) } else { (self.mark)(card) };
        if is_top && layout.is_fanned() {
            // It may only now be uncovered, by a card that is in the air.
            area.height = layout.slot.height.min(layout.reach.bottom() - area.y);
        }
        if mark == Some(Mark::Held) {
            area = area.offset(Offset { x: 1, y: 0 });
        }
        let showing =
            if is_top { Showing::Whole } else { Showing::Strip { shaded: index % 2 == 1 } };
        match layout.kind {
            PileKind::Deck => CardBack(theme).render(area, buffer),
            _ => CardFace { card, showing, mark, theme }.render(area, buffer),
        }
        area
    }

    fn draw_label(&self, buffer: &mut Buffer) {
        let (label, slot) = (self.label, self.layout.slot);
        if !self.layout.has_label_row {
            let key = label.get(..1).unwrap_or_default();
            return put(buffer, slot.x.saturating_sub(1), slot.y, key, self.theme.ink(Role::Label));
        }
        let line = match self.is_target && !label.is_empty() {
            true => Line::styled(format!("[{label}]"), self.theme.ink(Role::Pointer).bold()),
            false => Line::styled(label, self.theme.ink(Role::Label)),
        };
        let x = (slot.x + slot.width / 2).saturating_sub(line.width() as u16 / 2);
        put(buffer, x, slot.y.saturating_sub(1), &line.to_string(), line.style);
    }

    fn draw_slot(&self, buffer: &mut Buffer) {
        let slot = self.layout.slot;
        let is_lit = self.is_target && slot.width >= LAVISH;
        let style = self.theme.ink(if is_lit { Role::Pointer } else { Role::Slot });
        if slot.height == 1 {
            put(buffer, slot.x, slot.y, "[", style);
            put(buffer, slot.right().saturating_sub(1), slot.y, "]", style);
        } else {
            outline(buffer, slot, true, style);
        }
        let (x, y) = (slot.x + slot.width / 2, slot.y + slot.height / 2);
        if self.is_target {
            put(buffer, x, y, Mark::Target.sign(), self.theme.ink(Role::Pointer).bold());
        } else if self.layout.kind == PileKind::Foundation {
            put(buffer, x, y, "A", style);
        }
    }

    fn draw_out_of_view(&self, buffer: &mut Buffer) {
        let PileLayout { reach, out_of_view: (above, below), .. } = *self.layout;
        for (count, arrow, y) in
            [(above, '↑', reach.y), (below, '↓', reach.bottom().saturating_sub(1))]
        {
            let more = if reach.width >= 7 { " more" } else { "" };
            if count > 0 {
                put(
                    buffer,
                    reach.x,
                    y,
                    &format!("{arrow}{count}{more}"),
                    self.theme.ink(Role::Pointer),
                );
            }
        }
    }
}
