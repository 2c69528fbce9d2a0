use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    text::Line,
    widgets::{StatefulWidget, Widget},
};

use super::{Hit, Hits, Scene, Spinner, outline, put};
use crate::tui::theme::{Role, Theme};

/// Something to choose or change.
#[derive(Clone, Debug, Default)]
pub struct Row {
    pub key: String,
    pub label: String,
    /// What follows a comma is dropped if there is no room for it.
    pub value: String,
    /// Whether left and right change the value.
    pub is_adjustable: bool,
    /// A second line, for where there is room.
    pub note: Option<&'static str>,
}

/// Rows on a panel, one of them chosen. It scrolls to keep that one in view.
pub struct List<'a> {
    pub title: &'a str,
    pub rows: &'a [Row],
    pub chosen: usize,
    /// Whether the keys go to this list, and not to one beside it.
    pub has_focus: bool,
    /// What a click on a row means.
    pub hit: fn(usize) -> Hit,
    pub theme: &'a Theme,
}

impl List<'_> {
    const SPINNER_WIDTH: u16 = 17;

    fn draw_row(&self, index: usize, area: Rect, buffer: &mut Buffer, hits: &mut Hits) {
        let row = &self.rows[index];
        let theme = self.theme;
        let is_chosen = index == self.chosen;
        let key_width =
            self.rows.iter().map(|row| row.key.chars().count()).max().unwrap_or_default();
        let label = area.x + 3 + key_width as u16;
        let style = if is_chosen { theme.ink(Role::Accent).bold() } else { theme.ink(Role::Text) };
        put(buffer, area.x, area.y, if is_chosen { "►" } else { " " }, style);
        put(buffer, area.x + 2, area.y, &row.key, theme.ink(Role::Accent).bold());
        let width = area.right().saturating_sub(label);
        buffer.set_stringn(label, area.y, &row.label, width.into(), style);
        hits.add(area, (self.hit)(index));

        let room = area.right().saturating_sub(label + row.label.len() as u16 + 2);
        let at_right = |width| Rect { x: area.right() - 1 - width, width, ..area };
        if row.is_adjustable {
            let spinner = Spinner { value: &row.value, index, theme };
            spinner.render(at_right(room.min(Self::SPINNER_WIDTH)), buffer, hits);
        } else {
            let mut shorter =
                std::iter::successors(Some(&*row.value), |it| Some(it.rsplit_once(", ")?.0));
            let value = shorter.find(|value| value.len() <= room.into()).unwrap_or_default();
            Line::styled(value, theme.ink(Role::Quiet))
                .render(at_right(value.len() as u16), buffer);
        }
        if is_chosen && self.has_focus {
            buffer.set_style(area, theme.chosen());
        }
    }

    pub fn draw(self, area: Rect, scene: &mut Scene) {
        let theme = self.theme;
        scene.cover(area, theme.surface(Role::Panel));
        let Scene { buffer, hits, .. } = scene;
        outline(buffer, area, true, theme.ink(Role::Slot));
        if !self.title.is_empty() {
            let title = format!(" {} ", self.title);
            put(buffer, area.x + 2, area.y, &title, theme.ink(Role::Accent).bold());
        }
        let area = area.inner(Margin::new(2, 1));
        let notes = self.rows.iter().filter_map(|row| row.note);
        let has_notes = self.rows.len() + notes.clone().count() <= area.height.into()
            && notes.into_iter().all(|note| note.len() + 4 <= area.width.into());
        let mut lines = area.rows();
        let first = (self.chosen + 1).saturating_sub(area.height.into());
        for (index, row) in self.rows.iter().enumerate().skip(first) {
            let Some(line) = lines.next() else { break };
            self.draw_row(index, line, buffer, hits);
            if let Some(note) = row.note.filter(|_| has_notes)
                && let Some(line) = lines.next()
            {
                put(buffer, line.x + 4, line.y, note, theme.ink(Role::Quiet));
                hits.add(line, (self.hit)(index));
            }
        }
    }
}
