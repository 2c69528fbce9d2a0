//! Going from screen to screen, and from game to game.

use cardroom_delight::IdiotsDelight;
use cardroom_freecell::FreeCell;

use super::{App, Flow};
use crate::{
    coach::NoDeal,
    play::{Kind, Pick, SaveName, Session, Start, for_kind},
    settings::{Action, Key},
    store::{Kept, Store},
    tui::{
        event::Event,
        screens::{HelpScreen, Route, SettingsScreen, StatisticsScreen, TableGame},
        task::Task,
        widgets::Tone,
    },
};

/// Starts the game that was found.
type Opening = Box<dyn FnOnce(&mut App) + Send>;

/// A search for a deal. What the player types meanwhile is meant for that game, and waits for it.
pub struct Dealing {
    search: Option<Task<Result<Opening, NoDeal>>>,
    waiting: Vec<Event>,
}

impl App {
    pub fn show_menu(&mut self) {
        self.look_for_unfinished();
        self.menu.arrive(self.at.take(), &self.context);
        self.overlay = None;
    }

    fn look_for_unfinished(&mut self) {
        self.context.unfinished = Kind::ALL.map(|kind| {
            let on_table = self.tables[kind as usize].as_ref().and_then(|table| table.unfinished());
            on_table
                .or_else(|| for_kind!(kind, G => self.context.store.unfinished::<G>()?.summary()))
        });
    }

    /// Closes this window's game of a kind, which frees its save, and opens another.
    fn switch<G: TableGame>(&mut self, open: impl FnOnce(&Store) -> Kept<G>) {
        self.tables[G::KIND as usize] = None;
        self.open(open(&self.context.store));
    }

    fn begin<G: TableGame>(&mut self, start: Start<G>) {
        self.switch(|store| store.begin(Session::new(start)));
    }

    fn deal<G: TableGame>(&mut self, table: G::Table, pick: Pick) {
        let mut dealer = self.context.dealer.split();
        let search = Task::start(move |cancel| {
            let start = dealer.pick::<G>(table, pick, cancel)?;
            Ok(Box::new(|app: &mut Self| app.begin(start)) as Opening)
        });
        self.dealing = Some(Dealing { search: Some(search), waiting: Vec::new() });
        self.context.say(Tone::Plain, "Looking for a deal...");
    }

    /// Opens the deal that was being looked for, if it has been found, and plays what waited for it.
    pub(super) fn finish_dealing(&mut self) -> Flow {
        let Some(found) =
            self.dealing.as_mut().and_then(|dealing| Task::finish(&mut dealing.search))
        else {
            return Flow::Continue;
        };
        let waiting = self.dealing.take().map(|dealing| dealing.waiting).unwrap_or_default();
        self.context.message = None;
        match found {
            Ok(open) => open(self),
            Err(why) => {
                self.warn(&format!("No new game: {why}."));
                return Flow::Continue;
            }
        }
        let mut flows = waiting.into_iter().map(|event| self.update(event, self.context.now));
        flows.find(|&flow| flow != Flow::Continue).unwrap_or(Flow::Continue)
    }

    fn continue_game<G: TableGame>(&mut self) {
        if self.tables[G::KIND as usize].as_ref().is_some_and(|table| table.unfinished().is_some())
        {
            self.at = Some(G::KIND);
        } else {
            let fresh = Session::new(self.context.dealer.any(G::Table::default()));
            self.switch::<G>(|store| store.resume().unwrap_or_else(|| store.begin(fresh)));
        }
    }

    fn with_saved<G: TableGame>(
        &mut self,
        name: SaveName,
        then: impl FnOnce(&mut Self, Session<G>),
    ) {
        match self.context.store.read(name) {
            Ok(session) => then(self, session),
            Err(error) => self.warn(&format!("{error:#}")),
        }
    }

    pub(super) fn follow(&mut self, route: Route) -> Flow {
        match route {
            Route::Quit => return Flow::Quit,
            Route::Back => self.overlay = None,
            Route::Help => {
                self.overlay = Some(Box::new(HelpScreen::new(self.at.unwrap_or(self.menu.game()))))
            }
            Route::Settings => self.overlay = Some(Box::<SettingsScreen>::default()),
            Route::Menu => self.show_menu(),
            Route::Statistics => {
                self.look_for_unfinished();
                let kind = self.at.unwrap_or(self.menu.game());
                self.overlay = Some(Box::new(StatisticsScreen::new(kind, &mut self.context)));
            }
            Route::Table(kind) => self.at = Some(kind),
            Route::Continue(kind) => for_kind!(kind, G => self.continue_game::<G>()),
            Route::NewFreeCell(table, pick) => self.deal::<FreeCell>(table, pick),
            Route::NewDelight(pick) => self.deal::<IdiotsDelight>((), pick),
            Route::Reopen(kind, name) => for_kind!(kind, G => {
                self.with_saved::<G>(name, |app, game| app.switch(|store| store.open(name, game)));
            }),
            Route::Retry(kind, name) => for_kind!(kind, G => {
                self.with_saved::<G>(name, |app, game| app.begin(game.start()));
            }),
        }
        Flow::Continue
    }

    /// Gives the event back, unless it has to wait for a deal. Cancelling or quitting ends the search.
    pub(super) fn hold_back(&mut self, event: Event) -> Option<Event> {
        let Some(dealing) = &mut self.dealing else { return Some(event) };
        let action = if let Event::Key(key) = event {
            self.context.settings.keymap.action(key, None)
        } else {
            None
        };
        match (&event, action) {
            (_, Some(Action::Cancel | Action::Quit)) => self.dealing = None,
            (Event::Key(Key::Ctrl('c' | 'z')), _) => {}
            (Event::Key(_) | Event::Paste(_), _) => {
                dealing.waiting.push(event);
                return None;
            }
            (Event::Mouse(_), _) => return None,
            _ => {}
        }
        Some(event)
    }
}
