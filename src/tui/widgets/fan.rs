//! How a pile that is fanned downwards fits its rows.
//!
//! As it grows its face-down cards close up, then the insides of its runs in one suit, whose ends
//! say what they hold. Only then do cards go out of view.

use cardroom_table::{Order, SeenCard};
use ratatui::layout::Rect;

use super::{PileKind, PileLayout, Place, TableArea};
use crate::tui::theme::Spread;

/// The rows that the top card should have before face-down cards get one each.
const LEAST_TOP: usize = 3;

/// Cards that lie in one place, so that only the last of them shows.
type Strip<'a> = &'a [SeenCard];

/// A strip for each card, but for the insides of enough runs to save so many, the deepest first.
fn folded(face_up: &[SeenCard], mut to_save: usize) -> Vec<Strip<'_>> {
    let is_linked = |under: &SeenCard, over: &SeenCard| {
        over.face.zip(under.face).is_some_and(|(over, under)| Order::InSuit.allows(over, under))
    };
    let strips = face_up.chunk_by(is_linked).flat_map(|run| {
        if to_save == 0 || run.len() <= 2 {
            return Vec::from_iter(run.chunks(1));
        }
        to_save = to_save.saturating_sub(run.len() - 2);
        vec![&run[..1], &run[1..]]
    });
    strips.collect()
}

impl TableArea {
    /// Without the margin at its foot, unless a fan of these cards from this slot needs every row.
    pub fn above_margin(self, slot: Rect, cards: &[SeenCard]) -> Self {
        let backs = cards.partition_point(|card| card.face.is_none());
        let least_rows = backs.min(1) + cards.len() - backs;
        let has_one_to_spare = usize::from(slot.y) + least_rows < self.area.bottom().into();
        let margin = if has_one_to_spare { self.resolution.margin() } else { 0 };
        Self { area: Rect { height: self.area.height - margin, ..self.area }, ..self }
    }
}

impl PileLayout {
    /// Cards fanned from `slot` to the foot of the room. One that is folded or cut short can be
    /// `scrolled`: the first step unfolds it, and each other shows one deeper card.
    pub fn fanned(
        slot: Rect,
        cards: &[SeenCard],
        room: TableArea,
        spread: Spread,
        scrolled: usize,
    ) -> Self {
        let reach = Rect { height: room.area.bottom().saturating_sub(slot.y), ..slot };
        let (size, rows) = (slot.as_size(), usize::from(reach.height));
        let (backs, face_up) = cards.split_at(cards.partition_point(|card| card.face.is_none()));
        let closed_rows = backs.len().min(1);
        let excess = (closed_rows + face_up.len()).saturating_sub(rows);

        let open_rows = usize::from(room.resolution.edges(size, backs.len()));
        let is_open = open_rows + face_up.len() + LEAST_TOP - 1 <= rows;
        let back_rows = if is_open { open_rows } else { closed_rows };
        let edge = if is_open {
            room.resolution.edge(size)
        } else {
            room.resolution.closed_edge(backs.len())
        };

        let strips = folded(face_up, if scrolled == 0 { excess } else { 0 });
        let steps_to_unfold = usize::from(folded(face_up, excess).len() < face_up.len());
        let strips = Vec::from_iter([backs].into_iter().take(closed_rows).chain(strips));
        let overflow = strips.len().saturating_sub(rows);
        let moved = scrolled.saturating_sub(steps_to_unfold).min(overflow);
        // A row that says how many cards are out of view hides one more.
        let cut = |count: usize| (count + usize::from(count > 0)).min(strips.len());
        let (above, rest) = strips.split_at(cut(overflow - moved));
        let (shown, below) = rest.split_at(rest.len().saturating_sub(cut(moved)));

        let covered = (strips.len() - closed_rows).saturating_sub(1);
        let left = reach.height.saturating_sub(back_rows as u16);
        let step = room.resolution.fan_step(size, spread, covered, left);
        let mut y = f32::from(slot.y + u16::from(!above.is_empty()));
        let mut placed = Vec::new();
        for (index, &strip) in shown.iter().enumerate() {
            let place = Place { x: slot.x.into(), y, rows: step };
            if strip[0].face.is_none() {
                // Closed up, they share one row.
                let rows = if is_open { edge * strip.len() as f32 } else { 1.0 };
                let edges = strip.iter().enumerate().map(|(index, &card)| {
                    let down = edge * index as f32;
                    let rows = if index + 1 == strip.len() { rows - down } else { edge };
                    (card, Place { rows, ..place.moved(0.0, down) })
                });
                placed.extend(edges);
                y += rows;
            } else {
                let is_top = index + 1 == shown.len() && below.is_empty();
                let all_that_fits = f32::from(slot.height).min(f32::from(reach.bottom()) - y);
                let rows = if is_top { all_that_fits } else { step };
                placed.extend(strip.iter().map(|&card| (card, Place { rows, ..place })));
                y += step;
            }
        }
        Self {
            reach,
            cards: placed,
            out_of_view: (above.concat().len(), below.concat().len()),
            scroll_steps: steps_to_unfold + excess,
            ..Self::squared(PileKind::Fan, slot.intersection(reach), &[])
        }
    }
}
