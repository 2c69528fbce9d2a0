use ratatui::{
    buffer::Buffer,
    layout::{Margin, Rect},
    text::{Line, Span},
    widgets::Widget,
};

use super::{Frame, Hit, Hits, Step, heading, outline, put};
use crate::tui::theme::{Role, Theme};

/// Something to choose or change.
#[derive(Clone, Debug, Default)]
pub struct Row {
    /// Starts a group, under this heading unless it is empty.
    pub group: Option<String>,
    pub key: String,
    pub label: &'static str,
    pub value: String,
    /// Whether left and right change the value.
    pub is_adjustable: bool,
}

/// Rows on a panel, one of them chosen. It scrolls to keep that one in view.
pub struct List<'a> {
    pub rows: &'a [Row],
    pub chosen: usize,
    pub theme: &'a Theme,
}

enum Entry<'a> {
    Blank,
    Heading(&'a str),
    Row(usize),
}

impl List<'_> {
    const LABEL_COLUMN: u16 = 5;
    const VALUE_COLUMN: u16 = 21;

    fn entries(&self) -> Vec<Entry<'_>> {
        let mut entries = Vec::new();
        for (index, row) in self.rows.iter().enumerate() {
            if let Some(group) = &row.group {
                entries.extend((index > 0).then_some(Entry::Blank));
                entries.extend((!group.is_empty()).then_some(Entry::Heading(group)));
            }
            entries.push(Entry::Row(index));
        }
        entries
    }

    /// The rows it needs so as not to scroll, not counting a margin.
    pub fn height(&self) -> u16 {
        self.entries().len() as u16
    }

    fn draw_row(&self, index: usize, area: Rect, buffer: &mut Buffer, hits: &mut Hits) {
        let (row, theme) = (&self.rows[index], self.theme);
        let is_chosen = index == self.chosen;
        put(buffer, area.x, area.y, if is_chosen { "►" } else { " " }, theme.ink(Role::Text));
        put(buffer, area.x + 2, area.y, &row.key, theme.ink(Role::Accent).bold());
        put(buffer, area.x + Self::LABEL_COLUMN, area.y, row.label, theme.ink(Role::Text));
        hits.add(area, Hit::Item(index));

        let width = area.width.saturating_sub(Self::VALUE_COLUMN);
        let value = Rect { x: area.x + Self::VALUE_COLUMN, width, ..area };
        let (back, forward) = if row.is_adjustable { ("‹ ", " ›") } else { ("  ", "") };
        let arrow = |sign| Span::styled(sign, theme.ink(Role::Accent));
        let line = Line::from(vec![
            arrow(back),
            Span::styled(&row.value, theme.ink(Role::Quiet)),
            arrow(forward),
        ]);
        if row.is_adjustable {
            let end = value.x + line.width() as u16;
            hits.add(Rect { x: value.x - 1, width: 3, ..area }, Hit::Adjust(index, Step::Back));
            hits.add(Rect { x: end - 2, width: 3, ..area }, Hit::Adjust(index, Step::Forward));
        }
        line.render(value, buffer);
        if is_chosen {
            buffer.set_style(area, theme.chosen());
        }
    }

    pub fn draw(self, area: Rect, frame: &mut Frame) {
        frame.cover(area, self.theme.surface(Role::Panel));
        let (Frame { buffer, hits, .. }, has_margin) = (frame, area.height >= self.height() + 2);
        if has_margin {
            outline(buffer, area, true, self.theme.ink(Role::Slot));
        }
        let area = area.inner(Margin::new(2, has_margin.into()));
        let entries = self.entries();
        let chosen =
            entries.iter().position(|it| matches!(it, Entry::Row(index) if *index == self.chosen));
        let first = (chosen.unwrap_or_default() + 1).saturating_sub(area.height.into());
        for (line, entry) in area.rows().zip(entries.iter().skip(first)) {
            match *entry {
                Entry::Blank => {}
                Entry::Heading(text) => heading(text, self.theme).render(line, buffer),
                Entry::Row(index) => self.draw_row(index, line, buffer, hits),
            }
        }
    }
}
