use ratatui::{
    layout::{Rect, Size},
    text::{Line, Text},
    widgets::{StatefulWidget, Widget},
};

use super::{Button, KeyBar, Scene, Tone, centered, rounded};
use crate::{
    settings::{Controls, Keymap},
    tui::theme::{Role, Theme},
};

/// A box in the middle of its area: a title, a few lines, and what to do next.
pub struct Dialog<'a> {
    pub title: &'a str,
    pub tone: Tone,
    pub lines: Vec<Line<'a>>,
    pub buttons: &'a [Button],
    pub keymap: &'a Keymap,
    pub theme: &'a Theme,
}

impl Dialog<'_> {
    const fn key_bar(&self) -> KeyBar<'_> {
        let Self { buttons, keymap, theme, .. } = *self;
        KeyBar { left: buttons, right: &[], keymap, controls: const { &Controls::NONE }, theme }
    }

    fn size(&self) -> Size {
        let widest = self.lines.iter().map(Line::width).max().unwrap_or_default() as u16;
        Size::new(widest.max(self.key_bar().width(self.buttons)) + 8, self.lines.len() as u16 + 3)
    }

    /// At the foot of the table, where it hides the fewest cards.
    pub fn draw_at_foot(self, area: Rect, scene: &mut Scene) {
        let height = self.size().height;
        self.draw(Rect { y: area.bottom() - height, height, ..area }, scene);
    }

    /// Drops blank lines, from the last, until it is no higher than this.
    fn close_up(&mut self, height: u16) {
        let is_blank = |line: &Line| line.to_string().trim().is_empty();
        while self.size().height > height
            && let Some(blank) = self.lines.iter().rposition(is_blank)
        {
            self.lines.remove(blank);
        }
    }

    pub fn draw(mut self, area: Rect, scene: &mut Scene) {
        let area = centered(self.size(), area);
        self.close_up(area.height);
        let style = self.theme.ink(self.tone.role());
        scene.cover(area, self.theme.surface(Role::Bar));
        let Scene { buffer, hits, .. } = scene;
        let title = Line::styled(format!(" {} ", self.title), style.bold()).centered();
        let block = rounded(style).title(title);
        let inside = block.inner(area);
        block.render(area, buffer);

        let last_row = inside.rows().next_back().unwrap_or_default();
        let bar = self.key_bar();
        let keys = centered(Size::new(bar.width(self.buttons), 1), last_row);
        bar.render(keys, buffer, hits);
        let above_keys = Rect { height: inside.height.saturating_sub(1), ..inside };
        Text::from(self.lines).centered().render(above_keys, buffer);
    }
}
