//! Words as outlines, in DejaVu Serif Condensed Bold.

use std::sync::LazyLock;

use tiny_skia::{Path, PathBuilder, Rect, Transform};
use ttf_parser::{Face, OutlineBuilder};

static FONT: LazyLock<Face> =
    LazyLock::new(|| Face::parse(dejavu::serif_condensed::bold(), 0).expect("the font is sound"));

/// Collects letters from left to right, turning the font's upward y over.
pub struct Pen {
    pub path: PathBuilder,
    pub x: f32,
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.x + x, -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.x + x, -y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.x + x1, -y1, self.x + x, -y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.x + x1, -y1, self.x + x2, -y2, self.x + x, -y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}

/// The word with its top left at the origin, as large as fits the room. Tails count, so a J or
/// a Q shows whole on a covered card.
pub fn word(text: &str, room: Rect) -> Path {
    let mut pen = Pen { path: PathBuilder::new(), x: 0.0 };
    for (sign, glyph) in text.chars().filter_map(|sign| Some((sign, FONT.glyph_index(sign)?))) {
        FONT.outline_glyph(glyph, &mut pen);
        // The font gives a one as much room as any digit.
        let tightness = if sign == '1' { 0.8 } else { 1.0 };
        pen.x += f32::from(FONT.glyph_hor_advance(glyph).unwrap_or_default()) * tightness;
    }
    let fitted = pen.path.finish().and_then(|path| {
        let bounds = path.bounds();
        let scale = (room.height() / bounds.height()).min(room.width() / bounds.width());
        path.transform(Transform::from_scale(scale, scale).pre_translate(-bounds.x(), -bounds.y()))
    });
    fitted.expect("our own words have letters")
}
