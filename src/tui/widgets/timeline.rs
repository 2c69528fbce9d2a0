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
    pub theme: &'a Theme,
}

impl Timeline<'_> {
    pub fn move_at(x: u16, area: Rect, length: usize) -> usize {
        (usize::from(x - area.x) * length).div_ceil(usize::from(area.width - 1).max(1))
    }
}

impl Widget for Timeline<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        let column = |made: usize| {
            area.x + (made * usize::from(area.width.saturating_sub(1)) / self.length.max(1)) as u16
        };
        let (winnable, lost) = (self.last_winnable.map(column), self.first_lost.map(column));
        for x in area.left()..area.right() {
            let (sign, role) = match (winnable, lost) {
                _ if x == column(self.at) => ("●", Role::Accent),
                (Some(_), Some(lost)) if x == lost => ("×", Role::Bad),
                (Some(winnable), _) if x <= winnable => ("━", Role::Good),
                (_, Some(lost)) if x >= lost => ("─", Role::Bad),
                _ => ("·", Role::Quiet),
            };
            put(buffer, x, area.y, sign, self.theme.ink(role));
        }
    }
}
