//! Draws pictures, and keeps those that will be wanted again.

use rustc_hash::FxHashMap;
use tiny_skia::{FilterQuality, Pixmap, PixmapPaint, Rect, Transform};

use super::{
    deck,
    drawings::Drawings,
    ornaments,
    placed::{Picture, Subject},
};
use crate::tui::{
    theme::{PictureStyle, index_height},
    widgets::ROYAL_HAND,
};

/// Past this many bytes, the kept pictures make way for those that are wanted now.
const CACHE_BYTES: usize = 32 << 20;

pub struct Renderer {
    pub style: PictureStyle,
    drawings: Drawings,
    cache: FxHashMap<Picture, Pixmap>,
}

impl Renderer {
    pub fn new(style: PictureStyle) -> Self {
        Self { drawings: Drawings::new(style.palette.clone()), style, cache: FxHashMap::default() }
    }

    pub fn cached(&mut self, picture: Picture) -> &Pixmap {
        if !self.cache.contains_key(&picture) {
            let drawn = self.draw(picture);
            if self.cache.values().map(|it| it.data().len()).sum::<usize>() > CACHE_BYTES {
                self.cache.clear();
            }
            self.cache.insert(picture, drawn);
        }
        &self.cache[&picture]
    }

    pub fn draw(&mut self, picture: Picture) -> Pixmap {
        let margin = picture.margin() as f32;
        let whole = picture.bounds();
        let area = Rect::from_xywh(margin, margin, picture.width.into(), picture.height.into());
        let area = area.expect("a picture has a size");
        let mut drawn = match picture.subject {
            Subject::Face(_) | Subject::Strip(_) | Subject::Back => {
                self.cached(Picture { subject: Subject::Paper, ..picture }).clone()
            }
            _ => Pixmap::new(whole.width(), whole.height()).expect("a picture has a size"),
        };
        let row = f32::from(self.style.cell.height);
        let band = (index_height(area.height() / row) * row).min(area.height() / 4.0);
        let palette = &self.style.palette;
        let drawings = &self.drawings;
        let canvas = &mut drawn;
        match picture.subject {
            Subject::Paper => deck::draw_paper(area, palette, canvas),
            Subject::Face(card) => deck::draw_face(card, area, band, drawings, canvas),
            Subject::Strip(card) => {
                deck::draw_index(card, area, row, Transform::identity(), drawings, canvas)
            }
            Subject::Back => deck::draw_back(self.style.back, area, drawings, canvas),
            Subject::Slot(emblem) => {
                ornaments::draw_slot(area, emblem, &self.style, drawings, canvas)
            }
            Subject::Mark { mark, is_on_strip } => {
                let band = if is_on_strip { row } else { band };
                ornaments::draw_mark(mark, area, band, &self.style, drawings, canvas);
            }
            Subject::Cursor => ornaments::draw_cursor(area, palette, canvas),
            Subject::Spark(color) => ornaments::draw_spark(area, color, drawings, canvas),
            Subject::Title => ornaments::draw_title(area, drawings, canvas),
            Subject::Fan => self.draw_fan(area, canvas),
        }
        drawn
    }

    /// A hand of cards, spread about a point below them.
    fn draw_fan(&mut self, area: Rect, canvas: &mut Pixmap) {
        let height = (area.height() * 0.78).min(area.width() * 0.31);
        let x = area.x() + area.width() / 2.0;
        let top = area.y() + (area.height() - height * 1.26) / 2.0;
        let paint = PixmapPaint { quality: FilterQuality::Bicubic, ..PixmapPaint::default() };
        for (place, card) in (-2_i8..).zip(ROYAL_HAND) {
            let picture = Picture::new(Subject::Face(card), height / 1.4, height);
            let drawn = self.draw(picture);
            let margin = picture.margin() as f32;
            let turned = Transform::from_rotate_at(f32::from(place) * 8.5, x, top + height * 4.2);
            let placed = turned.pre_translate(x - drawn.width() as f32 / 2.0, top - margin);
            canvas.draw_pixmap(0, 0, drawn.as_ref(), &paint, placed, None);
        }
    }
}
