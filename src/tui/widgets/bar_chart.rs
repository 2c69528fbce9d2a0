use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::Line,
    widgets::{Bar, BarChart, Block, Padding, Widget},
};

use super::{heading, width_of};
use crate::{
    progress::Chart,
    tui::theme::{Role, Theme},
};

/// A title, then upright bars, each with its value above it and its label below.
pub fn draw_bar_chart(chart: &Chart, color: Role, area: Rect, buffer: &mut Buffer, theme: &Theme) {
    // The padding is for the value of the tallest bar.
    let block = Block::new().title(heading(&chart.title, theme)).padding(Padding::top(1));
    let Some(rows @ 1..) = block.inner(area).height.checked_sub(1) else { return };
    let pitch = area.width / Chart::MOST_BARS as u16;
    let width = pitch.saturating_sub(1 + pitch / 7);

    // Rounded up, so that only a bar of nothing is flat.
    let full_eighths = 8 * usize::from(rows);
    let eighths = |value: usize| (value * full_eighths).div_ceil(chart.full);
    let bars = chart
        .bars
        .iter()
        .map(|bar| Bar::with_label(bar.label.as_str(), eighths(bar.value) as u64).text_value(""));
    BarChart::vertical(Vec::from_iter(bars))
        .block(block)
        .max(full_eighths as u64)
        .bar_width(width)
        .bar_gap(pitch - width)
        .bar_style(theme.ink(color))
        .label_style(theme.ink(Role::Quiet))
        .render(area, buffer);

    // ratatui would put a value inside its bar, where it hides a short one, and leave out a zero.
    for (place, bar) in (0..).zip(&chart.bars) {
        let value = format!("{}{}", bar.value, chart.unit);
        let y = area.bottom() - 2 - eighths(bar.value).div_ceil(8) as u16;
        let above = Rect::new(area.x + place * pitch, y, width.max(width_of(&value)), 1);
        Line::styled(value, theme.ink(Role::Text)).centered().render(above, buffer);
    }
}
