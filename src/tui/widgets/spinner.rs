use ratatui::{
    buffer::Buffer,
    layout::Rect,
    text::{Line, Span},
    widgets::{StatefulWidget, Widget},
};

use super::{Hit, Hits, Step};
use crate::tui::theme::{Role, Theme};

/// A value between two arrows. They are at the ends of its area, so they stay put as it changes.
pub struct Spinner<'a> {
    pub value: &'a str,
    /// What a click on an arrow says it adjusts.
    pub index: usize,
    pub theme: &'a Theme,
}

impl StatefulWidget for Spinner<'_> {
    type State = Hits;

    fn render(self, area: Rect, buffer: &mut Buffer, hits: &mut Hits) {
        let width = usize::from(area.width.saturating_sub(2));
        let arrow = |symbol| Span::styled(symbol, self.theme.ink(Role::Accent));
        let value =
            Span::styled(format!("{:^width$}", self.value), self.theme.ink(Role::Text).bold());
        Line::from(vec![arrow("‹"), value, arrow("›")]).render(area, buffer);
        for (x, step) in [(area.x, Step::Back), (area.right().saturating_sub(1), Step::Forward)] {
            hits.add(Rect::new(x.saturating_sub(1), area.y, 3, 1), Hit::Adjust(self.index, step));
        }
    }
}
