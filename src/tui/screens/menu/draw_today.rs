//! Draws today's list, on a panel that is tucked behind that of the games.

use ratatui::{
    layout::Rect,
    style::Style,
    text::{Line, Span},
    widgets::{Borders, ListItem, Padding, Widget},
};

use super::first::Item;
use crate::{
    progress::{Agenda, AgendaItem, Urgency},
    settings::Action,
    tui::{
        screens::Context,
        theme::Role,
        widgets::{Hit, POINTER_WIDTH, Scene, draw_list, rounded, shortened},
    },
};

/// The rows that it would like. With fewer, it scrolls.
pub fn height(agenda: &Agenda) -> u16 {
    match agenda.items.len() {
        0 => 0,
        items => items as u16 + 1,
    }
}

pub fn draw(agenda: &Agenda, chosen: Item, area: Rect, scene: &mut Scene, context: &Context) {
    let theme = &context.theme;
    let title = Span::styled(format!(" {} ", agenda.title()), theme.ink(Role::Accent).bold());
    let mut block = rounded(theme.ink(Role::Slot))
        .borders(Borders::TOP | Borders::LEFT | Borders::RIGHT)
        .padding(Padding::horizontal(1))
        .title(Span::raw("─") + title);
    let inside = block.inner(area);
    if let more @ 1.. = agenda.items.len().saturating_sub(inside.height.into()) {
        let more = Span::styled(format!(" {more} more "), theme.ink(Role::Quiet));
        block = block.title((more + Span::raw("─")).right_aligned());
    }
    scene.cover(area, theme.surface(Role::Panel));
    block.render(area, &mut scene.buffer);

    let chosen = agenda.items.iter().position(|item| Item::Today(item.todo) == chosen);
    let lines = agenda.items.iter().enumerate().map(|(place, item)| {
        ListItem::new(line(item, Action::OPENS.get(place).copied(), inside.width, context))
    });
    for (place, row) in draw_list(lines.collect(), chosen, Style::new(), inside, &mut scene.buffer)
    {
        scene.hits.add(row, Hit::Item(place));
        if chosen == Some(place) {
            scene.buffer.set_style(row, theme.chosen());
        }
    }
}

fn line(item: &AgendaItem, action: Option<Action>, width: u16, context: &Context) -> Line<'static> {
    let theme = &context.theme;
    let bold = theme.ink(Role::Text).bold();
    let (mark, name_style, note_style) = match item.urgency {
        Urgency::EndsTonight => ("!", bold, theme.ink(Role::Bad).bold()),
        Urgency::Waiting => ("", bold, theme.ink(Role::Quiet)),
        Urgency::Done => ("✓", theme.ink(Role::Quiet), theme.ink(Role::Good)),
    };
    let key = action.map(|it| context.settings.keymap.name(it)).unwrap_or_default();
    let key = Span::styled(format!("{key:1} "), theme.ink(Role::Accent).bold());
    let left = key + Span::styled(item.name.clone(), name_style);
    let room = width.saturating_sub(POINTER_WIDTH + left.width() as u16);
    let note = format!("{mark} {}", shortened(&item.note, room.saturating_sub(3)));
    left + Span::styled(format!("{:>1$}", note.trim(), room.into()), note_style)
}
