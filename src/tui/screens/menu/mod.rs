//! The first screen, and behind it a page with the games on the left and all that the chosen one
//! offers on the right.

mod draw;
mod draw_first;
mod draw_today;
mod first;
mod offer;
mod progress;

use std::{sync::Arc, time::Duration};

use first::Item;
use jiff::civil::Date;
use offer::{Entry, Offer};
use progress::Progress;

use super::{Bars, Context, Page, Route, Screen, deal_prompt::DealPrompt};
use crate::{
    active::{MistakeRequest, PuzzleRequest, Request},
    background::{Purpose, Task, Wait},
    play::{Games, Kind, Pick, TableId},
    progress::{Agenda, Ledger, Which},
    settings::{Action, Controls, Key},
    tui::widgets::{Button, Hit, Scene, Step, Tone},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Focus {
    /// On the first screen. The others are on the page behind it.
    First(Item),
    Games,
    Front,
    Options,
}

pub struct MenuScreen {
    offers: Vec<Offer>,
    game: usize,
    entry: Entry,
    focus: Focus,
    prompt: Option<DealPrompt>,
    reading: Option<Task<Vec<Ledger>>>,
    /// One for each game, once they have been read.
    ledgers: Arc<[Ledger]>,
    finding: Option<Task<Vec<Progress>>>,
    /// The day that the progress is of.
    date: Option<Date>,
    /// As they were last read. They stay in view while they are read again.
    dailies: Option<Agenda>,
    reading_dailies: Option<Task<Agenda>>,
    /// The game that the player came from, and can go back to.
    came_from: Option<Kind>,
}

impl MenuScreen {
    pub fn new(games: Games) -> Self {
        Self {
            offers: games.iter().map(|&game| Offer::new(game)).collect(),
            game: 0,
            entry: Entry::New,
            focus: Focus::First(Item::Game(games[0])),
            prompt: None,
            reading: None,
            ledgers: Arc::default(),
            finding: None,
            date: None,
            dailies: None,
            reading_dailies: None,
            came_from: None,
        }
    }

    pub fn arrive(&mut self, came_from: Option<Kind>, context: &Context) {
        self.came_from = came_from.or(self.came_from);
        self.point_to(self.first_item(context));
        self.reading_dailies = Some(context.read_dailies());
        self.ledgers = Arc::default();
        self.find_progress(context);
        self.reading = None;
    }

    /// The game whose part of the menu the player is in.
    pub fn game(&self) -> Kind {
        self.offer().game
    }

    fn offer(&self) -> &Offer {
        &self.offers[self.game]
    }

    fn entries(&self, context: &Context) -> Vec<Entry> {
        let offer = self.offer();
        if self.focus == Focus::Options { offer.options() } else { offer.front(context) }
    }

    fn turn_to(&mut self, game: usize, focus: Focus, context: &Context) {
        self.game = game;
        self.focus = focus;
        self.entry = self.entries(context)[0];
    }

    /// Which deal is next may take a search, and is not known meanwhile.
    fn find_progress(&mut self, context: &Context) {
        for progress in self.offers.iter_mut().filter_map(|offer| offer.progress.as_mut()) {
            progress.next = None;
        }
        let tables = Vec::from_iter(self.offers.iter().map(|it| it.game.options_of(it.table())));
        let ledgers = self.ledgers.clone();
        let today = context.today();
        self.date = Some(today.date);
        self.finding = (!ledgers.is_empty()).then(|| {
            context.services.start(Purpose::Unasked, move |cancel| {
                let each = tables.iter().zip(ledgers.iter());
                each.map(|(&table, ledger)| Progress::find(table, ledger, &today, cancel)).collect()
            })
        });
    }

    fn adjust(&mut self, step: Step, context: &Context) {
        let table = self.table();
        self.offers[self.game].adjust(self.entry, step);
        if self.table() != table {
            self.find_progress(context);
        }
    }

    fn choose(&mut self, entry: Entry, context: &mut Context) {
        let offer = *self.offer();
        let kind = self.game();
        let table = self.table();
        match entry {
            Entry::Continue => context.play(kind, Request::Resume, TableId::Standard),
            Entry::New => context.ask_for(kind, offer.request(), table),
            Entry::Next => {
                let next = offer.progress.and_then(|it| it.next);
                context.ask_for(kind, next.map_or(Request::Next, Request::Visit), table);
            }
            Entry::Daily => {
                let daily = Request::Pick(Pick::Daily(context.today().date));
                context.ask_for(kind, daily, offer.daily_table());
            }
            Entry::Puzzles => {
                let left = offer.progress.and_then(|it| it.puzzle_left);
                let which = left.map_or(PuzzleRequest::Resume, PuzzleRequest::Number);
                context.set_puzzle(kind, Request::Puzzle(which));
            }
            Entry::Streak => context.set_puzzle(kind, Request::Puzzle(PuzzleRequest::Streak)),
            Entry::Losses => context.go(Route::Records(Page::Losses)),
            Entry::Mistakes => context.set_puzzle(kind, Request::Mistake(MistakeRequest::First)),
            Entry::GoTo => self.prompt = Some(DealPrompt::FOR_A_DEAL),
            Entry::Deals => context.go(Route::Records(Page::Deals)),
            Entry::Calendar => context.go(Route::Records(Page::Calendar)),
            Entry::Lessons => context.go(Route::Records(Page::Lessons)),
            Entry::Options => self.turn_to(self.game, Focus::Options, context),
            Entry::Pick | Entry::Table(_) => self.adjust(Step::Forward, context),
            Entry::Back => {
                self.focus = Focus::Front;
                self.entry = Entry::Options;
            }
        }
    }

    fn step(&mut self, step: Step, context: &Context) {
        match self.focus {
            Focus::Games => {
                self.turn_to(step.around(self.game, self.offers.len()), Focus::Games, context)
            }
            _ => self.entry = step.among(&self.entries(context), self.entry),
        }
    }

    fn take_shortcut(&mut self, action: Action, context: &mut Context) {
        if let Some(game) = action.pile() {
            return self.open(Item::Game(self.offers[game].game), context);
        }
        let entry = self.offer().front(context).into_iter().find(|it| it.action() == Some(action));
        if let Some(entry) = entry {
            if let Focus::First(Item::Table(table)) = self.focus {
                self.offers[self.game].set_table(table);
            }
            self.choose(entry, context);
        }
    }

    fn answer(&mut self, key: Key, context: &mut Context) {
        if let Some(number) = DealPrompt::answer(&mut self.prompt, key, context) {
            context.play(self.game(), Request::Number(number), self.table());
        }
    }
}

impl Screen for MenuScreen {
    fn controls(&self) -> Controls {
        let opens = if matches!(self.focus, Focus::First(_)) { Action::OPENS.len() } else { 0 };
        Controls { piles: self.offers.len(), opens, ..Controls::NONE }
    }

    fn is_asking(&self) -> bool {
        self.prompt.is_some()
    }

    fn take_key(&mut self, key: Key, context: &mut Context) -> bool {
        if self.is_asking() {
            self.answer(key, context);
        } else if key == Key::Char('#') && !context.settings.keymap.is_bound(key, &self.controls())
        {
            self.choose(Entry::GoTo, context);
        } else {
            return false;
        }
        true
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match (action, self.focus) {
            _ if self.prompt.is_some() => self.answer(DealPrompt::key_for(action), context),
            (Action::Today, Focus::First(_)) => context.go(Route::Today(Which::Next)),
            (_, Focus::First(item)) => self.act_on_first(action, item, context),
            (Action::Up, _) => self.step(Step::Back, context),
            (Action::Down, _) => self.step(Step::Forward, context),
            (Action::Left, Focus::Options) => self.adjust(Step::Back, context),
            (Action::Right, Focus::Options) => self.adjust(Step::Forward, context),
            (Action::Cancel, Focus::Options) => self.choose(Entry::Back, context),
            (Action::Left, _) => self.focus = Focus::Games,
            (Action::Right | Action::Select, Focus::Games) => self.focus = Focus::Front,
            (Action::Select, _) => self.choose(self.entry, context),
            (Action::NextPage, _) => {
                let next = Step::Forward.around(self.game, self.offers.len());
                self.turn_to(next, Focus::Front, context);
            }
            (Action::Cancel | Action::Menu, _) => {
                self.point_to(Item::Game(self.game()));
                context.go(Route::Stay);
            }
            _ => self.take_shortcut(action, context),
        }
    }

    fn click(&mut self, hit: Hit, context: &mut Context) {
        self.prompt = None;
        if let (Focus::First(_), Hit::Item(index)) = (self.focus, hit) {
            return self.open(self.rows(context).items()[index], context);
        } else if self.focus == Focus::Games {
            self.focus = Focus::Front;
        }
        match hit {
            Hit::Tab(game) => self.turn_to(game, Focus::Front, context),
            Hit::Item(row) => {
                self.entry = self.entries(context)[row];
                self.choose(self.entry, context);
            }
            Hit::Adjust(row, step) => {
                self.entry = self.entries(context)[row];
                self.adjust(step, context);
            }
            Hit::Action(_) => {}
        }
    }

    fn paste(&mut self, text: &str, _: &mut Context) {
        if let Some(prompt) = &mut self.prompt {
            prompt.paste(text);
        }
    }

    fn refresh(&mut self, context: &mut Context) {
        if let Some(dailies) = Task::take(&mut self.reading_dailies, Wait::No) {
            self.dailies = Some(dailies);
            // One after the other, so that a long log leaves a core free for what the player asks.
            self.reading = Some(context.read_ledgers());
        }
        // A narrower window has fewer items, and another day has others.
        if let Focus::First(item) = self.focus
            && !self.rows(context).items().contains(&item)
        {
            self.point_to(Item::Game(item.kind()));
        }
        if let Some(ledgers) = Task::take(&mut self.reading, Wait::No) {
            for (offer, it) in self.offers.iter_mut().zip(&ledgers) {
                offer.follow_play(it);
            }
            self.ledgers = ledgers.into();
            self.find_progress(context);
        }
        if self.date.is_some_and(|date| date != context.today().date) {
            for offer in &mut self.offers {
                offer.progress = None;
            }
            self.reading_dailies = Some(context.read_dailies());
            self.find_progress(context);
        }
        let found = Task::take(&mut self.finding, Wait::No).unwrap_or_default();
        for (offer, progress) in self.offers.iter_mut().zip(found) {
            offer.progress = Some(progress);
        }
    }

    fn next_frame(&self, context: &Context) -> Option<Duration> {
        Some(context.until_date_is_due())
    }

    fn table(&self) -> TableId {
        self.offer().table()
    }

    fn bars(&self, context: &Context) -> Bars {
        if let Some(prompt) = &self.prompt {
            let question = prompt.question(context.would_abandon(self.game(), self.table()));
            return Bars::new("cardroom", question, DealPrompt::BUTTONS.into());
        }
        let purpose = match self.focus {
            Focus::First(item) => self.about_item(item, context),
            Focus::Games => self.game().blurb.to_owned(),
            Focus::Front | Focus::Options => self.offer().purpose(self.entry, context),
        };
        let is_first = matches!(self.focus, Focus::First(_));
        let mut buttons = vec![
            Button::Does(Action::Select, "go"),
            Button::Does(Action::NextPage, if is_first { "more" } else { "next game" }),
            Button::Does(Action::Statistics, "statistics"),
            Button::Does(Action::Settings, "settings"),
        ];
        if self.came_from.is_some() || !is_first {
            buttons.push(Button::Does(Action::Cancel, "back"));
        }
        Bars::new("cardroom", Tone::Plain.says(purpose), buttons)
    }

    fn draw(&self, scene: &mut Scene, context: &Context) {
        match self.focus {
            Focus::First(item) => draw_first::draw(&self.rows(context), item, scene, context),
            _ => self.draw_lists(scene, context),
        }
    }
}
