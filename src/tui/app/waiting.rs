//! A screen that needs a search or the disk is waited for, while the one before it still shows.
//! What the player types meanwhile is meant for the new screen, and is held back for it.
//! So is what they type while a screen is busy.

use std::time::{Duration, Instant};

use super::App;
use crate::{
    background::Task,
    play::Kind,
    progress::{Agenda, Ledger, Which},
    settings::{Action, Controls, Key},
    tui::{
        event::Event,
        screens::Page,
        widgets::{Message, Tone},
    },
};

pub enum Destination {
    Menu,
    Records(Page, Option<Task<Vec<Ledger>>>),
    Game(Kind),
    Today(Which, Task<Agenda>),
}

pub struct Waiting {
    pub destination: Destination,
    since: Instant,
}

impl Waiting {
    /// After this long, the player is told of the wait and can call it off.
    pub const UNNOTICED: Duration = Duration::from_millis(150);

    pub fn until_overdue(&self, now: Instant) -> Option<Duration> {
        (!self.is_overdue(now)).then(|| self.since + Self::UNNOTICED - now)
    }

    pub fn is_overdue(&self, now: Instant) -> bool {
        now >= self.since + Self::UNNOTICED
    }

    pub fn message(&self, now: Instant) -> Option<Message> {
        let words = match self.destination {
            Destination::Game(_) => "Looking for a deal...",
            Destination::Menu | Destination::Records(..) | Destination::Today(..) => {
                "Reading the results..."
            }
        };
        self.is_overdue(now).then(|| Tone::Plain.says(words))
    }
}

impl App {
    pub(super) fn wait_for(&mut self, destination: Destination) {
        self.waiting = Some(Waiting { destination, since: self.context.now });
    }

    pub(super) fn stop_waiting(&mut self) {
        if let Some(Waiting { destination: Destination::Game(kind), .. }) = self.waiting.take() {
            self.slot(kind).stop_looking();
        }
    }

    /// Gives the event back, unless it has to wait its turn.
    pub(super) fn hold_back(&mut self, event: Event) -> Option<Event> {
        match event {
            _ if self.waiting.is_none() && self.held.is_empty() && !self.showing().is_busy() => {
                Some(event)
            }
            Event::Key(key) if matches!(key.in_latin(), Key::Ctrl('c' | 'z')) => Some(event),
            Event::Key(_) | Event::Mouse(_) | Event::Paste(_) => {
                self.held.push_back(event);
                None
            }
            _ => Some(event),
        }
    }

    /// The next event whose turn has come. Cancelling or quitting ends a wait that is overdue.
    pub(super) fn next_held(&mut self) -> Option<Event> {
        if self.showing().is_busy() {
            return None;
        }
        let Some(waiting) = &self.waiting else { return self.held.pop_front() };
        if !waiting.is_overdue(self.context.now) {
            return None;
        }
        // By now, the pointer is aimed at the screen that is showing.
        self.held.retain(|event| !matches!(event, Event::Mouse(_)));
        let gives_up = |event: &Event| {
            let &Event::Key(key) = event else { return false };
            let keymap = &self.context.settings.keymap;
            let action = keymap.action(keymap.meant_by(key, &Controls::NONE), &Controls::NONE);
            matches!(action, Some(Action::Cancel | Action::Quit))
        };
        let place = self.held.iter().position(gives_up)?;
        self.held.drain(..place);
        self.stop_waiting();
        self.held.pop_front()
    }
}
