//! What the map of deals and the calendar have in common.

use ratatui::{
    layout::Rect,
    text::Line,
    widgets::{StatefulWidget, Widget},
};

use super::{OWN, areas};
use crate::{
    settings::{Action, Controls, Key},
    tui::{
        screens::Context,
        theme::Role,
        widgets::{Badge, Scene, Spinner, Step, Tiles, width_of},
    },
};

/// A page of tiles, with a heading above them and a legend below.
pub struct Grid<'a> {
    pub title: &'a str,
    pub stats: &'a str,
    /// Above the columns, if they have names.
    pub names: &'a [&'a str],
    pub tiles: Tiles<'a>,
    /// In one row or two.
    pub legend: &'a [&'a [(Badge, &'static str)]],
}

impl Grid<'_> {
    pub fn draw(self, Scene { buffer, hits, .. }: &mut Scene, context: &Context) {
        let page = areas(context).page;
        let theme = &context.theme;
        let top = Rect { height: 1, ..page };
        let width = (width_of(self.title) + 4).max(24);
        if width_of(self.stats) + width < top.width {
            Line::styled(self.stats, theme.ink(Role::Quiet)).right_aligned().render(top, buffer);
        }
        let title = Spinner { value: self.title, index: OWN, theme };
        title.render(Rect { width, ..top }, buffer, hits);

        let gap = u16::from(page.height > 24);
        let legend_rows = self.legend.len() as u16;
        let height = page.height - 2 - gap - legend_rows;
        let room = Rect { y: page.y + 2 + gap, height, ..page };
        let (grid, pitch) = self.tiles.fit(room);
        for (column, &name) in (0..).zip(self.names) {
            let above = Rect::new(grid.x + column * pitch.width, grid.y - 1, pitch.width - 1, 1);
            Line::styled(name, theme.ink(Role::Quiet)).centered().render(above, buffer);
        }
        self.tiles.render(room, buffer, hits);
        let below = (grid.bottom() + 1).min(page.bottom() - legend_rows);
        for (y, meanings) in (below..).zip(self.legend) {
            Badge::legend(meanings, theme).render(Rect { y, ..top }, buffer);
        }
    }
}

/// How many tiles an arrow moves.
pub fn distance(action: Action, columns: u16) -> Option<i64> {
    match action {
        Action::Left => Some(-1),
        Action::Right => Some(1),
        Action::Up => Some(-i64::from(columns)),
        Action::Down => Some(columns.into()),
        _ => None,
    }
}

/// Which way a key turns the page, if it does.
pub fn turn(key: Key, context: &Context) -> Option<Step> {
    match (context.settings.keymap.action(key, &Controls::NONE), key) {
        (Some(Action::PreviousDeal), _) | (None, Key::PageUp) => Some(Step::Back),
        (Some(Action::NextDeal), _) | (None, Key::PageDown) => Some(Step::Forward),
        _ => None,
    }
}
