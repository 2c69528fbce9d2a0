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
        widgets::{Hit, Scene, draw_list, rounded, shortened, width_of},
    },
};

/// The columns before an item's name: the pointer, its key and its mark.
const INDENT: u16 = 6;

/// The rows that it would like. With fewer, it scrolls.
pub fn height(agenda: &Agenda) -> u16 {
    match agenda.items.len().min(Action::OPENS.len()) {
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
    let (mark, name, note) = match item.urgency {
        Urgency::EndsTonight => ('!', theme.ink(Role::Text).bold(), theme.ink(Role::Bad).bold()),
        Urgency::Waiting => (' ', theme.ink(Role::Text).bold(), theme.ink(Role::Quiet)),
        Urgency::Done => ('✓', theme.ink(Role::Quiet), theme.ink(Role::Good)),
    };
    let key = action.map(|it| context.settings.keymap.name(it)).unwrap_or_default();
    let room = width.saturating_sub(INDENT + width_of(&item.name) + 1);
    let words = shortened(&item.note, room.saturating_sub(1));
    Line::from(vec![
        Span::styled(format!("{key:1} "), theme.ink(Role::Accent).bold()),
        Span::styled(item.name.clone(), name),
        Span::styled(format!("{words:>0$} {mark}", room.into()), note),
    ])
}
