//! What a player has done, a game and a page at a time. Each page is a screen of its own.

mod calendar;
mod deals;
mod figures;
mod fresh_start;
mod grid;
mod history;
mod lessons;
mod losses;
mod puzzles;

use std::time::Duration;

use fresh_start::Recount;
use jiff::civil::Date;
use ratatui::{
    layout::{Rect, Size},
    widgets::StatefulWidget,
};
use strum::VariantArray;

use super::{Bars, Context, Route, Screen};
use crate::{
    active::{PuzzleRequest, Request},
    play::{Kind, TableId},
    progress::Ledger,
    settings::{Action, Controls, Key},
    tui::{
        theme::Role,
        widgets::{Button, Hit, Scene, Spinner, Step, TabbedPanel, draw_tabs, fill},
    },
};

/// What the spinner at the top adjusts, and what a page's own does.
const GAME: usize = 0;
const OWN: usize = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, VariantArray)]
pub enum Page {
    Figures,
    History,
    Deals,
    Calendar,
    Puzzles,
    Lessons,
    Losses,
}

impl Page {
    pub const fn opened_by(action: Action) -> Option<Self> {
        match action {
            Action::Statistics => Some(Self::Figures),
            Action::Deals => Some(Self::Deals),
            Action::Calendar => Some(Self::Calendar),
            Action::Lessons => Some(Self::Lessons),
            Action::Losses => Some(Self::Losses),
            _ => None,
        }
    }

    /// Whether it has a use of its own for left and right.
    const fn is_a_grid(self) -> bool {
        matches!(self, Self::Deals | Self::Calendar)
    }

    fn open(self, table: TableId, ledger: &Ledger, context: &Context) -> Box<dyn Screen> {
        match self {
            Self::Figures => Box::new(figures::Figures::new(ledger, table.or_standard(), context)),
            Self::History => Box::new(history::History::new(ledger, context)),
            Self::Deals => Box::new(deals::Map::new(ledger, table)),
            Self::Calendar => Box::new(calendar::Calendar::new(ledger, table, context)),
            Self::Puzzles => Box::new(puzzles::Puzzles::new(ledger)),
            Self::Lessons => Box::new(lessons::Lessons::new(ledger)),
            Self::Losses => Box::new(losses::Causes::new(ledger, context)),
        }
    }
}

fn areas(context: &Context) -> TabbedPanel {
    TabbedPanel::new(Size::new(120, 40), context.body())
}

pub struct RecordsScreen {
    /// One for each game, and the place of the one in view.
    ledgers: Vec<Ledger>,
    game: usize,
    /// The table in view for one game: at first, where the player came from. The others show their
    /// standard one.
    table: (Kind, TableId),
    page: Page,
    open: Box<dyn Screen>,
    /// The day that it shows as today.
    date: Date,
    /// What the player has been asked to confirm. Any other key drops it, and does its own job.
    asked: Option<Recount>,
}

impl RecordsScreen {
    pub fn new(
        ledgers: Vec<Ledger>,
        kind: Kind,
        table: TableId,
        page: Page,
        context: &Context,
    ) -> Self {
        let game = ledgers.iter().position(|ledger| ledger.kind == kind).unwrap_or_default();
        let open = page.open(table, &ledgers[game], context);
        Self {
            ledgers,
            game,
            table: (kind, table),
            page,
            open,
            date: context.today().date,
            asked: None,
        }
    }

    fn ledger(&self) -> &Ledger {
        &self.ledgers[self.game]
    }

    fn table_in_view(&self) -> TableId {
        let (kind, table) = self.table;
        if kind == self.ledger().kind { table } else { TableId::Standard }
    }

    fn open_page(&mut self, context: &Context) {
        self.open = self.page.open(self.table_in_view(), self.ledger(), context);
    }

    /// Turns to the next table that has figures of its own, if there is another.
    fn step_table(&mut self, context: &Context) {
        let in_view = self.table_in_view().or_standard();
        let tables = self.ledger().tables_with_stats();
        let next = tables.into_iter().find(|&it| it > in_view).unwrap_or(TableId::Standard);
        if next != in_view {
            self.table = (self.ledger().kind, next);
            self.open_page(context);
        }
    }

    fn turn_to(&mut self, page: Page, context: &mut Context) {
        self.page = page;
        self.open_page(context);
        context.go(Route::Stay);
    }

    fn choose_game(&mut self, game: usize, context: &mut Context) {
        self.game = game;
        self.turn_to(self.page, context);
    }

    fn step_game(&mut self, step: Step, context: &mut Context) {
        self.choose_game(step.around(self.game, context.games.len()), context);
    }

    fn act_on_page(&mut self, action: Action, context: &mut Context) {
        match (action, self.page) {
            (Action::Cancel, _) => context.go(Route::Back),
            (Action::Streak, _) => {
                context.set_puzzle(self.ledger().kind, Request::Puzzle(PuzzleRequest::Streak))
            }
            (Action::Puzzle, page) if !matches!(page, Page::Puzzles | Page::Losses) => {
                self.turn_to(Page::Puzzles, context)
            }
            (Action::Restart, Page::Figures) => self.ask(Recount::Afresh, context),
            (Action::Undo, Page::Figures) => self.ask(Recount::AsBefore, context),
            (Action::Up, Page::Figures) => self.step_table(context),
            (Action::Down | Action::Select, Page::Figures) => self.turn_to(Page::History, context),
            (Action::NextPage, page) => {
                self.turn_to(Step::Forward.among(Page::VARIANTS, page), context)
            }
            (Action::Left, page) if !page.is_a_grid() => self.step_game(Step::Back, context),
            (Action::Right, page) if !page.is_a_grid() => self.step_game(Step::Forward, context),
            _ => match action.pile() {
                Some(game) => self.choose_game(game, context),
                None => self.open.act(action, context),
            },
        }
    }
}

impl Screen for RecordsScreen {
    fn controls(&self) -> Controls {
        Controls { piles: self.ledgers.len(), ..self.open.controls() }
    }

    fn is_asking(&self) -> bool {
        self.open.is_asking()
    }

    fn awaits_a_yes(&self) -> bool {
        self.asked.is_some()
    }

    fn take_key(&mut self, key: Key, context: &mut Context) -> bool {
        let is_bound = context.settings.keymap.is_bound(key, &self.controls());
        match self.asked.take() {
            Some(recount) if matches!(key, Key::Char('y' | 'Y')) => {
                self.recount(recount, context);
                true
            }
            asked => {
                self.asked = asked.filter(|_| is_bound);
                self.open.take_key(key, context)
            }
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) {
        match self.asked.take() {
            Some(recount) if action == recount.action() => return self.recount(recount, context),
            Some(_) if action == Action::Cancel => return,
            _ => {}
        }
        if self.open.is_asking() {
            return self.open.act(action, context);
        }
        match Page::opened_by(action) {
            Some(page) if page == self.page => context.go(Route::Back),
            Some(page) => self.turn_to(page, context),
            None => self.act_on_page(action, context),
        }
    }

    fn click(&mut self, hit: Hit, context: &mut Context) {
        self.asked = None;
        match hit {
            Hit::Tab(page) => self.turn_to(Page::VARIANTS[page], context),
            Hit::Adjust(GAME, step) => self.step_game(step, context),
            _ => self.open.click(hit, context),
        }
    }

    fn paste(&mut self, text: &str, context: &mut Context) {
        self.open.paste(text, context);
    }

    fn refresh(&mut self, context: &mut Context) {
        let today = context.today().date;
        let is_dated = matches!(self.page, Page::Figures | Page::Calendar);
        if std::mem::replace(&mut self.date, today) != today && is_dated {
            self.open_page(context);
        }
        self.open.refresh(context);
    }

    fn next_frame(&self, context: &Context) -> Option<Duration> {
        Some(context.until_date_is_due())
    }

    fn bars(&self, context: &Context) -> Bars {
        let mut bars = self.open.bars(context);
        if !self.open.is_asking() {
            let own =
                [Button::Does(Action::Cancel, "back"), Button::Does(Action::NextPage, "page")];
            bars.buttons.splice(..0, own);
        }
        let message =
            self.asked.map_or(bars.message, |recount| recount.question(self.ledger(), context));
        Bars { subtitle: self.ledger().kind.usual_name().to_owned(), message, ..bars }
    }

    fn draw(&self, scene: &mut Scene, context: &Context) {
        let TabbedPanel { panel, tabs, .. } = areas(context);
        let theme = &context.theme;
        fill(&mut scene.buffer, panel, theme.surface(Role::Panel));
        let names: Vec<_> = Page::VARIANTS.iter().map(Page::to_string).collect();
        let width = 19;
        let room = Rect { width: tabs.width - width - 1, ..tabs };
        draw_tabs(&names, self.page as usize, room, scene, theme);
        let game = Spinner { value: self.ledger().kind.usual_name(), index: GAME, theme };
        game.render(
            Rect { x: tabs.right() - width, width, ..tabs },
            &mut scene.buffer,
            &mut scene.hits,
        );
        self.open.draw(scene, context);
    }
}
