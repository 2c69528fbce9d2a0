//! A card that lies face down.

use ratatui::{buffer::Buffer, layout::Rect};

use super::card::draw_shadow;
use crate::tui::{
    theme::{Role, Theme},
    widgets::{fill, outline, put},
};

/// A card that is cut short has no foot.
pub fn draw(area: Rect, has_foot: bool, buffer: &mut Buffer, theme: &Theme) {
    if area.width < 2 || area.height == 0 {
        return;
    }
    let width = usize::from(area.width - 2);
    if theme.has_blocks() {
        draw_shadow(area, has_foot, buffer, theme);
        for y in area.top()..area.bottom() {
            let [left, middle, right] = match y {
                _ if y == area.top() => ["▗", "▄", "▖"],
                _ if y + 1 == area.bottom() && has_foot => ["▝", "▀", "▘"],
                _ => ["▐", " ", "▌"],
            };
            let row = format!("{left}{}{right}", middle.repeat(width));
            put(buffer, area.x, y, &row, theme.surface(Role::Face).fg(theme[Role::Back]));
        }
    } else {
        fill(buffer, area, theme.surface(Role::Back));
        outline(buffer, area, has_foot, theme.ink(Role::Face));
    }
    let pattern = theme.ink(Role::BackPattern).bg(theme[Role::Back]);
    for y in area.top() + 1..area.bottom() - u16::from(has_foot) {
        put(buffer, area.x + 1, y, &"╳".repeat(width), pattern);
    }
}
