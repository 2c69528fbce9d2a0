//! Going from screen to screen, and from game to game.

use super::{
    App, Flow,
    waiting::{Destination, Waiting},
};
use crate::{
    active::Request,
    background::{Task, Wait},
    coach::NoDeal,
    play::{Kind, NoPuzzle},
    progress::{Agenda, Which},
    tui::{
        screens::{HelpScreen, RecordsScreen, Route, SettingsScreen, Slot},
        widgets::Tone,
    },
};

impl App {
    pub(super) fn slot(&mut self, kind: Kind) -> &mut Slot {
        let slot = self.slots.iter_mut().find(|slot| slot.kind == kind);
        slot.expect("every game has a slot")
    }

    /// The game that the player has in mind.
    fn kind(&self) -> Kind {
        self.at.unwrap_or(self.menu.game())
    }

    pub(super) fn read_saves(&mut self) {
        let mut here = Vec::from_iter(self.slots.iter().filter_map(Slot::unfinished));
        here.sort_by_key(|game| Some(game.score.kind) != self.at);
        self.context.read_saves(here);
    }

    /// With no other screen to show meanwhile, the saves are given a moment to be read.
    pub(super) fn open_at_the_menu(&mut self) {
        self.follow(Route::Menu);
        self.context.take_saves(Wait::AtMost(Waiting::UNNOTICED));
    }

    pub(super) fn follow(&mut self, route: Route) -> Flow {
        match route {
            Route::Quit => return Flow::Quit,
            Route::Stay => {}
            Route::Back => self.lift_overlay(),
            Route::Help => {
                self.overlay = None;
                let help = HelpScreen::new(self.kind(), self.showing().table(), &self.context);
                self.overlay = Some(Box::new(help));
            }
            Route::Settings => self.overlay = Some(Box::<SettingsScreen>::default()),
            Route::Menu => {
                self.read_saves();
                self.wait_for(Destination::Menu);
            }
            Route::Records(page) => {
                self.read_saves();
                self.wait_for(Destination::Records(page, Some(self.context.read_ledgers())));
            }
            Route::Today(which) => {
                self.read_saves();
                self.wait_for(Destination::Today(which, self.context.read_dailies()));
            }
            Route::Return(kind) => self.show_game(kind),
            Route::Play(kind, request, from) if self.slot(kind).has(request, from) => {
                self.show_game(kind)
            }
            Route::Play(kind, request, from) => {
                // From a mistake, a deal may be asked for in place of the game that is left here.
                if matches!(request, Request::Mistake(_)) {
                    self.read_saves();
                }
                for slot in self.slots.iter_mut().filter(|slot| slot.kind == kind) {
                    slot.look_for(request, from, &mut self.context);
                }
                self.wait_for(Destination::Game(kind));
            }
        }
        Flow::Continue
    }

    fn show_game(&mut self, kind: Kind) {
        self.at = Some(kind);
        self.lift_overlay();
    }

    fn lift_overlay(&mut self) {
        self.overlay = None;
        self.showing_mut().0.come_back();
    }

    /// Shows the screen that is being waited for, if what it needs has come.
    pub(super) fn arrive_if_ready(&mut self) {
        let Some(waiting) = &mut self.waiting else { return };
        let is_overdue = waiting.is_overdue(self.context.now);
        match &mut waiting.destination {
            // The menu can do without the saves for a while.
            Destination::Menu => {
                if self.context.take_saves(Wait::No) || is_overdue {
                    self.stop_waiting();
                    self.menu.arrive(self.at.take(), &self.context);
                    self.overlay = None;
                }
            }
            Destination::Records(page, reading) => {
                let page = *page;
                let Some(ledgers) = Task::take(reading, Wait::No) else { return };
                self.stop_waiting();
                self.overlay = None;
                let table = self.showing().table();
                let records = RecordsScreen::new(ledgers, self.kind(), table, page, &self.context);
                self.overlay = Some(Box::new(records));
            }
            Destination::Today(which, reading) => {
                let has_saves = self.context.take_saves(Wait::No);
                let Some(dailies) = reading.answer(Wait::No).filter(|_| has_saves) else { return };
                let (which, agenda) = (*which, self.context.agenda(dailies.clone()));
                self.stop_waiting();
                self.go_to_todo(which, &agenda);
            }
            &mut Destination::Game(kind) => {
                let Some(found) = self.slot(kind).take_up_next() else { return };
                self.stop_waiting();
                match found {
                    Ok(()) => self.show_game(kind),
                    Err(error) => self.report_no_game(&error),
                }
            }
        }
    }

    fn go_to_todo(&mut self, which: Which, agenda: &Agenda) {
        match agenda.get(which) {
            Some(item) => self.context.take_up(item.todo),
            None if which == Which::Next => {
                self.context.say(Tone::Good, "Nothing is waiting today.");
                self.context.go(Route::Menu);
            }
            None => {}
        }
        if let Some(route) = self.context.route.take() {
            self.follow(route);
            self.arrive_if_ready();
        }
    }

    fn report_no_game(&mut self, error: &anyhow::Error) {
        // What was typed ahead was meant for a game that is not coming.
        self.held.clear();
        self.warn(&match error.downcast_ref::<NoDeal>() {
            Some(why) => format!("No new game: {why}."),
            None if error.is::<NoPuzzle>() => format!("No puzzle: {error}."),
            None => format!("{error:#}"),
        });
    }
}
