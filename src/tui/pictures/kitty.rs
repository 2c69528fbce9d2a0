//! Kitty's graphics protocol. A picture is sent once, and then only placed.

use std::fmt::Write;

use cardroom_cards::Card;
use ratatui::layout::Size;
use rustc_hash::FxHashMap;
use tiny_skia::IntRect;

use super::{
    PlacedPicture, Renderer,
    placed::{Picture, Subject, pixels_of},
    upload::{self, Packing},
};
use crate::tui::widgets::Scene;

/// For when there is no time to go by id.
pub const DELETE_ALL: &str = "\x1b_Ga=d,d=A,q=2\x1b\\";

/// The terminal is not asked to keep more pixels than this, beside those of one frame.
const MOST_KEPT: usize = 16 << 20;

/// Part of a picture on the screen.
#[derive(Clone, Copy, PartialEq)]
struct Placement {
    placed: PlacedPicture,
    shown: IntRect,
    depth: u32,
}

#[derive(Default)]
pub struct Placements {
    /// The id that the terminal has each picture under.
    sent: FxHashMap<Picture, u32>,
    /// By the picture's id and the placement's.
    placed: FxHashMap<(u32, u32), Placement>,
    /// In cells, as the last scene had them.
    hidden_cards: Option<Size>,
}

impl Placements {
    pub fn show(
        &mut self,
        pictures: &[PlacedPicture],
        scene: &Scene,
        renderer: &mut Renderer,
    ) -> String {
        let cell = renderer.style.cell;
        let mut output = String::new();
        let kept = self.sent.keys().map(|it| usize::from(it.width) * usize::from(it.height));
        let is_new = |it: &PlacedPicture| !self.sent.contains_key(&it.picture);
        if kept.sum::<usize>() > MOST_KEPT && pictures.iter().any(is_new) {
            output = std::mem::take(self).delete();
        }
        self.hidden_cards = scene.hidden_cards;
        for placed in pictures {
            self.send_once(placed.picture, renderer, &mut output);
        }
        let mut placed = FxHashMap::default();
        for placement in placements(pictures, scene, cell) {
            let id = self.sent[&placement.placed.picture];
            let number =
                (1..).find(|&number| !placed.contains_key(&(id, number))).unwrap_or_default();
            if self.placed.remove(&(id, number)) != Some(placement) {
                place(id, number, placement, cell, &mut output);
            }
            placed.insert((id, number), placement);
        }
        for (id, number) in std::mem::replace(&mut self.placed, placed).into_keys() {
            let _ = write!(output, "\x1b_Ga=d,d=i,i={id},p={number},q=2\x1b\\");
        }
        output
    }

    /// No move should have to wait for a card that it turns up.
    pub fn preload(&mut self, renderer: &mut Renderer) -> String {
        let Some(size) = self.hidden_cards else { return String::new() };
        let mut output = String::new();
        for card in Card::all() {
            let face = Picture::filling(Subject::Face(card), size, renderer.style.cell);
            self.send_once(face, renderer, &mut output);
        }
        output
    }

    fn send_once(&mut self, picture: Picture, renderer: &mut Renderer, output: &mut String) {
        let id = self.sent.len() as u32 + 1;
        if *self.sent.entry(picture).or_insert(id) == id {
            let keys = format!("a=t,i={id}");
            *output += &upload::commands(&keys, &renderer.draw(picture), Packing::Quick);
        }
    }

    pub fn delete(self) -> String {
        self.sent.into_values().map(upload::delete).collect()
    }
}

/// Pictures lie over text, so each is cut down to the parts that no dialog or bar covers.
fn placements(pictures: &[PlacedPicture], scene: &Scene, cell: Size) -> Vec<Placement> {
    let window = pixels_of(scene.buffer.area, cell);
    let covers: Vec<_> = scene.covers.iter().filter_map(|&cover| pixels_of(cover, cell)).collect();
    let mut placements = Vec::new();
    let mut beneath = Vec::<(IntRect, u32)>::new();
    for &placed in pictures {
        let (Some(bounds), Some(body)) = (placed.bounds(), placed.body()) else { continue };
        // Counting only what it lies on leaves the other piles' depths alone when a card moves.
        let under = beneath.iter().filter(|(other, _)| other.intersect(&body).is_some());
        let depth = under.map(|(_, depth)| depth + 1).max().unwrap_or(1);
        beneath.push((body, depth));
        let visible = Vec::from_iter(window.and_then(|window| window.intersect(&bounds)));
        let parts = covers.iter().fold(visible, |parts, cover| {
            parts.iter().flat_map(|part| outside(part, cover)).collect()
        });
        placements.extend(parts.into_iter().map(|shown| Placement { placed, shown, depth }));
    }
    placements
}

/// What is left of an area around a hole.
fn outside(area: &IntRect, hole: &IntRect) -> Vec<IntRect> {
    let Some(hole) = area.intersect(hole) else { return vec![*area] };
    let parts = [
        IntRect::from_ltrb(area.left(), area.top(), area.right(), hole.top()),
        IntRect::from_ltrb(area.left(), hole.bottom(), area.right(), area.bottom()),
        IntRect::from_ltrb(area.left(), hole.top(), hole.left(), hole.bottom()),
        IntRect::from_ltrb(hole.right(), hole.top(), area.right(), hole.bottom()),
    ];
    parts.into_iter().flatten().collect()
}

fn place(id: u32, number: u32, placement: Placement, cell: Size, output: &mut String) {
    let Placement { placed, shown, depth } = placement;
    let (across, down) = (i32::from(cell.width), i32::from(cell.height));
    let (row, column) = (shown.y() / down + 1, shown.x() / across + 1);
    let _ = write!(output, "\x1b[{row};{column}H\x1b_Ga=p,i={id},p={number},z={depth},C=1,q=2");
    let whole = placed.picture.bounds();
    let is_cut = (shown.width(), shown.height()) != (whole.width(), whole.height());
    let cut = [
        ('x', shown.x() - placed.x),
        ('y', shown.y() - placed.y),
        ('w', shown.width() as i32),
        ('h', shown.height() as i32),
    ];
    let offset = [('X', shown.x() % across), ('Y', shown.y() % down)];
    let keys = cut.into_iter().filter(|_| is_cut).chain(offset);
    for (key, value) in keys.filter(|&(_, value)| value != 0) {
        let _ = write!(output, ",{key}={value}");
    }
    *output += "\x1b\\";
}
