use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::put;
use crate::tui::theme::{Role, Theme};

/// A game from left to right: thick while it is proved winnable, thin once it is proved lost, and
/// dotted where nothing is known. Every place is a number of moves made.
pub struct Timeline<'a> {
    pub length: usize,
    pub at: usize,
    pub last_winnable: Option<usize>,
    pub first_lost: Option<usize>,
    /// Places with something to say, and whether that is of a mistake.
    pub noted: &'a [(usize, bool)],
    pub theme: &'a Theme,
}

impl Timeline<'_> {
    pub fn move_at(x: u16, area: Rect, length: usize) -> usize {
        (usize::from(x - area.x) * length).div_ceil(usize::from(area.width - 1).max(1))
    }

    pub(super) fn column_of(made: usize, area: Rect, length: usize) -> u16 {
        area.x + (made * usize::from(area.width.saturating_sub(1)) / length.max(1)) as u16
    }
}

impl Widget for Timeline<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let column = |made| Self::column_of(made, area, self.length);
        let (winnable, lost) = (self.last_winnable.map(column), self.first_lost.map(column));
        for x in area.left()..area.right() {
            let is_noted = |as_mistake| {
                self.noted
                    .iter()
                    .any(|&(made, is_mistake)| column(made) == x && is_mistake == as_mistake)
            };
            let (symbol, role) = match (winnable, lost) {
                _ if x == column(self.at) => ("●", Role::Accent),
                _ if is_noted(true) => ("!", Role::Bad),
                _ if is_noted(false) => ("×", Role::Text),
                (Some(_), Some(lost)) if x == lost => ("×", Role::Bad),
                (Some(winnable), _) if x <= winnable => ("━", Role::Good),
                (_, Some(lost)) if x >= lost => ("─", Role::Bad),
                _ => ("·", Role::Quiet),
            };
            put(buffer, x, area.y, symbol, self.theme.ink(role));
        }
    }
}
