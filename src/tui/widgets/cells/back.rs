//! A card that lies face down.

use ratatui::{buffer::Buffer, layout::Rect};

use super::{card::draw_shadow, outline};
use crate::{
    settings::BackName,
    tui::{
        theme::{Role, Theme},
        widgets::{Mark, fill, put},
    },
};

/// With fewer rows than this, a back is only the edge of one that lies under other cards.
const LEAST_WHOLE: u16 = 3;

/// The rows of a design, to be repeated across and down.
const fn tile(back: BackName) -> &'static [&'static str] {
    match back {
        BackName::Lattice => &["╳"],
        BackName::Harlequin => &["◆ ", " ◆"],
        BackName::Waves => &["╭─╮ ", "╯ ╰─"],
        BackName::Stars => &["* · ", "· * "],
        BackName::Tartan => &["┼─", "│ "],
    }
}

pub fn draw(area: Rect, mark: Option<Mark>, buffer: &mut Buffer, theme: &Theme) {
    if area.width < 2 || area.height == 0 {
        return;
    }
    let has_foot = area.height >= LEAST_WHOLE;
    let border = mark.and_then(Mark::tint).unwrap_or(Role::Face);
    fill(buffer, area, theme.surface(Role::Back));
    outline(buffer, area, has_foot, theme.ink(border));
    draw_shadow(area, has_foot, buffer, theme);

    let inside = area.top() + 1..area.bottom() - u16::from(has_foot);
    for (y, row) in inside.zip(tile(theme.back).iter().cycle()) {
        let row = String::from_iter(row.chars().cycle().take(usize::from(area.width - 2)));
        put(buffer, area.x + 1, y, &row, theme.ink(Role::BackPattern));
    }
    if let Some(mark) = mark {
        let (x, y) = ((area.x + area.width / 2).saturating_sub(1), area.y + (area.height - 1) / 2);
        let badge = theme.ink(border).bg(theme[Role::Back]).bold().reversed();
        put(buffer, x, y, &format!(" {} ", mark.symbol()), badge);
    }
}
