use cardroom_freecell::Table;
use jiff::{Zoned, civil::Date};
use ratatui::{
    buffer::Buffer,
    layout::{Rect, Size},
    widgets::StatefulWidget,
};

use super::{Bars, Context, Route, Screen};
use crate::{
    play::{Difficulty, Kind, Pick},
    settings::{Action, Key},
    tui::widgets::{Banner, Button, Hit, Hits, List, Row, Step, Tone, centered, stacked},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Item {
    Continue(Kind),
    New(Kind),
    Cascades,
    Opens,
}

pub struct MenuScreen {
    chosen: Item,
    /// The table for a new game of FreeCell.
    table: Table,
    /// How each kind's new deal is chosen.
    picks: [Pick; 2],
    /// Whether each kind has a game to carry on with.
    can_continue: [bool; 2],
    /// The table that the player came from, and can go back to.
    came_from: Option<Kind>,
    /// The new game that has been asked about once.
    asked: Option<Kind>,
}

impl Default for MenuScreen {
    fn default() -> Self {
        let (chosen, table) = (Item::New(Kind::FreeCell), Table::STANDARD);
        Self {
            chosen,
            table,
            picks: [Pick::Any, Pick::Winnable],
            can_continue: [false; 2],
            came_from: None,
            asked: None,
        }
    }
}

const fn shortcut(kind: Kind) -> char {
    ['1', '2'][kind as usize]
}

impl MenuScreen {
    pub fn arrive(&mut self, came_from: Option<Kind>, context: &Context) {
        self.can_continue = context.unfinished.each_ref().map(Option::is_some);
        (self.came_from, self.asked) = (came_from.or(self.came_from), None);
        let in_progress = Kind::ALL.into_iter().find(|&kind| self.can_continue[kind as usize]);
        self.chosen = self.first_item(self.came_from.or(in_progress).unwrap_or(Kind::FreeCell));
    }

    /// The game whose part of the menu the player is in.
    pub const fn game(&self) -> Kind {
        match self.chosen {
            Item::Continue(kind) | Item::New(kind) => kind,
            Item::Cascades | Item::Opens => Kind::FreeCell,
        }
    }

    const fn first_item(&self, kind: Kind) -> Item {
        if self.can_continue[kind as usize] { Item::Continue(kind) } else { Item::New(kind) }
    }

    fn items(&self) -> Vec<Item> {
        let game = |kind| [self.first_item(kind), Item::New(kind)];
        let mut items =
            [&game(Kind::FreeCell)[..], &[Item::Cascades, Item::Opens], &game(Kind::Delight)]
                .concat();
        items.dedup();
        items
    }

    fn row(&self, item: Item, context: &Context) -> Row {
        let size = |label, count: usize| Row {
            label,
            value: count.to_string(),
            is_adjustable: true,
            ..Row::default()
        };
        let mut row = match item {
            Item::Continue(kind) => {
                let value = context.unfinished[kind as usize]
                    .clone()
                    .map(|game| game.line)
                    .unwrap_or_default();
                Row { label: "Continue", value, ..Row::default() }
            }
            Item::New(kind) => Row {
                label: "New game",
                value: format!("{} deal", self.picks[kind as usize].word()),
                is_adjustable: true,
                ..Row::default()
            },
            Item::Cascades => size("Cascades", self.table.cascades()),
            Item::Opens => size("Opens", self.table.opens()),
        };
        if let Some(kind) = Kind::ALL.into_iter().find(|&kind| self.first_item(kind) == item) {
            (row.group, row.key) = (Some(kind.to_string()), shortcut(kind).to_string());
        }
        row
    }

    fn adjust(&mut self, step: Step) {
        let (mut cascades, mut opens) = (self.table.cascades(), self.table.opens());
        // These are the tables that show whole at 80×24.
        match self.chosen {
            Item::Cascades => cascades = step.among(&Vec::from_iter(4..=13), cascades),
            Item::New(kind) => {
                let rated = if kind == Kind::FreeCell { &Pick::RATED[..] } else { &[] };
                let picks =
                    [&[Pick::Any, Pick::Winnable], rated, &[Pick::Daily(Date::ZERO)]].concat();
                self.picks[kind as usize] = step.among(&picks, self.picks[kind as usize]);
            }
            Item::Opens => opens = step.among(&Vec::from_iter(0..=8), opens),
            _ => {}
        }
        self.table = Table::new(cascades, opens, self.table.rule()).unwrap_or(self.table);
    }

    fn choose(&mut self, context: &mut Context) {
        match self.chosen {
            Item::Continue(kind) => context.go(Route::Continue(kind)),
            Item::New(kind) => self.start(kind, context),
            Item::Cascades | Item::Opens => self.adjust(Step::Forward),
        }
    }

    fn start(&mut self, kind: Kind, context: &mut Context) {
        if context.would_abandon(kind) && self.asked.replace(kind) != Some(kind) {
            return context.say(
                Tone::Question,
                "Leave the game in progress? Choose New game again to say yes.",
            );
        }
        // The menu may have been open since yesterday.
        let (table, pick) = match self.picks[kind as usize] {
            Pick::Daily(_) => (Table::STANDARD, Pick::Daily(Zoned::now().date())),
            pick => (self.table, pick),
        };
        context.go(match kind {
            Kind::FreeCell => Route::NewFreeCell(table, pick),
            Kind::Delight => Route::NewDelight(pick),
        });
    }

    fn move_to(&mut self, item: Item) {
        self.asked = self.asked.filter(|_| item == self.chosen);
        self.chosen = item;
    }
}

impl Screen for MenuScreen {
    fn take_key(&mut self, key: Key, context: &mut Context) -> bool {
        let Some(kind) = Kind::ALL.into_iter().find(|&kind| key == Key::Char(shortcut(kind)))
        else {
            return false;
        };
        self.move_to(self.first_item(kind));
        self.choose(context);
        true
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match (action, self.came_from) {
            (Action::Up, _) => self.move_to(Step::Back.among(&self.items(), self.chosen)),
            (Action::Down, _) => self.move_to(Step::Forward.among(&self.items(), self.chosen)),
            (Action::Left, _) => self.adjust(Step::Back),
            (Action::Right, _) => self.adjust(Step::Forward),
            (Action::Select, _) => self.choose(context),
            (Action::Cancel, _) if self.asked.is_some() => self.asked = None,
            (Action::Cancel | Action::Menu, Some(kind)) => context.go(Route::Table(kind)),
            _ => {}
        }
    }

    fn click(&mut self, hit: Hit, context: &mut Context) {
        match hit {
            Hit::Item(row) => {
                self.move_to(self.items()[row]);
                self.choose(context);
            }
            Hit::Adjust(row, step) => {
                self.move_to(self.items()[row]);
                self.adjust(step);
            }
            _ => {}
        }
    }

    fn bars(&self, _: &Context) -> Bars {
        let purpose = match self.chosen {
            Item::Continue(_) => "Carry on where you left off.",
            Item::New(kind) => match (kind, self.picks[kind as usize]) {
                (Kind::FreeCell, Pick::Any) => {
                    "Every card is face up, and nearly every deal can be won."
                }
                (Kind::Delight, Pick::Any) => {
                    "Clear four stacks by pairs and suits. One deal in three is impossible."
                }
                (_, Pick::Winnable) => "A deal that the solver has won, so there is a way.",
                (_, Pick::Rated(Difficulty::Easy)) => "A deal that can be won with only one open.",
                (_, Pick::Rated(Difficulty::Medium)) => "A deal that needs two opens.",
                (_, Pick::Rated(Difficulty::Hard)) => {
                    "A winnable deal that needs more than two opens."
                }
                (_, Pick::Daily(_)) => {
                    "Today's winnable deal, the same for everyone, on the standard table."
                }
            },
            Item::Cascades => "The standard game has 8 cascades. More make it easier.",
            Item::Opens => "The standard game has 4 opens. Fewer make it harder.",
        };
        let mut buttons = vec![
            Button::Does(Action::Select, "go"),
            Button::Does(Action::Statistics, "statistics"),
            Button::Does(Action::Settings, "settings"),
        ];
        buttons.extend(self.came_from.map(|_| Button::Does(Action::Cancel, "back")));
        Bars::new("cardroom", Tone::Plain.says(purpose), buttons)
    }

    fn draw(&mut self, area: Rect, buffer: &mut Buffer, context: &Context, hits: &mut Hits) {
        let (items, theme) = (self.items(), &context.theme);
        let rows: Vec<_> = items.iter().map(|&item| self.row(item, context)).collect();
        let chosen = items.iter().position(|&item| item == self.chosen).unwrap_or_default();
        let list = List { rows: &rows, chosen, theme };

        let list_size = Size::new(66, list.height() + 2);
        let banner = Banner::largest(
            Size::new(area.width - 4, area.height.saturating_sub(list_size.height + 3)),
            theme,
        );
        let above = banner.as_ref().map_or(0, |banner| banner.height() + 1);
        let [top, bottom] = stacked([above, list_size.height], area);
        if let Some(banner) = banner {
            banner.draw(Rect { height: banner.height(), ..top }, buffer);
        }
        list.render(centered(list_size, bottom), buffer, hits);
    }
}
