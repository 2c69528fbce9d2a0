//! The lists of the menu and the settings.

use ratatui::{
    buffer::Buffer,
    layout::Rect,
    style::Style,
    text::{Line, Span, Text},
    widgets::{ListItem, Padding, StatefulWidget, Widget},
};

use super::{Hit, Hits, Scene, Spinner, draw_list, rounded, width_of};
use crate::tui::theme::{Role, Theme};

const POINTER_WIDTH: u16 = 2;
const SPINNER_WIDTH: u16 = 17;
const NOTE_INDENT: &str = "  ";

/// Something to choose or change.
#[derive(Clone, Debug, Default)]
pub struct Choice {
    pub key: String,
    pub label: String,
    /// What follows a comma is dropped if there is no room for it.
    pub value: String,
    /// Whether left and right change the value.
    pub is_adjustable: bool,
    /// A second line, for where there is room.
    pub note: Option<&'static str>,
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

        let has_notes = self.has_room_for_notes(inside);
        let items = self.choices.iter().map(|choice| self.item(choice, has_notes)).collect();
        // The highlight is for an item's first line alone, so it is added below.
        for (index, item) in draw_list(items, self.chosen, Style::new(), inside, buffer) {
            let first_line = Rect { height: 1, ..item };
            hits.add(item, (self.hit)(index));
            if index == self.chosen {
                buffer.set_style(Rect { width: self.width_to_value(index), ..first_line }, accent);
            }
            self.draw_value(index, first_line, buffer, hits);
            if index == self.chosen && self.has_focus {
                buffer.set_style(first_line, theme.chosen());
            }
        }
    }

    fn has_room_for_notes(&self, area: Rect) -> bool {
        let notes: Vec<_> = self.choices.iter().filter_map(|choice| choice.note).collect();
        let room = area.width.saturating_sub(POINTER_WIDTH + width_of(NOTE_INDENT));
        self.choices.len() + notes.len() <= area.height.into()
            && notes.iter().all(|note| width_of(note) <= room)
    }

    fn key_width(&self) -> u16 {
        self.choices.iter().map(|choice| width_of(&choice.key)).max().unwrap_or_default()
    }

    /// The columns of a choice's pointer, key and label.
    fn width_to_value(&self, index: usize) -> u16 {
        POINTER_WIDTH + self.key_width() + 1 + width_of(&self.choices[index].label)
    }

    fn item<'a>(&self, choice: &'a Choice, has_notes: bool) -> ListItem<'a> {
        let theme = self.theme;
        let gap = " ".repeat((self.key_width() + 1 - width_of(&choice.key)).into());
        let key = Span::styled(&choice.key, theme.ink(Role::Accent).bold());
        let mut text = Text::from(key + Span::raw(gap) + Span::raw(&choice.label));
        if has_notes && let Some(note) = choice.note {
            text.push_line(Line::styled(format!("{NOTE_INDENT}{note}"), theme.ink(Role::Quiet)));
        }
        ListItem::new(text)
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
fn shortened(mut value: &str, room: u16) -> &str {
    while width_of(value) > room {
        value = value.rsplit_once(", ").map_or("", |(start, _)| start);
    }
    value
}
