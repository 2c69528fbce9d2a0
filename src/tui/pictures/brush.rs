//! Shapes in one colour: paper, outlines, lettering and symbols.

use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, Transform,
};

use crate::tui::capabilities::Rgb;

/// How and where to draw.
#[derive(Clone, Copy)]
pub struct Brush {
    transform: Transform,
    color: Rgb,
    /// A brush with none fills its shape.
    line_width: Option<f32>,
    opacity: f32,
}

impl Brush {
    pub fn filling(color: Rgb) -> Self {
        Self { transform: Transform::identity(), color, line_width: None, opacity: 1.0 }
    }

    pub fn lining(color: Rgb, width: f32) -> Self {
        Self { line_width: Some(width), ..Self::filling(color) }
    }

    pub const fn faded(self, opacity: f32) -> Self {
        Self { opacity, ..self }
    }

    pub const fn through(self, transform: Transform) -> Self {
        Self { transform, ..self }
    }

    /// For a pip or a symbol, to be this large around a point.
    pub fn at(self, x: f32, y: f32, size: f32) -> Self {
        self.through(self.transform.pre_translate(x, y).pre_scale(size / 100.0, size / 100.0))
    }

    pub fn paint(self, path: &Path, canvas: &mut Pixmap) {
        let [red, green, blue] = self.color;
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, (self.opacity * 255.0) as u8);
        if let Some(width) = self.line_width {
            let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
            let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
            canvas.stroke_path(path, &paint, &stroke, self.transform, None);
        } else {
            canvas.fill_path(path, &paint, FillRule::Winding, self.transform, None);
        }
    }
}

/// A rectangle with round corners, grown by `spread` on every side.
pub fn rounded(area: Rect, radius: f32, spread: f32) -> Path {
    let left = area.left() - spread;
    let top = area.top() - spread;
    let right = area.right() + spread;
    let bottom = area.bottom() + spread;
    let radius = (radius + spread).max(0.0);
    // How far from a corner the control points of a quarter circle lie.
    let near = radius * 0.448;
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.cubic_to(right - near, top, right, top + near, right, top + radius);
    path.line_to(right, bottom - radius);
    path.cubic_to(right, bottom - near, right - near, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.cubic_to(left + near, bottom, left, bottom - near, left, bottom - radius);
    path.line_to(left, top + radius);
    path.cubic_to(left, top + near, left + near, top, left + radius, top);
    path.close();
    path.finish().expect("it has corners")
}
