//! The drawings in `assets/art/deck.svg`, which says what part of SVG it keeps to.

use std::{collections::HashMap, sync::LazyLock};

use cardroom_cards::Suit;
use roxmltree::{Document, Node};
use serde::{
    Deserialize,
    de::value::{Error, StrDeserializer},
};
use svgtypes::{SimplePathSegment, SimplifyingPathParser};
use tiny_skia::{
    FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Rect, Stroke, StrokeDash,
    Transform,
};

use crate::tui::{
    capabilities::Rgb,
    theme::{Palette, Role},
};

static DRAWINGS: LazyLock<HashMap<String, Element>> = LazyLock::new(|| {
    let file = Document::parse(include_str!("../../../assets/art/deck.svg")).expect(TESTED);
    let named = file.descendants().filter_map(|node| Some((node.attribute("id")?, node)));
    named.map(|(id, node)| (id.to_owned(), Element::read(node))).collect()
});

const TESTED: &str = "the tests draw every picture";

#[derive(Clone, Copy)]
enum Tint {
    None,
    Ink,
    Cloak,
    Lining,
    Of(Role),
}

/// What an element says of its own style. The rest comes from where it is used.
#[derive(Default)]
struct Style {
    fill: Option<Tint>,
    line: Option<Tint>,
    width: Option<f32>,
    opacity: Option<f32>,
    dash: Option<StrokeDash>,
}

enum Content {
    Shape(Path),
    Group(Vec<Element>),
    Use(String),
}

struct Element {
    style: Style,
    transform: Transform,
    content: Content,
}

impl Element {
    fn read(node: Node) -> Self {
        let number = |name| node.attribute(name).map(|text| text.parse::<f32>().expect(TESTED));
        let content = match node.tag_name().name() {
            "g" => {
                Content::Group(node.children().filter(Node::is_element).map(Self::read).collect())
            }
            "use" => Content::Use(node.attribute("href").expect(TESTED)[1..].to_owned()),
            "path" => Content::Shape(read_path(node.attribute("d").expect(TESTED))),
            _ => {
                let [x, y] = ["cx", "cy"].map(|name| number(name).unwrap_or_default());
                let [across, down] =
                    ["rx", "ry"].map(|name| number(name).or(number("r")).expect(TESTED));
                let bounds = Rect::from_ltrb(x - across, y - down, x + across, y + down);
                Content::Shape(bounds.and_then(PathBuilder::from_oval).expect(TESTED))
            }
        };
        let mut style =
            Style { width: number("stroke-width"), opacity: number("opacity"), ..Style::default() };
        for class in node.attribute("class").unwrap_or_default().split_whitespace() {
            match class.strip_suffix("-line") {
                Some(name) => style.line = Some(read_tint(name)),
                None => style.fill = Some(read_tint(class)),
            }
        }
        style.dash = node.attribute("stroke-dasharray").and_then(|lengths| {
            StrokeDash::new(lengths.split(' ').map(|it| it.parse().expect(TESTED)).collect(), 0.0)
        });
        let svgtypes::Transform { a, b, c, d, e, f } =
            node.attribute("transform").unwrap_or_default().parse().expect(TESTED);
        let transform =
            Transform::from_row(a as f32, b as f32, c as f32, d as f32, e as f32, f as f32);
        Self { style, transform, content }
    }
}

fn read_tint(name: &str) -> Tint {
    match name {
        "none" => Tint::None,
        "ink" => Tint::Ink,
        "cloak" => Tint::Cloak,
        "lining" => Tint::Lining,
        _ => Tint::Of(Role::deserialize(StrDeserializer::<Error>::new(name)).expect(TESTED)),
    }
}

pub fn read_path(data: &str) -> Path {
    let mut path = PathBuilder::new();
    for segment in SimplifyingPathParser::from(data) {
        match segment.expect(TESTED) {
            SimplePathSegment::MoveTo { x, y } => path.move_to(x as f32, y as f32),
            SimplePathSegment::LineTo { x, y } => path.line_to(x as f32, y as f32),
            SimplePathSegment::Quadratic { x1, y1, x, y } => {
                path.quad_to(x1 as f32, y1 as f32, x as f32, y as f32)
            }
            SimplePathSegment::CurveTo { x1, y1, x2, y2, x, y } => {
                path.cubic_to(x1 as f32, y1 as f32, x2 as f32, y2 as f32, x as f32, y as f32);
            }
            SimplePathSegment::ClosePath => path.close(),
        }
    }
    path.finish().expect(TESTED)
}

/// How and where to draw.
#[derive(Clone, Copy)]
pub struct Brush {
    pub transform: Transform,
    pub fill: Option<Rgb>,
    pub line: Option<Rgb>,
    pub width: f32,
    pub opacity: f32,
}

impl Brush {
    pub fn filling(color: Rgb) -> Self {
        let transform = Transform::identity();
        Self { transform, fill: Some(color), line: None, width: 1.0, opacity: 1.0 }
    }

    pub fn lining(color: Rgb, width: f32) -> Self {
        Self { fill: None, line: Some(color), width, ..Self::filling(color) }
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
        self.paint_dashed(path, None, canvas);
    }

    fn paint_dashed(self, path: &Path, dash: Option<StrokeDash>, canvas: &mut Pixmap) {
        let paint = |[red, green, blue]: Rgb| {
            let mut paint = Paint::default();
            paint.set_color_rgba8(red, green, blue, (self.opacity * 255.0) as u8);
            paint
        };
        if let Some(color) = self.fill {
            canvas.fill_path(path, &paint(color), FillRule::Winding, self.transform, None);
        }
        if let Some(color) = self.line {
            let stroke = Stroke {
                width: self.width,
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                dash,
                ..Stroke::default()
            };
            canvas.stroke_path(path, &paint(color), &stroke, self.transform, None);
        }
    }
}

/// Draws from the file in a theme's colours, for one suit.
#[derive(Clone, Copy)]
pub struct Artist<'a> {
    pub palette: &'a Palette,
    pub suit: Suit,
}

impl Artist<'_> {
    pub fn draw(self, name: &str, brush: Brush, canvas: &mut Pixmap) {
        let name = if name == "pip" { self.suit.name() } else { name };
        self.draw_element(&DRAWINGS[name], brush, canvas);
    }

    fn draw_element(self, element: &Element, outer: Brush, canvas: &mut Pixmap) {
        let Element { style, transform, content } = element;
        let brush = Brush {
            transform: outer.transform.pre_concat(*transform),
            fill: style.fill.map_or(outer.fill, |tint| self.color(tint)),
            line: style.line.map_or(outer.line, |tint| self.color(tint)),
            width: style.width.unwrap_or(outer.width),
            opacity: outer.opacity * style.opacity.unwrap_or(1.0),
        };
        match content {
            Content::Shape(path) => brush.paint_dashed(path, style.dash.clone(), canvas),
            Content::Group(parts) => {
                for part in parts {
                    self.draw_element(part, brush, canvas);
                }
            }
            Content::Use(name) => self.draw(name, brush, canvas),
        }
    }

    fn color(self, tint: Tint) -> Option<Rgb> {
        let [cloak, lining] = self.palette.clothes(self.suit);
        match tint {
            Tint::None => None,
            Tint::Ink => Some(self.palette[self.suit.into()]),
            Tint::Cloak => Some(cloak),
            Tint::Lining => Some(lining),
            Tint::Of(role) => Some(self.palette[role]),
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
