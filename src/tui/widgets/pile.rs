use cardroom_cards::{Card, Rank};
use cardroom_table::{CardSet, Gaps, SeenCard};
use ratatui::layout::{Position, Rect, Size};

use super::{Emblem, Mark, Place, Scene, Sprite, SpriteKind, put, width_of};
use crate::tui::theme::{Resolution, Role, Theme};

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
    fn is_folded_under(&self, card: SeenCard) -> bool {
        let mut after = self.cards.iter().skip_while(|(it, _)| *it != card).skip(1);
        let pair = after.next().zip(after.next());
        self.kind == PileKind::Fan && pair.is_some_and(|(one, other)| one.1 == other.1)
    }
}

/// A pile of any kind, with its label and the cursor.
pub struct PileWidget<'a> {
    pub layout: &'a PileLayout,
    /// Of a whole card.
    pub card: Size,
    pub label: &'a str,
    /// Cards that are in the air, and so not to be drawn here.
    pub away: CardSet,
    pub mark: &'a dyn Fn(SeenCard) -> Option<Mark>,
    /// The mark that it has as a place to move to, if it is one.
    pub target: Option<Mark>,
    /// What may start an empty cascade.
    pub gaps: Gaps,
    pub has_cursor: bool,
    pub theme: &'a Theme,
}

impl PileWidget<'_> {
    pub fn draw(&self, scene: &mut Scene) {
        let layout = self.layout;
        let theme = self.theme;
        let cards: Vec<_> =
            layout.cards.iter().filter(|(card, _)| !self.away.contains(card.id)).collect();
        self.draw_label(scene);
        let emblem = match (self.target, layout.kind) {
            (Some(Mark::Losing), _) => Some(Emblem::Losing),
            (Some(_), _) => Some(Emblem::Target),
            (None, PileKind::Foundation) => Some(Emblem::Rank(Rank::Ace)),
            (None, PileKind::Fan) if self.gaps == Gaps::KingsOnly => Some(Emblem::Rank(Rank::King)),
            (None, PileKind::Stock) => Some(Emblem::Again),
            (None, _) => None,
        };
        let mut focus = Sprite::filling(layout.slot, SpriteKind::Slot(emblem));
        if cards.is_empty() {
            scene.lay(focus, theme);
        }
        for (index, &&(card, place)) in cards.iter().enumerate() {
            let next = cards.get(index + 1);
            if next.is_none_or(|&&(_, its_place)| its_place != place) {
                focus = self.sprite(card, place, next.is_none() && layout.out_of_view.1 == 0);
                scene.lay(focus, theme);
            }
        }
        self.draw_closed_backs(scene);
        self.draw_out_of_view(scene);
        if layout.kind == PileKind::Rows {
            focus = Sprite::filling(layout.slot, focus.kind);
        }
        if self.has_cursor {
            let rows = focus.place.rows.ceil();
            let size = Size { height: rows as u16, ..focus.size };
            let place = Place { rows, ..focus.place };
            scene.lay(Sprite { kind: SpriteKind::Cursor, size, place }, theme);
        }
    }

    fn sprite(&self, card: SeenCard, mut place: Place, is_top: bool) -> Sprite {
        let layout = self.layout;
        let is_in_rows = layout.kind == PileKind::Rows;
        let mark = self.target.filter(|_| is_top && !is_in_rows).or_else(|| (self.mark)(card));
        let is_loud = mark.is_some_and(|mark| mark.tint().is_some());
        let mark = if !is_loud && layout.is_folded_under(card) { Some(Mark::Folded) } else { mark };
        let is_fanned = layout.kind == PileKind::Fan;
        if is_top && is_fanned {
            // It may only now be uncovered, by a card that is in the air.
            place.rows =
                f32::from(self.card.height).min(f32::from(layout.reach.bottom()) - place.y);
        }
        if mark == Some(Mark::Held) {
            let (right, down) = self.theme.lift(self.card);
            place = place.moved(right, down);
        } else if self.theme.glides() && self.is_under_the_hand(card) {
            place.rows = self.card.height.into();
        }
        let is_covered = if is_in_rows {
            layout.cards.last().is_some_and(|(_, last)| last.y > place.y)
        } else {
            layout.kind == PileKind::Covered || (is_fanned && !is_top)
        };
        let kind = match card.face {
            Some(card) => SpriteKind::Card { card, mark, is_covered },
            None => SpriteKind::Back(self.target.filter(|_| is_top)),
        };
        Sprite { kind, size: self.card, place }
    }

    /// Whether it shows from under a lifted card.
    fn is_under_the_hand(&self, card: SeenCard) -> bool {
        let next = self.layout.cards.iter().skip_while(|(it, _)| *it != card).nth(1);
        next.is_some_and(|&(next, _)| (self.mark)(next) == Some(Mark::Held))
    }

    fn draw_label(&self, scene: &mut Scene) {
        let label = self.label;
        let slot = self.layout.slot;
        let buffer = &mut scene.buffer;
        let is_free = self.layout.kind == PileKind::Free;
        if !self.layout.has_label_row && !is_free {
            let key = &String::from_iter(label.chars().take(1));
            return put(buffer, slot.x.saturating_sub(1), slot.y, key, self.theme.ink(Role::Label));
        }
        let plain = self.theme.ink(Role::Label);
        let (text, style) = match self.target.filter(|_| !label.is_empty()) {
            Some(Mark::Target) => (format!("[{label}]"), self.theme.ink(Role::Pointer).bold()),
            Some(mark) if self.layout.kind.is_dealt_from() => {
                (format!("{label} {}", mark.symbol()), plain)
            }
            _ => (label.to_owned(), plain),
        };
        let centered = (slot.x + slot.width / 2).saturating_sub(width_of(&text) / 2);
        let is_spread = self.layout.kind == PileKind::Deck && width_of(&text) > slot.width + 2;
        let x = if is_spread { slot.x } else { centered };
        let y = if is_free { slot.bottom() } else { slot.y.saturating_sub(1) };
        put(buffer, x, y, &text, style);
    }

    /// Where face-down cards have closed up into one, it says how many they are.
    fn draw_closed_backs(&self, scene: &mut Scene) {
        let PileLayout { kind, slot, ref cards, .. } = *self.layout;
        let backs = &cards[..cards.partition_point(|(card, _)| card.face.is_none())];
        if let (PileKind::Fan, [(_, first), .., (_, last)]) = (kind, backs)
            && first.y == last.y
        {
            let style = self.theme.ink(Role::Face).bg(self.theme[Role::Back]).bold();
            let text = format!(" {} ", backs.len());
            let x = slot.x + slot.width.saturating_sub(width_of(&text)) / 2;
            put(&mut scene.buffer, x, slot.y, &text, style);
        }
    }

    fn draw_out_of_view(&self, scene: &mut Scene) {
        let PileLayout { reach, out_of_view: (above, below), .. } = *self.layout;
        let more = if reach.width >= 7 { " more" } else { "" };
        let ends = [(above, '↑', reach.y), (below, '↓', reach.bottom().saturating_sub(1))];
        for (count, arrow, y) in ends.into_iter().filter(|&(count, ..)| count > 0) {
            scene.cover(Rect { y, height: 1, ..reach }, self.theme.surface(Role::Felt));
            let text = format!("{arrow}{count}{more}");
            put(&mut scene.buffer, reach.x, y, &text, self.theme.ink(Role::Pointer));
        }
    }
}
