use ratatui::{
    layout::{Margin, Rect, Size},
    widgets::{Tabs, Widget},
};

use super::{Hit, Scene, centered, width_of};
use crate::tui::theme::{Role, Theme};

/// What stands for the tabs that are out of view to one side.
const MORE: &str = "...";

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
    let title = |it: usize| {
        if it == open { format!("[{}]", names[it]) } else { format!(" {} ", names[it]) }
    };
    let row = |first: usize, end: usize| {
        let before = first.checked_sub(1).map(|page| (page, MORE.to_owned()));
        let after = (end < names.len()).then(|| (end, MORE.to_owned()));
        let in_view = (first..end).map(|page| (page, title(page)));
        Vec::from_iter(before.into_iter().chain(in_view).chain(after))
    };
    let fits = |first, end| {
        row(first, end).iter().map(|(_, title)| width_of(title)).sum::<u16>() <= area.width
    };
    // The page after the open one shows too, if it can.
    let first = (0..open).find(|&first| fits(first, names.len().min(open + 2))).unwrap_or(open);
    let end = (open + 1..=names.len()).rfind(|&end| fits(first, end)).unwrap_or(open + 1);

    let row = row(first, end);
    let mut x = area.x;
    for (page, title) in &row {
        scene.hits.add(Rect { x, width: width_of(title), ..area }, Hit::Tab(*page));
        x += width_of(title);
    }
    Tabs::new(row.iter().map(|(_, title)| title.as_str()))
        .select(row.iter().position(|&(page, _)| page == open))
        .style(theme.ink(Role::Quiet))
        .highlight_style(theme.chosen())
        .padding("", "")
        .divider("")
        .render(area, &mut scene.buffer);
}
