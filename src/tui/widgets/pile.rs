use cardroom_cards::Rank;
use cardroom_table::{CardSet, Gaps, SeenCard};
use ratatui::layout::{Rect, Size};

use super::{Emblem, Mark, PileKind, PileLayout, Place, Scene, Sprite, SpriteKind, put, width_of};
use crate::tui::theme::{Role, Theme};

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
