//! A card that lies face down.

use ratatui::{buffer::Buffer, layout::Rect};

use super::{card::draw_shadow, outline};
use crate::tui::{
    theme::{Role, Theme},
    widgets::{Mark, fill, put},
};

/// A card that is cut short has no foot.
pub fn draw(area: Rect, has_foot: bool, mark: Option<Mark>, buffer: &mut Buffer, theme: &Theme) {
    if area.width < 2 || area.height == 0 {
        return;
    }
    let border = mark.and_then(Mark::tint).unwrap_or(Role::Face);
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
            put(buffer, area.x, y, &row, theme.surface(border).fg(theme[Role::Back]));
        }
    } else {
        fill(buffer, area, theme.surface(Role::Back));
        outline(buffer, area, has_foot, theme.ink(border));
    }
    let pattern = theme.ink(Role::BackPattern).bg(theme[Role::Back]);
    for y in area.top() + 1..area.bottom() - u16::from(has_foot) {
        put(buffer, area.x + 1, y, &"╳".repeat(width), pattern);
    }
    if let Some(mark) = mark {
        let (x, y) = ((area.x + area.width / 2).saturating_sub(1), area.y + (area.height - 1) / 2);
        let badge = theme.ink(border).bg(theme[Role::Back]).bold().reversed();
        put(buffer, x, y, &format!(" {} ", mark.symbol()), badge);
    }
}
