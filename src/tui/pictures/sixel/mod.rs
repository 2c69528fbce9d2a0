//! Sixel. It has no layers, so pictures are composed here, and the cells that changed are sent.

mod encoder;

use std::{
    fmt::Write,
    hash::{BuildHasher, RandomState},
};

use encoder::Encoder;
use ratatui::{
    buffer::CellDiffOption,
    layout::{Position, Rect, Size},
};
use tiny_skia::IntRect;

use super::{Easel, Palette, Rgb, Stamp, stamp::pixels_of};
use crate::tui::{theme::Role, widgets::Frame};

/// xterm draws nothing larger than 1,000 pixels either way.
const LARGEST_TILE: u16 = 960;

/// Stands for all that shows in a cell. Equal ones show the same pixels.
type Print = Option<u64>;

pub struct Tiles {
    encoder: Encoder,
    hasher: RandomState,
    /// For each cell of the window.
    shown: Vec<Print>,
}

impl Tiles {
    pub fn new(palette: &Palette) -> Self {
        Self { encoder: Encoder::new(palette), hasher: RandomState::new(), shown: Vec::new() }
    }

    pub fn show(
        &mut self,
        stamps: &[Stamp],
        frame: &mut Frame,
        cell: Size,
        easel: &mut Easel,
    ) -> String {
        let (prints, window) = (self.prints(stamps, frame, cell), frame.buffer.area);
        self.shown.resize(prints.len(), None);
        let changed: Vec<_> =
            prints.iter().zip(&self.shown).map(|(new, old)| new.is_some() && new != old).collect();
        for (text, _) in
            frame.buffer.content.iter_mut().zip(&prints).filter(|(_, print)| print.is_some())
        {
            text.set_diff_option(CellDiffOption::Skip);
        }
        self.shown = prints;
        let mut output = String::new();
        for tile in tiles(changed, window, cell) {
            let Some(area) = pixels_of(tile, cell) else { continue };
            let _ = write!(output, "\x1b[{};{}H", tile.y + 1, tile.x + 1);
            self.encoder.encode(&compose(stamps, area, easel), area.width() as usize, &mut output);
        }
        output
    }

    fn prints(&self, stamps: &[Stamp], frame: &Frame, cell: Size) -> Vec<Print> {
        let buffer = &frame.buffer;
        let mut prints = vec![None; buffer.content.len()];
        for stamp in stamps {
            let (Some(bounds), Some(body)) = (stamp.bounds(), stamp.body()) else { continue };
            // Inside its round corners, a card hides all that it lies on.
            let corner = i32::from(stamp.picture.width) / 14 + 1;
            let solid = body.inset(0, corner).filter(|_| stamp.is_card());
            let (own, touched) =
                (self.hasher.hash_one((stamp.picture, stamp.x, stamp.y)), cells_of(body, cell));
            for at in cells_of(bounds, cell).intersection(buffer.area).positions() {
                let Some(pixels) = pixels_of(Rect::from((at, Size::new(1, 1))), cell) else {
                    continue;
                };
                let print = &mut prints[buffer.index_of(at.x, at.y)];
                // A label is worth more than the edge of a shadow.
                if buffer[at].symbol() == " " || touched.contains(at) || print.is_some() {
                    let beneath =
                        print.filter(|_| !solid.is_some_and(|solid| solid.contains(&pixels)));
                    *print = Some(self.hasher.hash_one((
                        beneath,
                        own,
                        bounds.bottom().min(pixels.bottom()),
                    )));
                }
            }
        }
        for at in frame.covers.iter().flat_map(|cover| cover.intersection(buffer.area).positions())
        {
            prints[buffer.index_of(at.x, at.y)] = None;
        }
        prints
    }
}

/// The cells that these pixels touch.
fn cells_of(pixels: IntRect, cell: Size) -> Rect {
    let span = |from: i32, to: i32, length: u16| {
        let [from, to] = [from, to].map(|it| it.max(0) as u32);
        let first = from / u32::from(length);
        (first as u16, (to.div_ceil(length.into()) - first) as u16)
    };
    let ((x, width), (y, height)) = (
        span(pixels.left(), pixels.right(), cell.width),
        span(pixels.top(), pixels.bottom(), cell.height),
    );
    Rect::new(x, y, width, height)
}

/// Rectangles that together hold just the changed cells.
fn tiles(mut changed: Vec<bool>, window: Rect, cell: Size) -> Vec<Rect> {
    let index = |at: Position| usize::from(at.y) * usize::from(window.width) + usize::from(at.x);
    let most = Size::new(LARGEST_TILE / cell.width, LARGEST_TILE / cell.height);
    let mut tiles = Vec::new();
    for corner in window.positions() {
        let is_changed = |x, y| changed[index(Position::new(x, y))];
        let columns = (corner.x..window.right()).take(most.width.into());
        let width = columns.take_while(|&x| is_changed(x, corner.y)).count() as u16;
        if width == 0 {
            continue;
        }
        let rows = (corner.y..window.bottom()).take(most.height.into());
        let height =
            rows.take_while(|&y| (corner.x..corner.x + width).all(|x| is_changed(x, y))).count();
        let tile = Rect::from((corner, Size::new(width, height as u16)));
        tile.positions().for_each(|at| changed[index(at)] = false);
        tiles.push(tile);
    }
    tiles
}

/// The pixels of an area, in rows.
fn compose(stamps: &[Stamp], area: IntRect, easel: &mut Easel) -> Vec<Rgb> {
    let width = area.width() as usize;
    let mut pixels = vec![easel.palette()[Role::Felt]; width * area.height() as usize];
    for stamp in stamps {
        let Some(part) = stamp.bounds().and_then(|bounds| bounds.intersect(&area)) else {
            continue;
        };
        let picture = easel.kept(stamp.picture);
        for y in part.top()..part.bottom() {
            let from =
                (y - stamp.y) as usize * picture.width() as usize + (part.x() - stamp.x) as usize;
            let to = (y - area.y()) as usize * width + (part.x() - area.x()) as usize;
            let row =
                pixels[to..][..part.width() as usize].iter_mut().zip(&picture.pixels()[from..]);
            for (pixel, over) in row.filter(|(_, over)| over.alpha() > 0) {
                let (clear, color) =
                    (u16::from(!over.alpha()), [over.red(), over.green(), over.blue()]);
                *pixel = std::array::from_fn(|it| {
                    color[it] + (u16::from(pixel[it]) * clear / 255) as u8
                });
            }
        }
    }
    pixels
}
