use ratatui::layout::{Rect, Size};
use tiny_skia::PremultipliedColorU8;

use crate::tui::{
    abilities::Rgb,
    pictures::{PlacedPicture, Renderer, placed::pixels_of},
    theme::Role,
};

/// The pixels of some cells: the felt, and the pictures on it.
pub struct Canvas {
    cells: Rect,
    cell: Size,
    pixels: Vec<Rgb>,
}

impl Canvas {
    pub fn compose(pictures: &[PlacedPicture], cells: Rect, renderer: &mut Renderer) -> Self {
        let cell = renderer.style.cell;
        let area = pixels_of(cells, cell).expect("a tile has cells");
        let width = area.width() as usize;
        let mut pixels = vec![renderer.style.palette[Role::Felt]; width * area.height() as usize];
        for placed in pictures {
            let Some(part) = placed.bounds().and_then(|bounds| bounds.intersect(&area)) else {
                continue;
            };
            let picture = renderer.cached(placed.picture);
            for y in part.top()..part.bottom() {
                let from = (y - placed.y) as usize * picture.width() as usize
                    + (part.x() - placed.x) as usize;
                let to = (y - area.y()) as usize * width + (part.x() - area.x()) as usize;
                lay_over(&mut pixels[to..][..part.width() as usize], &picture.pixels()[from..]);
            }
        }
        Self { cells, cell, pixels }
    }

    /// The pixels of some of its cells, in rows.
    pub fn part(&self, cells: Rect) -> Vec<Rgb> {
        let across = |cells| usize::from(cells * self.cell.width);
        let down = |cells| usize::from(cells * self.cell.height);
        let rows = self.pixels.chunks(across(self.cells.width));
        let rows = rows.skip(down(cells.y - self.cells.y)).take(down(cells.height));
        let rows: Vec<_> =
            rows.map(|row| &row[across(cells.x - self.cells.x)..][..across(cells.width)]).collect();
        rows.concat()
    }
}

fn lay_over(row: &mut [Rgb], picture: &[PremultipliedColorU8]) {
    for (pixel, over) in row.iter_mut().zip(picture) {
        let color = [over.red(), over.green(), over.blue()];
        match u16::from(!over.alpha()) {
            0 => *pixel = color,
            255 => {}
            clear => {
                for (part, own) in pixel.iter_mut().zip(color) {
                    *part = own + (u16::from(*part) * clear / 255) as u8;
                }
            }
        }
    }
}
