use ratatui::{buffer::Buffer, layout::Rect, widgets::StatefulWidget};

use super::{Hit, Hits, put};
use crate::tui::theme::{Role, Theme};

/// The names of some pages in a row, with the open one in brackets.
pub struct Tabs<'a> {
    pub names: &'a [String],
    pub chosen: usize,
    pub theme: &'a Theme,
}

impl StatefulWidget for Tabs<'_> {
    type State = Hits;

    fn render(self, area: Rect, buffer: &mut Buffer, hits: &mut Hits) {
        let mut x = area.x;
        for (index, name) in self.names.iter().enumerate() {
            let (tab, style) = match index == self.chosen {
                true => (format!("[{name}]"), self.theme.chosen()),
                false => (format!(" {name} "), self.theme.ink(Role::Quiet)),
            };
            put(buffer, x, area.y, &tab, style);
            hits.add(Rect::new(x, area.y, tab.len() as u16, 1), Hit::Tab(index));
            x += tab.len() as u16 + 1;
        }
    }
}
