use jiff::{Zoned, civil::Date};
use ratatui::layout::{Constraint, Layout, Rect, Size};

use super::{Bars, Context, Offered, Route, Screen, offered::Choices};
use crate::{
    play::{Kind, Pick},
    settings::{Action, Key},
    tui::{
        theme::Theme,
        widgets::{Button, Figure, Frame, Hit, List, Row, Sprite, Step, Tone, centered, stacked},
    },
};

/// One game's part of the menu.
struct Section {
    game: &'static dyn Offered,
    choices: Choices,
    /// Its unfinished game in a line, if it has one.
    unfinished: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Entry {
    Continue,
    New,
    Dial(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Item {
    section: usize,
    entry: Entry,
}

pub struct MenuScreen {
    sections: Vec<Section>,
    chosen: Item,
    /// The game that the player came from, and can go back to.
    came_from: Option<Kind>,
    /// The chosen new game has been asked about once.
    has_asked: bool,
}

impl Section {
    fn entries(&self) -> impl Iterator<Item = Entry> {
        let dials = (0..self.choices.dials.len()).map(Entry::Dial);
        self.unfinished.iter().map(|_| Entry::Continue).chain([Entry::New]).chain(dials)
    }

    /// The ways to choose a deal, each with what it promises.
    fn picks(&self) -> Vec<(Pick, &'static str)> {
        let plain = [
            (Pick::Any, self.game.kind().0.blurb),
            (Pick::Winnable, "A deal that the solver has won, so there is a way."),
        ];
        let rated =
            self.game.difficulties().iter().map(|&(it, promise)| (Pick::Rated(it), promise));
        let daily = "Today's winnable deal, the same for everyone, on the standard table.";
        plain.into_iter().chain(rated).chain([(Pick::Daily(Date::ZERO), daily)]).collect()
    }

    fn row(&self, entry: Entry) -> Row {
        let (label, value) = match entry {
            Entry::Continue => ("Continue", self.unfinished.clone().unwrap_or_default()),
            Entry::New => ("New game", format!("{} deal", self.choices.pick.word())),
            Entry::Dial(dial) => {
                (self.choices.dials[dial].label, self.choices.dials[dial].value.to_string())
            }
        };
        Row { label, value, is_adjustable: entry != Entry::Continue, ..Row::default() }
    }

    fn purpose(&self, entry: Entry) -> &'static str {
        match entry {
            Entry::Continue => "Carry on where you left off.",
            Entry::New => {
                let chosen = self.picks().into_iter().find(|&(pick, _)| pick == self.choices.pick);
                chosen.map_or("", |(_, promise)| promise)
            }
            Entry::Dial(dial) => self.choices.dials[dial].purpose,
        }
    }

    fn adjust(&mut self, entry: Entry, step: Step) {
        match entry {
            Entry::Continue => {}
            Entry::New => {
                let picks: Vec<_> = self.picks().into_iter().map(|(pick, _)| pick).collect();
                self.choices.pick = step.among(&picks, self.choices.pick);
            }
            Entry::Dial(dial) => {
                let dial = &mut self.choices.dials[dial];
                dial.value = step.among(&Vec::from_iter(dial.range.clone()), dial.value);
            }
        }
    }
}

fn shortcut(section: usize) -> Option<char> {
    char::from_digit(section as u32 + 1, 10)
}

impl MenuScreen {
    pub fn new(games: &[&'static dyn Offered]) -> Self {
        let section = |&game: &&'static dyn Offered| Section {
            game,
            choices: game.usual_choices(),
            unfinished: None,
        };
        Self {
            sections: games.iter().map(section).collect(),
            chosen: Item { section: 0, entry: Entry::New },
            came_from: None,
            has_asked: false,
        }
    }

    pub fn arrive(&mut self, came_from: Option<Kind>, context: &Context) {
        for section in &mut self.sections {
            section.unfinished = context.unfinished(section.game.kind()).map(|it| it.line.clone());
        }
        self.came_from = came_from.or(self.came_from);
        self.has_asked = false;
        let wanted = self.came_from.or(context.unfinished.first().map(|game| game.kind));
        let section = self.sections.iter().position(|it| Some(it.game.kind()) == wanted);
        self.chosen = self.first_item(section.unwrap_or_default());
    }

    /// The game whose part of the menu the player is in.
    pub fn game(&self) -> Kind {
        self.sections[self.chosen.section].game.kind()
    }

    fn first_item(&self, section: usize) -> Item {
        Item { section, entry: self.sections[section].entries().next().unwrap_or(Entry::New) }
    }

    fn items(&self) -> Vec<Item> {
        let sections = self.sections.iter().enumerate();
        sections
            .flat_map(|(section, it)| it.entries().map(move |entry| Item { section, entry }))
            .collect()
    }

    fn row(&self, item: Item) -> Row {
        let section = &self.sections[item.section];
        let mut row = section.row(item.entry);
        if item == self.first_item(item.section) {
            row.group = Some(section.game.kind().to_string());
            row.key = String::from_iter(shortcut(item.section));
        }
        row
    }

    fn adjust(&mut self, step: Step) {
        self.sections[self.chosen.section].adjust(self.chosen.entry, step);
    }

    fn choose(&mut self, context: &mut Context) {
        match self.chosen.entry {
            Entry::Continue => context.go(Route::Continue(self.sections[self.chosen.section].game)),
            Entry::New => self.start(context),
            Entry::Dial(_) => self.adjust(Step::Forward),
        }
    }

    fn start(&mut self, context: &mut Context) {
        if context.would_abandon(self.game()) && !std::mem::replace(&mut self.has_asked, true) {
            return context.say(
                Tone::Question,
                "Leave the game in progress? Choose New game again to say yes.",
            );
        }
        let Section { game, choices, .. } = &self.sections[self.chosen.section];
        // The menu may have been open since yesterday.
        let pick = match choices.pick {
            Pick::Daily(_) => Pick::Daily(Zoned::now().date()),
            pick => pick,
        };
        context.go(Route::Deal(game.order(&Choices { pick, dials: choices.dials.clone() })));
    }

    fn move_to(&mut self, item: Item) {
        self.has_asked &= item == self.chosen;
        self.chosen = item;
    }
}

impl Screen for MenuScreen {
    fn take_key(&mut self, key: Key, context: &mut Context) -> bool {
        let is_pressed = |&section: &usize| shortcut(section).map(Key::Char) == Some(key);
        let Some(section) = (0..self.sections.len()).find(is_pressed) else { return false };
        self.move_to(self.first_item(section));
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
            (Action::Cancel, _) if self.has_asked => self.has_asked = false,
            (Action::Cancel | Action::Menu, Some(kind)) => context.go(Route::Return(kind)),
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
        let purpose = self.sections[self.chosen.section].purpose(self.chosen.entry);
        let mut buttons = vec![
            Button::Does(Action::Select, "go"),
            Button::Does(Action::Statistics, "statistics"),
            Button::Does(Action::Settings, "settings"),
        ];
        buttons.extend(self.came_from.map(|_| Button::Does(Action::Cancel, "back")));
        Bars::new("cardroom", Tone::Plain.says(purpose), buttons)
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        let (items, theme, body) = (self.items(), &context.theme, context.body());
        let rows: Vec<_> = items.iter().map(|&item| self.row(item)).collect();
        let chosen = items.iter().position(|&item| item == self.chosen).unwrap_or_default();
        let list = List { rows: &rows, chosen, theme };

        let list_size = Size::new(66, list.height() + 2);
        let spare = body.height.saturating_sub(list_size.height + 1);
        let [front, bottom] = stacked([(spare - spare / 10).min(32), list_size.height], body);
        draw_front(front, frame, theme);
        list.draw(centered(list_size, bottom), frame);
    }
}

/// The name with a hand of cards: below it where there is height, and else beside it.
fn draw_front(area: Rect, frame: &mut Frame, theme: &Theme) {
    let area = centered(Size::new((area.width - 4).min(110), area.height.saturating_sub(1)), area);
    let [title, fan] = match area.height {
        0..2 => return,
        2..6 => return frame.lay(Sprite::filling(area, Figure::Title), theme),
        6..16 => {
            Layout::horizontal([Constraint::Fill(6), Constraint::Fill(5)]).spacing(2).areas(area)
        }
        _ => Layout::vertical([Constraint::Length(7.max(area.height / 4)), Constraint::Fill(1)])
            .spacing(1)
            .areas(area),
    };
    frame.lay(Sprite::filling(title, Figure::Title), theme);
    frame.lay(Sprite::filling(fan, Figure::Fan), theme);
}
