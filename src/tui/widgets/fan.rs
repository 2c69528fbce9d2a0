//! How a pile that is fanned downwards fits its rows.
//!
//! As it grows its face-down cards close up, then the insides of its runs in one suit, whose ends
//! say what they hold. Only then do cards go out of view.

use cardroom_table::{Order, SeenCard};
use ratatui::layout::{Rect, Size};

use super::{PileKind, PileLayout, Place, TableArea};
use crate::tui::theme::{Resolution, Spread};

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

/// The strips out of view above, those in view, and those below, once a fan that has `overflow`
/// too many has been scrolled by so many.
fn in_view<'a>(strips: &'a [Strip], overflow: usize, scrolled: usize) -> [&'a [Strip<'a>]; 3] {
    let moved = scrolled.min(overflow);
    // A row that says how many cards are out of view hides one more.
    let cut = |count: usize| (count + usize::from(count > 0)).min(strips.len());
    let (above, rest) = strips.split_at(cut(overflow - moved));
    let (shown, below) = rest.split_at(rest.len().saturating_sub(cut(moved)));
    [above, shown, below]
}

/// How the face-down cards of a fan lie.
#[derive(Clone, Copy)]
struct Backs {
    /// From one to the next.
    edge: f32,
    /// Of them all.
    rows: f32,
}

impl Backs {
    /// Each with an edge of its own if there are the rows to `spare`, or else closed up into one.
    fn fit(count: usize, card: Size, spare: usize, resolution: Resolution) -> Self {
        let edge = resolution.edge(card);
        let rows = edge * count as f32;
        if rows <= spare as f32 {
            Self { edge, rows }
        } else {
            Self { edge: resolution.closed_edge(count), rows: 1.0 }
        }
    }

    fn place(self, cards: Strip, first: Place) -> impl Iterator<Item = (SeenCard, Place)> {
        cards.iter().enumerate().map(move |(index, &card)| {
            let down = self.edge * index as f32;
            let rows = if index + 1 == cards.len() { self.rows - down } else { self.edge };
            (card, Place { rows, ..first.moved(0.0, down) })
        })
    }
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
        let (face_down, face_up) = cards.split_at(cards.partition_point(|it| it.face.is_none()));
        let closed_rows = face_down.len().min(1);
        let excess = (closed_rows + face_up.len()).saturating_sub(rows);
        let spare = rows.saturating_sub(face_up.len() + LEAST_TOP - 1);
        let backs = Backs::fit(face_down.len(), size, spare, room.resolution);

        let closed_up = folded(face_up, excess);
        let steps_to_unfold = usize::from(closed_up.len() < face_up.len());
        let mut strips = if scrolled == 0 { closed_up } else { folded(face_up, 0) };
        let left = reach.height.saturating_sub(backs.rows.ceil() as u16);
        let step = room.resolution.fan_step(size, spread, strips.len().saturating_sub(1), left);
        if !face_down.is_empty() {
            strips.insert(0, face_down);
        }
        let overflow = strips.len().saturating_sub(rows);
        let [above, shown, below] =
            in_view(&strips, overflow, scrolled.saturating_sub(steps_to_unfold));

        let mut y = f32::from(slot.y + u16::from(!above.is_empty()));
        let mut placed = Vec::new();
        for (index, &strip) in shown.iter().enumerate() {
            let is_top = index + 1 == shown.len() && below.is_empty();
            let all_that_fits = f32::from(slot.height).min(f32::from(reach.bottom()) - y);
            let rows = if is_top { all_that_fits } else { step };
            let place = Place { x: slot.x.into(), y, rows };
            if strip[0].face.is_none() {
                placed.extend(backs.place(strip, place));
                y += backs.rows;
            } else {
                placed.extend(strip.iter().map(|&card| (card, place)));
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
