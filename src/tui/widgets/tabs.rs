use ratatui::{
    layout::{Margin, Rect, Size},
    widgets::{Tabs, Widget},
};

use super::{Hit, Scene, centered, width_of};
use crate::tui::theme::{Role, Theme};

/// The parts of a panel that has a row of tabs above its page.
pub struct TabbedPanel {
    pub panel: Rect,
    pub tabs: Rect,
    pub page: Rect,
}

impl TabbedPanel {
    pub fn new(largest: Size, within: Rect) -> Self {
        let panel = centered(largest, within);
        let margin = Margin::new(2 + u16::from(panel.width > 100), u16::from(panel.height > 22));
        let inside = panel.inner(margin);
        let page = Rect { y: inside.y + 2, height: inside.height - 2, ..inside };
        Self { panel, tabs: Rect { height: 1, ..inside }, page }
    }
}

/// The names of some pages in a row, with the open one in brackets. It scrolls to keep that in view.
pub fn draw_tabs(names: &[String], open: usize, area: Rect, scene: &mut Scene, theme: &Theme) {
    let widths: Vec<_> = names.iter().map(|name| width_of(name) + 2).collect();
    // The page after the open one shows too, so that a click can reach it.
    let end = (open + 2).min(names.len());
    let fits_from = |&first: &usize| widths[first..end].iter().sum::<u16>() <= area.width;
    let first = (0..open).find(fits_from).unwrap_or(open);

    let mut titles = Vec::new();
    let mut x = area.x;
    for (index, (name, &width)) in names.iter().zip(&widths).enumerate().skip(first) {
        if x + width > area.right() {
            break;
        }
        titles.push(if index == open { format!("[{name}]") } else { format!(" {name} ") });
        scene.hits.add(Rect { x, width, ..area }, Hit::Tab(index));
        x += width;
    }
    Tabs::new(titles)
        .select(open - first)
        .style(theme.ink(Role::Quiet))
        .highlight_style(theme.chosen())
        .padding("", "")
        .divider("")
        .render(area, &mut scene.buffer);
}
