//! Every picture that is not a card: slots, marks, the cursor and the title.

use cardroom_cards::Suit;
use tiny_skia::{PathBuilder, Pixmap, Rect, Transform};

use super::{
    brush::{Brush, rounded},
    deck::corner_radius,
    drawings::Drawings,
    lettering,
};
use crate::tui::{
    capabilities::Rgb,
    theme::{Palette, PictureStyle, Role, mix},
    widgets::{Emblem, Mark},
};

/// How much of its glow's colour a held card takes.
const TINT: f32 = 0.11;
/// The same for the colour of the backs, over a card that shows though it is face down.
const VEIL: f32 = 0.38;

fn middle(area: Rect) -> (f32, f32) {
    (area.x() + area.width() / 2.0, area.y() + area.height() / 2.0)
}

/// A bright line around a card's place, and fainter ones at these distances from its edge.
fn draw_glow(area: Rect, color: Rgb, rings: [f32; 3], canvas: &mut Pixmap) {
    let radius = corner_radius(area);
    let line = (area.width() / 55.0).max(2.0);
    for (ring, opacity) in rings.into_iter().zip([1.0, 0.3, 0.1]) {
        Brush::lining(color, line)
            .faded(opacity)
            .paint(&rounded(area, radius, line * ring), canvas);
    }
}

/// What stands for a glow where there are no layers. It keeps within the card's outermost cells,
/// and has no soft edge, as all that it touches has to be sent again.
fn draw_frame(area: Rect, color: Rgb, width: f32, canvas: &mut Pixmap) {
    let width = width.round();
    Brush::lining(color, width).paint(&rounded(area, corner_radius(area), -width / 2.0), canvas);
}

pub fn draw_slot(
    area: Rect,
    emblem: Option<Emblem>,
    style: &PictureStyle,
    drawings: &Drawings,
    canvas: &mut Pixmap,
) {
    let palette = &style.palette;
    let radius = corner_radius(area);
    let line = (area.width() / 80.0).max(1.5);
    let (x, y) = middle(area);
    let size = (area.width() * 0.36).min(area.height() * 0.6);
    Brush::filling([0; 3]).faded(0.16).paint(&rounded(area, radius, -line), canvas);
    if emblem == Some(Emblem::Target) {
        let color = palette[Role::TargetGlow];
        if style.has_layers() {
            draw_glow(area, color, [-0.6, -1.6, -2.6], canvas)
        } else {
            draw_frame(area, color, line * 2.0, canvas)
        }
        return Brush::filling(color).at(x, y, size * 0.8).paint(drawings.symbol("target"), canvas);
    }
    let color = palette[Role::Slot];
    Brush::lining(color, line).paint(&rounded(area, radius, -line), canvas);
    match (emblem, Rect::from_xywh(0.0, 0.0, area.width(), size)) {
        (Some(Emblem::Rank(rank)), Some(room)) => {
            let letter = lettering::word(&rank.to_string(), room);
            let corner =
                Transform::from_translate(x - letter.bounds().width() / 2.0, y - size / 2.0);
            Brush::filling(color).through(corner).paint(&letter, canvas);
        }
        (Some(Emblem::Again), _) => {
            let symbol = Brush::filling(palette[Role::Label]).at(x, y, size * 1.2);
            symbol.paint(drawings.symbol("again"), canvas);
        }
        (Some(Emblem::Losing), _) => {
            let symbol = Brush::filling(palette[Role::Label]).at(x, y, size * 0.8);
            symbol.paint(drawings.symbol("losing"), canvas);
        }
        _ => {
            let faint = Brush::filling(color).faded(0.5);
            faint.at(x, y, size * 0.5).paint(drawings.symbol("spark"), canvas);
        }
    }
}

/// To lie over a card: a badge between its rank and its suit, and a glow for the loud marks.
pub fn draw_mark(
    mark: Mark,
    area: Rect,
    band: f32,
    style: &PictureStyle,
    drawings: &Drawings,
    canvas: &mut Pixmap,
) {
    let palette = &style.palette;
    if mark == Mark::Veiled {
        let card = rounded(area, corner_radius(area), 0.0);
        return Brush::filling(palette[Role::Back]).faded(VEIL).paint(&card, canvas);
    }
    let x = middle(area).0 + area.width() * 0.025;
    let y = area.y() + band * 0.53;
    let size = band * 0.7;
    let (badge, symbol) = match mark.glow() {
        Some(role) => {
            let color = palette[role];
            if mark == Mark::Held && style.has_layers() {
                let card = rounded(area, corner_radius(area), 0.0);
                Brush::filling(color).faded(TINT).paint(&card, canvas);
            }
            if style.has_layers() {
                draw_glow(area, color, [0.0, 1.0, 2.0], canvas)
            } else {
                draw_frame(area, color, (area.width() / 22.0).max(3.0), canvas)
            }
            (color, palette[Role::Eyes])
        }
        None => match mark.badge() {
            Some(badge) => (palette[badge], palette[Role::Face]),
            None => (palette[Role::Face], palette[Role::Mark]),
        },
    };
    let is_loud = badge != palette[Role::Face];
    if let Some(disc) = PathBuilder::from_circle(x, y, size * if is_loud { 0.5 } else { 0.42 }) {
        Brush::filling(badge).paint(&disc, canvas);
    }
    Brush::filling(symbol).at(x, y, size * 0.62).paint(drawings.symbol(&mark.to_string()), canvas);
}

/// A bracket at each corner.
pub fn draw_cursor(area: Rect, palette: &Palette, canvas: &mut Pixmap) {
    let line = (area.width() / 36.0).max(3.0);
    let radius = corner_radius(area) + line;
    let gap = line * 0.6;
    let arm = (area.width() * 0.24).min(area.height() / 2.0);
    let mut brackets = PathBuilder::new();
    for (x, right) in [(area.left() - gap, 1.0), (area.right() + gap, -1.0)] {
        for (y, down) in [(area.top() - gap, 1.0), (area.bottom() + gap, -1.0)] {
            brackets.move_to(x, y + down * arm);
            brackets.line_to(x, y + down * radius);
            brackets.quad_to(x, y, x + right * radius, y);
            brackets.line_to(x + right * arm, y);
        }
    }
    if let Some(brackets) = brackets.finish() {
        Brush::lining(palette[Role::Eyes], line + 1.5).faded(0.6).paint(&brackets, canvas);
        Brush::lining(palette[Role::Pointer], line).paint(&brackets, canvas);
    }
}

pub fn draw_spark(area: Rect, color: Role, drawings: &Drawings, canvas: &mut Pixmap) {
    let (x, y) = middle(area);
    let size = area.width().min(area.height());
    Brush::filling(drawings.palette[color]).at(x, y, size).paint(drawings.symbol("spark"), canvas);
}

/// The program's name in gilt letters, over a rule with the four suits.
pub fn draw_title(area: Rect, drawings: &Drawings, canvas: &mut Pixmap) {
    let palette = &drawings.palette;
    let Some(room) = Rect::from_xywh(0.0, 0.0, area.width(), area.height() * 0.64) else { return };
    let name = lettering::word("cardroom", room);
    let (width, height) = (name.bounds().width(), name.bounds().height());
    let (x, top) = (middle(area).0, area.y() + (area.height() - height * 1.56) / 2.0);
    let gold = palette[Role::Pointer];
    let depth = (height / 26.0).max(1.5);
    let bronze = mix(gold, palette[Role::Hair], 0.7);
    for (color, opacity, drop) in [([0; 3], 0.4, 2.0), (bronze, 1.0, 1.0), (gold, 1.0, 0.0)] {
        let place =
            Transform::from_translate(x - width / 2.0 + depth * drop / 2.0, top + depth * drop);
        Brush::filling(color).faded(opacity).through(place).paint(&name, canvas);
    }
    let y = top + height * 1.38;
    let size = height * 0.3;
    for (place, suit) in [-1.5, -0.5, 0.5, 1.5].into_iter().zip(Suit::ALL) {
        let pip = Brush::filling(gold).at(x + place * size * 1.5, y, size);
        pip.paint(drawings.symbol(suit.name()), canvas);
    }
    let mut rules = PathBuilder::new();
    for side in [-1.0, 1.0] {
        rules.move_to(x + side * size * 3.4, y);
        rules.line_to(x + side * width / 2.0, y);
    }
    if let Some(rules) = rules.finish() {
        Brush::lining(gold, depth * 0.6).faded(0.7).paint(&rules, canvas);
    }
}
