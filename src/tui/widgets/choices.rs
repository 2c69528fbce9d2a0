//! The lists of the menu and the settings.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span},
    widgets::{ListItem, Padding, StatefulWidget, Widget},
};

use super::{Hit, Hits, POINTER_WIDTH, Scene, Spinner, draw_list, rounded, width_of};
use crate::tui::theme::{Role, Theme};

const SPINNER_WIDTH: u16 = 17;

/// Something to choose or change.
#[derive(Clone, Debug, Default)]
pub struct Choice {
    pub key: String,
    pub label: String,
    /// What follows a comma is dropped if there is no room for it.
    pub value: String,
    /// Whether left and right change the value.
    pub is_adjustable: bool,
}

/// A list on a panel, with each label's value to its right.
pub struct Choices<'a> {
    pub title: Option<&'a str>,
    pub choices: &'a [Choice],
    pub chosen: usize,
    /// Whether the keys go to this list, and not to one beside it.
    pub has_focus: bool,
    /// What a click on a choice means.
    pub hit: fn(usize) -> Hit,
    pub theme: &'a Theme,
}

impl Choices<'_> {
    pub fn draw(self, area: Rect, scene: &mut Scene) {
        let theme = self.theme;
        let accent = theme.ink(Role::Accent).bold();
        let mut block = rounded(theme.ink(Role::Slot)).padding(Padding::horizontal(1));
        if let Some(title) = self.title {
            block = block.title(Span::raw("─") + Span::styled(format!(" {title} "), accent));
        }
        let inside = block.inner(area);
        scene.cover(area, theme.surface(Role::Panel));
        let Scene { buffer, hits, .. } = scene;
        block.render(area, buffer);

        let items = self.choices.iter().map(|choice| self.item(choice)).collect();
        // A value is drawn over its row, so the highlight is added after it.
        for (index, row) in draw_list(items, self.chosen, Style::new(), inside, buffer) {
            hits.add(row, (self.hit)(index));
            if index == self.chosen {
                buffer.set_style(Rect { width: self.width_to_value(index), ..row }, accent);
            }
            self.draw_value(index, row, buffer, hits);
            if index == self.chosen && self.has_focus {
                buffer.set_style(row, theme.chosen());
            }
        }
    }

    fn key_width(&self) -> u16 {
        self.choices.iter().map(|choice| width_of(&choice.key)).max().unwrap_or_default()
    }

    /// The columns of a choice's pointer, key and label.
    fn width_to_value(&self, index: usize) -> u16 {
        POINTER_WIDTH + self.key_width() + 1 + width_of(&self.choices[index].label)
    }

    fn item<'a>(&self, choice: &'a Choice) -> ListItem<'a> {
        let theme = self.theme;
        let gap = " ".repeat((self.key_width() + 1 - width_of(&choice.key)).into());
        let key = Span::styled(&choice.key, theme.ink(Role::Accent).bold());
        ListItem::new(key + Span::raw(gap) + Span::raw(&choice.label))
    }

    fn draw_value(&self, index: usize, line: Rect, buffer: &mut Buffer, hits: &mut Hits) {
        let Choice { value, is_adjustable, .. } = &self.choices[index];
        let theme = self.theme;
        let room = line.width.saturating_sub(self.width_to_value(index) + 2);
        let at_right = |width| Rect { x: line.right() - 1 - width, width, ..line };
        if *is_adjustable {
            Spinner { value, index, theme }.render(at_right(room.min(SPINNER_WIDTH)), buffer, hits);
        } else {
            let value = shortened(value, room);
            Line::styled(value, theme.ink(Role::Quiet)).render(at_right(width_of(value)), buffer);
        }
    }
}

/// As many of a value's parts as fit.
pub fn shortened(mut value: &str, room: u16) -> &str {
    while width_of(value) > room {
        value = value.rsplit_once(", ").map_or("", |(start, _)| start);
    }
    value
}
