//! Sixel. It has no layers, so pictures are composed here, and the cells that changed are sent.

mod canvas;
mod encoder;

use std::{fmt::Write, hash::BuildHasher};

use canvas::Canvas;
use encoder::Encoder;
use ratatui::{
    buffer::CellDiffOption,
    layout::{Position, Rect, Size},
};
use rustc_hash::FxBuildHasher;
use tiny_skia::IntRect;

use super::{PlacedPicture, Renderer, placed::pixels_of};
use crate::tui::{theme::Palette, widgets::Frame};

/// xterm draws nothing larger than 1,000 pixels either way.
const LARGEST_TILE: u16 = 960;

const ONE_CELL: Size = Size::new(1, 1);

/// Stands for all that lies in a cell, if anything does. Equal ones show the same pixels.
type Fingerprint = Option<u64>;

pub struct Tiles {
    encoder: Encoder,
    /// For each cell of the window, which tells the ones that need composing again.
    prints: Vec<Fingerprint>,
    /// A hash of each cell's pixels, which tells the ones among those that need sending.
    shown: Vec<Option<u64>>,
}

impl Tiles {
    pub fn new(palette: &Palette) -> Self {
        Self { encoder: Encoder::new(palette), prints: Vec::new(), shown: Vec::new() }
    }

    pub fn show(
        &mut self,
        pictures: &[PlacedPicture],
        frame: &mut Frame,
        renderer: &mut Renderer,
    ) -> String {
        let cell = renderer.style.cell;
        let prints = prints(pictures, frame, cell);
        let window = frame.buffer.area;
        self.prints.resize(prints.len(), None);
        self.shown.resize(prints.len(), None);
        let stale =
            prints.iter().zip(&self.prints).map(|(new, old)| new.is_some() && new != old).collect();
        let cells = prints.iter().zip(&mut frame.buffer.content).zip(&mut self.shown);
        for ((print, text), shown) in cells {
            match print {
                Some(_) => _ = text.set_diff_option(CellDiffOption::Skip),
                None => *shown = None,
            }
        }
        self.prints = prints;

        let mut output = String::new();
        for tile in tiles(stale, window, cell) {
            let canvas = Canvas::compose(pictures, tile, renderer);
            let changed = tile.positions().map(|at| {
                let hash = Some(
                    FxBuildHasher.hash_one(canvas.part(Rect::from((at, ONE_CELL))).as_flattened()),
                );
                std::mem::replace(&mut self.shown[frame.buffer.index_of(at.x, at.y)], hash) != hash
            });
            for part in tiles(changed.collect(), tile, cell) {
                let _ = write!(output, "\x1b[{};{}H", part.y + 1, part.x + 1);
                let width = usize::from(part.width * cell.width);
                self.encoder.encode(&canvas.part(part), width, &mut output);
            }
        }
        output
    }
}

fn prints(pictures: &[PlacedPicture], frame: &Frame, cell: Size) -> Vec<Fingerprint> {
    let buffer = &frame.buffer;
    let mut prints = vec![None; buffer.content.len()];
    for placed in pictures {
        let (Some(bounds), Some(body)) = (placed.bounds(), placed.body()) else { continue };
        // Inside its round corners, a card hides all that it lies on.
        let corner = i32::from(placed.picture.width) / 14 + 1;
        let solid = body.inset(0, corner).filter(|_| placed.is_card());
        let own = FxBuildHasher.hash_one((placed.picture, placed.x, placed.y));
        let touched = cells_of(body, cell);
        for at in cells_of(bounds, cell).intersection(buffer.area).positions() {
            let Some(pixels) = pixels_of(Rect::from((at, ONE_CELL)), cell) else {
                continue;
            };
            let print = &mut prints[buffer.index_of(at.x, at.y)];
            // A label is worth more than the edge of a shadow.
            if buffer[at].symbol() == " " || touched.contains(at) || print.is_some() {
                let beneath = print.filter(|_| !solid.is_some_and(|solid| solid.contains(&pixels)));
                let cut_at = bounds.bottom().min(pixels.bottom());
                *print = Some(FxBuildHasher.hash_one((beneath, own, cut_at)));
            }
        }
    }
    for at in frame.covers.iter().flat_map(|cover| cover.intersection(buffer.area).positions()) {
        prints[buffer.index_of(at.x, at.y)] = None;
    }
    prints
}

/// The cells that these pixels touch.
fn cells_of(pixels: IntRect, cell: Size) -> Rect {
    let span = |from: i32, to: i32, length: u16| {
        let [from, to] = [from, to].map(|it| it.max(0) as u32);
        let first = from / u32::from(length);
        (first as u16, (to.div_ceil(length.into()) - first) as u16)
    };
    let (x, width) = span(pixels.left(), pixels.right(), cell.width);
    let (y, height) = span(pixels.top(), pixels.bottom(), cell.height);
    Rect::new(x, y, width, height)
}

/// Rectangles that together hold just the changed cells of an area.
fn tiles(mut changed: Vec<bool>, area: Rect, cell: Size) -> Vec<Rect> {
    let index = |at: Position| {
        usize::from(at.y - area.y) * usize::from(area.width) + usize::from(at.x - area.x)
    };
    let most = Size::new(LARGEST_TILE / cell.width, LARGEST_TILE / cell.height);
    let mut tiles = Vec::new();
    for corner in area.positions() {
        let is_changed = |x, y| changed[index(Position::new(x, y))];
        let columns = (corner.x..area.right()).take(most.width.into());
        let width = columns.take_while(|&x| is_changed(x, corner.y)).count() as u16;
        if width == 0 {
            continue;
        }
        let rows = (corner.y..area.bottom()).take(most.height.into());
        let height =
            rows.take_while(|&y| (corner.x..corner.x + width).all(|x| is_changed(x, y))).count();
        let tile = Rect::from((corner, Size::new(width, height as u16)));
        tile.positions().for_each(|at| changed[index(at)] = false);
        tiles.push(tile);
    }
    tiles
}
