use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    widgets::{HighlightSpacing, LineGauge, List, ListItem, ListState, StatefulWidget, Widget},
};

use super::{Hit, Scene};
use crate::tui::theme::Theme;

/// The columns that a list keeps for its pointer.
pub const POINTER_WIDTH: u16 = 2;

/// A list that points to any `chosen` item, and scrolls to keep it in view. Gives the index and
/// the area of each item that shows, for the mouse.
pub fn draw_list(
    items: Vec<ListItem>,
    chosen: impl Into<Option<usize>>,
    highlight: Style,
    area: Rect,
    buffer: &mut Buffer,
) -> Vec<(usize, Rect)> {
    let heights: Vec<_> = items.iter().map(|item| item.height() as u16).collect();
    let mut state = ListState::default().with_selected(chosen.into());
    let list = List::new(items)
        .highlight_symbol("► ")
        .highlight_spacing(HighlightSpacing::Always)
        .highlight_style(highlight);
    StatefulWidget::render(list, area, buffer, &mut state);

    let mut shown = Vec::new();
    let mut y = area.y;
    for (index, height) in heights.into_iter().enumerate().skip(state.offset()) {
        if y + height > area.bottom() {
            break;
        }
        shown.push((index, Rect { y, height, ..area }));
        y += height;
    }
    shown
}

/// The same for names that each have a gauge beside them, in these two columns.
pub fn draw_gauge_list(
    rows: &[(String, LineGauge)],
    chosen: usize,
    [names, gauges]: [Rect; 2],
    Scene { buffer, hits, .. }: &mut Scene,
    theme: &Theme,
) {
    let items = rows.iter().map(|(name, _)| name.as_str().into()).collect();
    for (index, name) in draw_list(items, chosen, theme.chosen(), names, buffer) {
        let (_, gauge) = &rows[index];
        let beside = Rect { y: name.y, height: 1, ..gauges };
        gauge.render(beside, buffer);
        hits.add(name.union(beside), Hit::Item(index));
    }
}
