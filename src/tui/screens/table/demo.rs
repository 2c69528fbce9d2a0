//! Watching the game solved. Its moves are real ones, so the player can take over at any of them.

use std::time::{Duration, Instant};

use super::{TableGame, TableScreen};
use crate::{
    coach::{Line, NoLine},
    play::{Help, Session, wording::capitalized},
    settings::Action,
    tui::{
        screens::Context,
        task::Task,
        widgets::{Button, Message, Tone},
    },
};

/// Milliseconds a move, at each speed.
const PACES: [u64; 5] = [1600, 1000, 600, 300, 150];

pub struct Demo<G: TableGame> {
    search: Option<Task<Result<Line<G>, NoLine>>>,
    line: Line<G>,
    speed: usize,
    /// When the next move is due, unless it is paused.
    due: Option<Instant>,
}

impl<G: TableGame> Demo<G> {
    const fn pace(&self) -> Duration {
        Duration::from_millis(PACES[self.speed])
    }

    pub const fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    pub fn next_frame(&self, now: Instant) -> Option<Duration> {
        self.due.filter(|_| !self.is_searching()).map(|due| due.saturating_duration_since(now))
    }

    pub fn next_move(&self, position: &G) -> Option<G::Move> {
        self.line.at(position).map(|hint| hint.mv)
    }

    pub fn buttons(&self) -> Vec<Button> {
        vec![
            Button::Does(Action::Select, if self.due.is_some() { "pause" } else { "go on" }),
            Button::Does(Action::Cancel, "take over"),
            Button::Tells("{left} {right}", "step"),
            Button::Tells("{up} {down}", "speed"),
        ]
    }
}

impl<G: TableGame> TableScreen<G> {
    pub(super) fn start_demo(&mut self, context: &Context) {
        self.session.take_help(Help::Demo);
        let (position, autoplay) = (self.session.position().clone(), context.settings.autoplay());
        let search =
            Task::start(move |cancel| Line::winning(&position, autoplay, G::describe, cancel));
        self.hand = None;
        self.demo = Some(Demo {
            search: Some(search),
            line: Line::default(),
            speed: 2,
            due: Some(context.now),
        });
    }

    pub(super) fn run_demo(&mut self, context: &mut Context) {
        let Some(demo) = &mut self.demo else { return };
        match Task::finish(&mut demo.search) {
            Some(Ok(line)) => demo.line = line,
            Some(Err(why)) => {
                self.demo = None;
                return context.say(Tone::Bad, format!("Nothing to watch: {why}."));
            }
            None => {}
        }
        if demo.due.is_some_and(|due| due <= context.now) && !demo.is_searching() {
            demo.due = Some(context.now + demo.pace());
            self.step_demo(context);
        }
    }

    fn step_demo(&mut self, context: &mut Context) {
        let Some(demo) = self.demo.as_ref().filter(|demo| !demo.is_searching()) else { return };
        match demo.next_move(self.session.position()) {
            Some(mv) => self.play(Ok(vec![mv]), context),
            None => self.demo = None,
        }
        self.demo.take_if(|_| self.session.position().is_won());
    }

    /// Says whether the action was one of the demo's. Any other takes the game over.
    pub(super) fn steer_demo(&mut self, action: Action, context: &mut Context) -> bool {
        let Some(demo) = &mut self.demo else { return false };
        match action {
            Action::Select | Action::Watch => {
                demo.due = if demo.due.is_some() { None } else { Some(context.now) }
            }
            Action::Up | Action::Longer => demo.speed = (demo.speed + 1).min(PACES.len() - 1),
            Action::Down | Action::Shorter => demo.speed = demo.speed.saturating_sub(1),
            Action::Right => {
                demo.due = None;
                self.step_demo(context);
            }
            Action::Left => {
                demo.due = None;
                let step = self.session.change(Session::undo);
                self.report_step("undo", step, context);
            }
            _ => {
                self.demo = None;
                return action == Action::Cancel;
            }
        }
        true
    }

    pub(super) fn demo_message(&self) -> Option<Message> {
        let demo = self.demo.as_ref()?;
        let state = if demo.due.is_some() {
            format!("Watching at speed {}", demo.speed + 1)
        } else {
            "Paused".to_owned()
        };
        let next = demo.line.at(self.session.position()).map(|hint| capitalized(&hint.reason));
        Some(Tone::Question.says(
            next.map_or_else(|| "Thinking...".to_owned(), |next| format!("{state}. Next: {next}")),
        ))
    }
}
