//! Going from screen to screen, and from game to game.

use super::{App, Flow};
use crate::{
    coach::NoDeal,
    play::{Kind, Summary},
    settings::{Action, Controls, Key},
    task::Task,
    tui::{
        event::Event,
        screens::{HelpScreen, Opening, RecordsScreen, Route, SettingsScreen},
        widgets::Tone,
    },
};

/// A search for a deal. What the player types meanwhile is meant for that game, and waits for it.
pub struct Dealing {
    search: Option<Task<Result<Opening, NoDeal>>>,
    waiting: Vec<Event>,
}

impl App {
    fn unfinished_here(&self, kind: Kind) -> Option<Summary> {
        self.games.iter().find(|(it, _)| *it == kind)?.1.unfinished()
    }

    fn look_for_unfinished(&mut self) {
        let found = self.context.games.iter().filter_map(|game| {
            self.unfinished_here(game.kind()).or_else(|| game.unfinished(&self.context.store))
        });
        self.context.unfinished = found.collect();
    }

    fn open(&mut self, opening: Opening) {
        let kind = opening.kind;
        // Closing the last game first frees its save.
        self.games.retain(|(it, _)| *it != kind);
        let is_first_game = self.never_played.contains(&kind);
        self.never_played.retain(|&it| it != kind);
        self.games.push((kind, opening.open(&self.context.store, is_first_game)));
        self.at = Some(kind);
        self.overlay = None;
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
            Ok(opening) => self.open(opening),
            Err(why) => {
                self.warn(&format!("No new game: {why}."));
                return Flow::Continue;
            }
        }
        let mut flows = waiting.into_iter().map(|event| self.update(event, self.context.now));
        flows.find(|&flow| flow > Flow::Redraw).unwrap_or(Flow::Continue)
    }

    pub(super) fn follow(&mut self, route: Route) -> Flow {
        let kind = self.at.unwrap_or(self.menu.game());
        match route {
            Route::Quit => return Flow::Quit,
            Route::Stay => {}
            Route::Back => self.overlay = None,
            Route::Help => self.overlay = Some(Box::new(HelpScreen::new(kind, &self.context))),
            Route::Settings => self.overlay = Some(Box::<SettingsScreen>::default()),
            Route::Menu => {
                self.look_for_unfinished();
                self.menu.arrive(self.at.take(), &self.context);
                self.overlay = None;
            }
            Route::Records(page) => {
                self.look_for_unfinished();

                self.overlay = None;
                let records = RecordsScreen::new(kind, self.showing().table(), page, &self.context);
                self.overlay = Some(Box::new(records));
            }
            Route::Return(kind) => self.at = Some(kind),
            Route::Continue(game) if self.unfinished_here(game.kind()).is_some() => {
                self.at = Some(game.kind())
            }
            Route::Continue(game) => {
                let opening = game.resume(&mut self.context.dealer);
                self.open(opening);
            }
            Route::Deal(order) => {
                let (store, mut dealer) = (self.context.store.clone(), self.context.dealer.split());
                let search =
                    self.context.start(move |cancel: &_| order(&store, &mut dealer, cancel));
                self.dealing = Some(Dealing { search: Some(search), waiting: Vec::new() });
                self.context.say(Tone::Plain, "Looking for a deal...");
            }
            Route::Open(opening) => self.open(opening),
        }
        Flow::Continue
    }

    /// Gives the event back, unless it has to wait for a deal. Cancelling or quitting ends the search.
    pub(super) fn hold_back(&mut self, event: Event) -> Option<Event> {
        let Some(dealing) = &mut self.dealing else { return Some(event) };
        let action = if let Event::Key(key) = event {
            self.context.settings.keymap.action(key, Controls::NONE)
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
