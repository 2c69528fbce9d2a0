use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect, Size},
    widgets::StatefulWidget,
};

use super::{Hit, Hits, centered, put};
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
pub struct Tabs<'a> {
    pub names: &'a [String],
    pub chosen: usize,
    pub theme: &'a Theme,
}

impl StatefulWidget for Tabs<'_> {
    type State = Hits;

    fn render(self, area: Rect, buffer: &mut Buffer, hits: &mut Hits) {
        let width = |names: &[String]| names.iter().map(|name| name.len() + 2).sum::<usize>();
        // The page after the open one shows too, so that a click can reach it.
        let last = (self.chosen + 2).min(self.names.len());
        let first =
            (0..self.chosen).find(|&first| width(&self.names[first..last]) <= area.width.into());
        let mut x = area.x;
        for (index, name) in self.names.iter().enumerate().skip(first.unwrap_or(self.chosen)) {
            let (tab, style) = if index == self.chosen {
                (format!("[{name}]"), self.theme.chosen())
            } else {
                (format!(" {name} "), self.theme.ink(Role::Quiet))
            };
            if x + tab.len() as u16 > area.right() {
                break;
            }
            put(buffer, x, area.y, &tab, style);
            hits.add(Rect::new(x, area.y, tab.len() as u16, 1), Hit::Tab(index));
            x += tab.len() as u16;
        }
    }
}
