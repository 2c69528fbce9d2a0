//! Draws the first screen.

use ratatui::{
    layout::{Margin, Rect, Size},
    style::Style,
    widgets::Widget,
};

use super::{
    draw::draw_front_above,
    draw_today,
    first::{Item, NAME_WIDTH, Rows},
};
use crate::{
    play::{Billing, Kind},
    settings::Action,
    tui::{
        screens::Context,
        theme::Role,
        widgets::{Hit, Scene, put, rounded, width_of},
    },
};

/// The columns before a game's name: the pointer and its key.
const INDENT: u16 = 4;
/// From this height on, a blank row parts each game from the next.
const ROOMY: u16 = 40;
/// Below this one, none parts them from the relatives either.
const TIGHT: u16 = 18;

pub fn draw(rows: &Rows, chosen: Item, scene: &mut Scene, context: &Context) {
    let height = context.body().height - context.rows_for_messages();
    let lines = lines(rows, height);
    let size = Size::new(Rows::width(context) + 4, lines.len() as u16 + 2);
    let above = draw_today::height(&rows.agenda).min(height.saturating_sub(size.height));
    let panel = draw_front_above(size, above, scene, context);
    let today = Rect { y: panel.y - above, height: above, ..panel };
    draw_today::draw(&rows.agenda, chosen, today, scene, context);
    scene.cover(panel, context.theme.surface(Role::Panel));
    rounded(context.theme.ink(Role::Slot)).render(panel, &mut scene.buffer);

    let mut pen = Pen { items: rows.items(), chosen, scene, context };
    for (line, area) in lines.into_iter().zip(panel.inner(Margin::new(2, 1)).rows()) {
        pen.draw_row(line, area);
    }
}

/// The rows, with blank ones between the groups if there is room.
fn lines(rows: &Rows, height: u16) -> Vec<&[Item]> {
    const BLANK: &[Item] = &[];
    let mut games = Vec::from_iter(rows.games.iter().map(Vec::as_slice));
    if height >= ROOMY {
        games = Vec::from_iter(games.into_iter().map(|row| vec![row])).join(&BLANK);
    }
    let mut groups = vec![games, rows.relatives.iter().map(Vec::as_slice).collect()];
    groups.retain(|group| !group.is_empty());
    if height < TIGHT { groups.concat() } else { groups.join(&BLANK) }
}

struct Pen<'a> {
    /// A click names one by its place among these.
    items: Vec<Item>,
    chosen: Item,
    scene: &'a mut Scene,
    context: &'a Context,
}

impl Pen<'_> {
    fn draw_row(&mut self, row: &[Item], area: Rect) {
        let after_name = Rect { x: area.x + NAME_WIDTH, width: area.width - NAME_WIDTH, ..area };
        match *row {
            [Item::Game(kind), ref tables @ .., more @ Item::More(_)] => {
                self.draw_name(kind, area);
                let x = area.right() - more.width();
                if let Billing::Tagline(words) = kind.billing
                    && after_name.x + width_of(words) < x
                {
                    self.put(after_name.x + 1, area, words, self.context.theme.ink(Role::Quiet));
                }
                self.draw_buttons(tables, after_name);
                self.draw_buttons(&[more], Rect { x, ..area });
            }
            _ => {
                let mut x = area.x;
                for item in row {
                    let width = INDENT + item.width() + 1;
                    self.draw_name(item.kind(), Rect { x, width, ..area });
                    x += width;
                }
            }
        }
    }

    /// A click anywhere in its area starts the game, unless something is drawn there later.
    fn draw_name(&mut self, kind: Kind, area: Rect) {
        let Context { theme, settings, games, .. } = self.context;
        let item = Item::Game(kind);
        let action = games.iter().position(|&it| it == kind).and_then(|it| Action::PILES.get(it));
        let key = action.map(|&it| settings.keymap.name(it)).unwrap_or_default();
        let is_a_relative = kind.billing == Billing::Relative;
        let style =
            if is_a_relative { theme.ink(Role::Quiet) } else { theme.ink(Role::Text).bold() };
        self.put(area.x + 2, area, &key, theme.ink(Role::Accent).bold());
        self.put(area.x + INDENT, area, &item.label(), style);
        self.finish(item, area, Rect { width: INDENT + item.width(), ..area });
    }

    fn draw_buttons(&mut self, items: &[Item], mut area: Rect) {
        let theme = &self.context.theme;
        for &item in items {
            let role = if matches!(item, Item::More(_)) { Role::Quiet } else { Role::Text };
            area.width = item.width();
            self.put(area.x + 1, area, &item.label(), theme.ink(role));
            self.finish(item, area, area);
            area.x += area.width;
        }
    }

    /// Notes where a click means an item, and lights it up if it is the chosen one.
    fn finish(&mut self, item: Item, reach: Rect, lit: Rect) {
        if let Some(index) = self.items.iter().position(|&it| it == item) {
            self.scene.hits.add(reach, Hit::Item(index));
        }
        if item == self.chosen {
            self.put(lit.x, lit, "►", Style::new());
            self.scene.buffer.set_style(lit, self.context.theme.chosen());
        }
    }

    fn put(&mut self, x: u16, row: Rect, text: &str, style: Style) {
        put(&mut self.scene.buffer, x, row.y, text, style);
    }
}
