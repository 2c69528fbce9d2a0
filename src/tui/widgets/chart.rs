use ratatui::{buffer::Buffer, layout::Rect, text::Line, widgets::Widget};

use super::{LOWER_EIGHTHS, heading, put};
use crate::{
    progress::Chart,
    tui::theme::{Role, Theme},
};

/// A title, then upright bars, each with its value above it and its label below.
pub struct BarChart<'a> {
    pub chart: &'a Chart,
    pub color: Role,
    pub theme: &'a Theme,
}

impl Widget for BarChart<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let Self { chart, color, theme } = self;
        let Some(rows @ 1..) = area.height.checked_sub(3) else { return };
        heading(&chart.title, theme).render(area, buffer);
        let pitch = area.width / Chart::MOST_BARS as u16;
        let floor = area.bottom() - 1;
        let width = pitch.saturating_sub(1 + pitch / 7);
        for (bar, x) in chart.bars.iter().zip((0..).map(|index| area.x + index * pitch)) {
            let eighths = (bar.value * 8 * usize::from(rows)).div_ceil(chart.full);
            let height = eighths.div_ceil(8) as u16;
            for row in 0..height {
                let block = LOWER_EIGHTHS[(eighths - 8 * usize::from(row)).min(8)];
                put(buffer, x, floor - 1 - row, &block.repeat(width.into()), theme.ink(color));
            }
            let value = format!("{}{}", bar.value, chart.unit);
            let captions =
                [(&value, floor - 1 - height, Role::Text), (&bar.label, floor, Role::Quiet)];
            for (text, y, role) in captions {
                let room = Rect::new(x, y, width.max(text.len() as u16), 1);
                Line::styled(text, theme.ink(role)).centered().render(room, buffer);
            }
        }
    }
}
