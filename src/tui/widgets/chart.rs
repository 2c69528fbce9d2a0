use ratatui::{buffer::Buffer, layout::Rect, widgets::Widget};

use super::{LOWER_EIGHTHS, put};
use crate::{
    play::{Outcome, Statistics},
    tui::theme::{Role, Theme},
};

/// A bar for each recent game, as tall as the share of cards cleared, with a star under a win.
pub struct Chart<'a> {
    pub statistics: &'a Statistics,
    pub theme: &'a Theme,
}

impl Widget for Chart<'_> {
    fn render(self, area: Rect, buffer: &mut Buffer) {
        const PITCH: u16 = 3;
        let Some(rows) = area.height.checked_sub(1) else { return };
        let scores = self.statistics.recent((area.width / PITCH).into());
        for (x, score) in (area.x..).step_by(PITCH.into()).zip(scores) {
            let (color, sign) =
                if score.outcome == Outcome::Won { (Role::Good, "★") } else { (Role::Bad, "·") };
            let eighths = ((52 - score.cards_left) * 8 * usize::from(rows) / 52).max(1);
            for row in 0..rows {
                let filled = eighths.saturating_sub(8 * usize::from(row)).min(8);
                let block = LOWER_EIGHTHS[filled];
                put(buffer, x, area.y + rows - 1 - row, &block.repeat(2), self.theme.ink(color));
            }
            put(buffer, x, area.y + rows, sign, self.theme.ink(color));
        }
    }
}
