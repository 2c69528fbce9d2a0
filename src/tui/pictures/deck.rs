//! The cards: paper, indexes, pips, courts and the back.

use cardroom_cards::{Card, Rank, Suit};
use tiny_skia::{Pixmap, Rect, Transform};

use super::{
    brush::{Brush, rounded},
    drawings::Drawings,
    lettering,
};
use crate::{
    settings::BackName,
    tui::{
        theme::{Palette, Role},
        widgets::pip_places,
    },
};

/// The size of a card in the drawings.
const DRAWN: (f32, f32) = (100.0, 140.0);

/// The radius of a card's corners, as a share of its width.
pub const ROUNDING: f32 = 0.07;

pub fn corner_radius(card: Rect) -> f32 {
    card.width() * ROUNDING
}

/// A blank card on its shadow.
pub fn draw_paper(card: Rect, palette: &Palette, canvas: &mut Pixmap) {
    let radius = corner_radius(card);
    let reach = card.width() * 0.022 + 1.5;
    let lowered =
        Brush::filling([0; 3]).faded(0.055).through(Transform::from_translate(0.0, reach * 0.55));
    for ring in 0..6 {
        lowered.paint(&rounded(card, radius, reach * (0.1 + 0.18 * ring as f32)), canvas);
    }
    Brush::filling(palette[Role::Edge]).paint(&rounded(card, radius, 0.0), canvas);
    Brush::filling(palette[Role::Face]).paint(&rounded(card, radius, -1.0), canvas);
}

/// From the drawings' units to a card's pixels.
fn onto(card: Rect) -> Transform {
    Transform::from_translate(card.x() + card.width() / 2.0, card.y())
        .pre_scale(card.width() / DRAWN.0, card.height() / DRAWN.1)
}

/// The same, but keeping circles round.
fn centered_on(card: Rect) -> Transform {
    let scale = (card.width() / DRAWN.0).min(card.height() / DRAWN.1);
    Transform::from_translate(card.x() + card.width() / 2.0, card.y() + card.height() / 2.0)
        .pre_scale(scale, scale)
        .pre_translate(0.0, -DRAWN.1 / 2.0)
}

fn upside_down(card: Rect) -> Transform {
    Transform::from_rotate_at(180.0, card.x() + card.width() / 2.0, card.y() + card.height() / 2.0)
}

/// The rank on the left and the suit on the right, within a band at the top of the card.
pub fn draw_index(
    card: Card,
    area: Rect,
    band: f32,
    turn: Transform,
    drawings: &Drawings,
    canvas: &mut Pixmap,
) {
    let ink = Brush::filling(drawings.palette[card.suit().into()]).through(turn);
    let suit = card.suit();
    let inset = (area.width() * 0.06).round();
    let height = (band * 0.7).round();
    let top = area.y() + ((band - height) * 0.55).round();
    let tail = if card.rank() == Rank::Queen { 1.12 } else { 1.0 };
    if let Some(room) = Rect::from_xywh(0.0, 0.0, area.width() * 0.36, height * tail) {
        let rank = lettering::word(&card.rank().to_string(), room);
        ink.through(turn.pre_translate(area.x() + inset, top)).paint(&rank, canvas);
    }
    let size = height * 1.02;
    let pip = ink.at(area.right() - inset - size * 0.47, top + height / 2.0, size);
    pip.paint(drawings.symbol(suit.name()), canvas);
}

pub fn draw_face(card: Card, area: Rect, band: f32, drawings: &Drawings, canvas: &mut Pixmap) {
    let (rank, suit) = (card.rank(), card.suit());
    let ink = Brush::filling(drawings.palette[suit.into()]);
    let ends = [Transform::identity(), upside_down(area)];
    match rank {
        Rank::Ace if suit == Suit::Spades => {
            drawings.draw("ace-of-spades", suit, centered_on(area), canvas);
        }
        Rank::Ace => drawings.draw("ace", suit, centered_on(area), canvas),
        Rank::Jack | Rank::Queen | Rank::King => {
            drawings.draw("court-frame", suit, onto(area), canvas);
            let half = format!("{}-of-{}", rank.name(), suit.name());
            for end in ends {
                drawings.draw(&half, suit, end.pre_concat(onto(area)), canvas);
            }
            drawings.draw("court-belt", suit, onto(area), canvas);
        }
        _ => {
            let size = area.height()
                * match rank.value() {
                    2..=3 => 0.165,
                    4..=6 => 0.155,
                    7..=8 => 0.14,
                    _ => 0.128,
                };
            let reach_across = area.width() * 0.235;
            let reach_down = area.height() / 2.0 - band - area.height() * 0.02 - size / 2.0;
            for (across, down) in pip_places(rank) {
                // The lower pips are upper ones, seen from the other end.
                let (end, direction) = if down > 0.0 { (ends[1], -1.0) } else { (ends[0], 1.0) };
                let x = area.x() + area.width() / 2.0 + direction * across * reach_across;
                let y = area.y() + area.height() / 2.0 + direction * down * reach_down;
                ink.through(end).at(x, y, size).paint(drawings.symbol(suit.name()), canvas);
            }
        }
    }
    for end in ends {
        draw_index(card, area, band, end, drawings, canvas);
    }
}

pub fn draw_back(back: BackName, area: Rect, drawings: &Drawings, canvas: &mut Pixmap) {
    drawings.draw(&format!("{back}-back"), Suit::Spades, onto(area), canvas);
    drawings.draw(&format!("{back}-middle"), Suit::Spades, centered_on(area), canvas);
}
