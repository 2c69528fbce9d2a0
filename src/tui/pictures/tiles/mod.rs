//! For the protocols that have no layers: pictures are composed here, into tiles of whole cells.

mod canvas;

use std::hash::BuildHasher;

use canvas::Canvas;
use ratatui::layout::{Position, Rect, Size};
use rustc_hash::FxBuildHasher;
use tiny_skia::{IntRect, Pixmap};

use super::{PlacedPicture, Renderer, deck::ROUNDING, placed::pixels_of};
use crate::tui::{capabilities::Rgb, widgets::Scene};

/// Either way, in a tile. xterm draws no sixel over 1,000 pixels, and tmux passes on 1 MB at most.
const MOST_PIXELS: u16 = 960;
/// Either way, in a tile. Placeholders need a mark for each.
pub const MOST_CELLS: u16 = 32;

/// A tile costs about as much as this many cells of it, before it has any.
const OVERHEAD: u32 = 8;

const ONE_CELL: Size = Size::new(1, 1);

/// Stands for all that lies in a cell, if anything does. Equal ones show the same pixels.
type Fingerprint = Option<u64>;

pub struct Tile {
    pub cells: Rect,
    pub pixels: Pixmap,
}

pub struct Tiles {
    /// Without it, a tile is clear around its pictures.
    felt: Option<Rgb>,
    /// For each cell of the window, which tells the ones that need composing again.
    prints: Vec<Fingerprint>,
    /// A hash of each cell's pixels, which tells the ones among those that need sending.
    shown: Vec<Option<u64>>,
}

impl Tiles {
    pub const fn new(felt: Option<Rgb>) -> Self {
        Self { felt, prints: Vec::new(), shown: Vec::new() }
    }

    /// The tiles that change the last frame's pictures into these.
    pub fn update(
        &mut self,
        pictures: &[PlacedPicture],
        scene: &Scene,
        renderer: &mut Renderer,
    ) -> Vec<Tile> {
        let cell = renderer.style.cell;
        let prints = prints(pictures, scene, cell);
        self.prints.resize(prints.len(), None);
        self.shown.resize(prints.len(), None);
        let stale =
            prints.iter().zip(&self.prints).map(|(new, old)| new.is_some() && new != old).collect();
        for (shown, print) in self.shown.iter_mut().zip(&prints) {
            *shown = print.and(*shown);
        }
        self.prints = prints;

        let mut tiles = Vec::new();
        for area in rectangles(stale, scene.buffer.area, cell) {
            let canvas = Canvas::compose(pictures, area, self.felt, renderer);
            let changed = area.positions().map(|at| {
                let hash = FxBuildHasher.hash_one(canvas.part(Rect::from((at, ONE_CELL))).data());
                self.shown[scene.buffer.index_of(at.x, at.y)].replace(hash) != Some(hash)
            });
            let parts = joined(rectangles(changed.collect(), area, cell));
            tiles.extend(parts.into_iter().map(|cells| Tile { cells, pixels: canvas.part(cells) }));
        }
        tiles
    }

    /// For each cell of the window, whether it shows a picture.
    pub fn pictured(&self) -> impl Iterator<Item = bool> {
        self.prints.iter().map(Option::is_some)
    }
}

fn prints(pictures: &[PlacedPicture], scene: &Scene, cell: Size) -> Vec<Fingerprint> {
    let buffer = &scene.buffer;
    let mut prints = vec![None; buffer.content.len()];
    for placed in pictures {
        let (Some(bounds), Some(body)) = (placed.bounds(), placed.body()) else { continue };
        // Inside its round corners, a card hides all that it lies on.
        let corner = (f32::from(placed.picture.width) * ROUNDING) as i32 + 1;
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
    for at in scene.covers.iter().flat_map(|cover| cover.intersection(buffer.area).positions()) {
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
fn rectangles(mut changed: Vec<bool>, area: Rect, cell: Size) -> Vec<Rect> {
    let index = |at: Position| {
        usize::from(at.y - area.y) * usize::from(area.width) + usize::from(at.x - area.x)
    };
    let most = |pixels_each: u16| (MOST_PIXELS / pixels_each).min(MOST_CELLS);
    let most = Size::new(most(cell.width), most(cell.height));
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
        for at in tile.positions() {
            changed[index(at)] = false;
        }
        tiles.push(tile);
    }
    tiles
}

/// Fewer rectangles, which take in unchanged cells where that is cheaper than another tile.
fn joined(parts: Vec<Rect>) -> Vec<Rect> {
    let mut joined = Vec::<Rect>::new();
    for mut part in parts {
        let is_worth_it = |one: Rect, other: Rect| {
            one.union(other).area() <= one.area() + other.area() + OVERHEAD
        };
        while let Some(index) = joined.iter().position(|&other| is_worth_it(part, other)) {
            part = part.union(joined.swap_remove(index));
        }
        joined.push(part);
    }
    joined
}
