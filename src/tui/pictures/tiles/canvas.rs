use ratatui::layout::{Rect, Size};
use tiny_skia::{Color, IntSize, Pixmap};

use crate::tui::{
    capabilities::Rgb,
    pictures::{PlacedPicture, Renderer, placed::pixels_of},
};

/// The pixels of some cells: the felt if there is any, and the pictures on it.
pub struct Canvas {
    cells: Rect,
    cell: Size,
    pixels: Pixmap,
}

impl Canvas {
    pub fn compose(
        pictures: &[PlacedPicture],
        cells: Rect,
        felt: Option<Rgb>,
        renderer: &mut Renderer,
    ) -> Self {
        let cell = renderer.style.cell;
        let area = pixels_of(cells, cell).expect("a tile has cells");
        let width = area.width() as usize;
        let mut pixels = Pixmap::new(area.width(), area.height()).expect("a tile has cells");
        if let Some([red, green, blue]) = felt {
            pixels.fill(Color::from_rgba8(red, green, blue, u8::MAX));
        }
        let canvas = pixels.data_mut().as_chunks_mut().0;
        for placed in pictures {
            let Some(part) = placed.bounds().and_then(|bounds| bounds.intersect(&area)) else {
                continue;
            };
            let picture = renderer.cached(placed.picture);
            for y in part.top()..part.bottom() {
                let from = (y - placed.y) as usize * picture.width() as usize
                    + (part.x() - placed.x) as usize;
                let to = (y - area.y()) as usize * width + (part.x() - area.x()) as usize;
                let row = &mut canvas[to..][..part.width() as usize];
                lay_over(row, &picture.data().as_chunks().0[from..]);
            }
        }
        Self { cells, cell, pixels }
    }

    /// The pixels of some of its cells.
    pub fn part(&self, cells: Rect) -> Pixmap {
        let across = |cells| 4 * usize::from(cells * self.cell.width);
        let down = |cells| usize::from(cells * self.cell.height);
        let rows = self.pixels.data().chunks(across(self.cells.width));
        let rows = rows.skip(down(cells.y - self.cells.y)).take(down(cells.height));
        let rows: Vec<_> =
            rows.map(|row| &row[across(cells.x - self.cells.x)..][..across(cells.width)]).collect();
        let size = IntSize::from_wh((cells.width * self.cell.width).into(), rows.len() as u32);
        size.and_then(|size| Pixmap::from_vec(rows.concat(), size)).expect("a tile has cells")
    }
}

/// Both have their colours multiplied by their alpha, which comes last.
fn lay_over(row: &mut [[u8; 4]], picture: &[[u8; 4]]) {
    for (pixel, over) in row.iter_mut().zip(picture) {
        match u16::from(!over[3]) {
            0 => *pixel = *over,
            255 => {}
            clear => {
                for (part, own) in pixel.iter_mut().zip(over) {
                    *part = own + (u16::from(*part) * clear / 255) as u8;
                }
            }
        }
    }
}
