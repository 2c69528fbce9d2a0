//! Sprites in characters, for terminals without pictures.

mod art;
mod back;
mod card;
mod face;

use art::{Livery, Mosaic, Stencil};
use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    style::Style,
    widgets::{Borders, Widget},
};

use super::{Emblem, Mark, Place, ROYAL_HAND, Sprite, SpriteKind, centered, put, rounded};
use crate::tui::theme::{Resolution, Role, Theme};

/// Narrower cards do without shadows and lit slots. They are for small windows, where a move
/// should stay light enough for a slow link.
const LAVISH: u16 = 9;

pub fn draw(Sprite { kind, size, place }: Sprite, buffer: &mut Buffer, theme: &Theme) {
    let [x, y] = [place.x, place.y].map(f32::round);
    if x < 0.0 || y < 0.0 {
        return;
    }
    let area = Rect::new(x as u16, y as u16, size.width, place.rows.round() as u16);
    match kind {
        SpriteKind::Card { card, mark, is_covered } => {
            card::CardFace { card, mark, is_covered, height: size.height, theme }
                .render(area, buffer);
        }
        SpriteKind::Back(mark) => back::draw(area, mark, buffer, theme),
        SpriteKind::Slot(emblem) => draw_slot(emblem, area, buffer, theme),
        SpriteKind::Cursor => {
            let style = theme.ink(Role::Pointer).bold();
            let y = area.y + area.height.saturating_sub(1) / 2;
            put(buffer, area.x.saturating_sub(1), y, "►", style);
            put(buffer, area.right(), y, "◄", style);
        }
        SpriteKind::Spark(color) => put(buffer, area.x, area.y, "★", theme.ink(color)),
        SpriteKind::Title => draw_title(area, buffer, theme),
        SpriteKind::Fan => draw_fan(area, buffer, theme),
    }
}

/// A card that is cut short has no foot, and nor has one that is a single row.
fn outline(buffer: &mut Buffer, area: Rect, has_foot: bool, style: Style) {
    let borders =
        if has_foot && area.height > 1 { Borders::ALL } else { Borders::ALL - Borders::BOTTOM };
    rounded(style).borders(borders).render(area, buffer);
}

fn draw_slot(emblem: Option<Emblem>, slot: Rect, buffer: &mut Buffer, theme: &Theme) {
    let is_lit = emblem == Some(Emblem::Target) && slot.width >= LAVISH;
    let style = theme.ink(if is_lit { Role::Pointer } else { Role::Slot });
    if slot.height == 1 {
        put(buffer, slot.x, slot.y, "[", style);
        put(buffer, slot.right().saturating_sub(1), slot.y, "]", style);
    } else {
        outline(buffer, slot, true, style);
    }
    let (x, y) = (slot.x + slot.width / 2, slot.y + slot.height / 2);
    let room = Size::new(slot.width.saturating_sub(8), slot.height.saturating_sub(4));
    match emblem {
        Some(Emblem::Target) => {
            put(buffer, x, y, Mark::Target.symbol(), theme.ink(Role::Pointer).bold())
        }
        Some(Emblem::Losing) => put(buffer, x, y, Mark::Losing.symbol(), theme.ink(Role::Label)),
        Some(Emblem::Rank(rank)) => {
            match Stencil::largest(&rank.to_string(), room, Role::Slot, theme) {
                Some(letter) => letter.render(slot, buffer),
                None => put(buffer, x, y, &rank.to_string(), style),
            }
        }
        Some(Emblem::Again) => put(buffer, x, y, "●", theme.ink(Role::Label)),
        None => {}
    }
}

fn draw_title(area: Rect, buffer: &mut Buffer, theme: &Theme) {
    let room = Size::new(area.width, area.height.saturating_sub(1));
    let name = Mosaic::largest("cardroom", room, Livery::plain(Role::Pointer), theme);
    let size = name.map_or(Size::new(21, 1), |name| name.size());
    let whole = centered(Size::new(size.width, size.height + 1), area);
    match name {
        Some(name) => name.render(Rect { height: size.height, ..whole }, buffer),
        None => {
            put(buffer, whole.x + 3, whole.y, "C A R D R O O M", theme.ink(Role::Pointer).bold())
        }
    }
    let rule = "─".repeat(usize::from(whole.width.saturating_sub(9) / 2));
    let suits = format!("{rule} ♠ ♥ ♦ ♣ {rule}");
    put(buffer, whole.x, whole.y + size.height, &suits, theme.ink(Role::Label));
}

/// The cards in an arch, each over part of the last.
fn draw_fan(area: Rect, buffer: &mut Buffer, theme: &Theme) {
    let pitch = |card: Size| (area.width.saturating_sub(card.width) / 4).min(card.width + 1);
    let fits = |&card: &Size| card.height + 2 <= area.height && pitch(card) * 3 >= card.width * 2;
    let Some(card) = Resolution::Cells.card_sizes().into_iter().find(fits) else { return };
    let fan = centered(Size::new(card.width + 4 * pitch(card), card.height + 2), area);
    for ((index, drop), face) in (0..).zip([2, 1, 0, 1, 2]).zip(ROYAL_HAND) {
        let x = fan.x + index * pitch(card);
        let place = Place::of(Rect::new(x, fan.y + drop, card.width, card.height));
        draw(Sprite { kind: SpriteKind::card(face), size: card, place }, buffer, theme);
    }
}
