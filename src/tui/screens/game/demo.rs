//! Watching the game solved. Its moves are real ones, so the player can take over at any of them.

use std::time::{Duration, Instant};

use cardroom_table::Move;

use super::{GameScreen, Mode, playback::Playback};
use crate::{
    active::ActiveGame,
    background::Wait,
    coach::Line,
    play::{Position, wording::capitalized},
    settings::Action,
    tui::{
        screens::{Context, Screen},
        widgets::{Button, Message, Tone},
    },
};

pub struct Demo {
    /// Once it has been found.
    line: Option<Line>,
    playback: Playback,
}

impl Demo {
    pub const fn new(now: Instant) -> Self {
        Self { line: None, playback: Playback::brisk(now) }
    }

    const fn is_searching(&self) -> bool {
        self.line.is_none()
    }

    pub fn next_frame(&self, now: Instant) -> Option<Duration> {
        self.playback.next_frame(now).filter(|_| !self.is_searching())
    }

    pub fn next_move(&self, position: &Position) -> Option<Move> {
        self.line.as_ref()?.at(position).map(|hint| hint.mv)
    }

    pub fn buttons(&self) -> Vec<Button> {
        self.playback.buttons(true, "take over")
    }

    pub fn message(&self, position: &Position) -> Message {
        let state = self.playback.state();
        let next = self.next_move(position).map(|mv| capitalized(&position.describe(mv)));
        let told = next.map(|next| format!("{state}. Next: {next}"));
        Tone::Question.says(told.as_deref().unwrap_or("Thinking..."))
    }
}

impl GameScreen {
    pub(super) fn run_demo(&mut self, context: &mut Context) {
        let autoplay = context.settings.autoplay();
        let is_busy = self.is_busy();
        let Mode::Watching(demo) = &mut self.mode else { return };
        if demo.is_searching() {
            match self.game.demo(autoplay, Wait::No) {
                Some(Ok(line)) => demo.line = Some(line),
                Some(Err(why)) => {
                    self.mode.stop_watching();
                    return context.say(Tone::Bad, format!("Nothing to watch: {why}."));
                }
                None => return,
            }
        }
        if !is_busy && demo.playback.take_turn(context.now) {
            self.step_demo(context);
        }
    }

    fn step_demo(&mut self, context: &mut Context) {
        let Some(demo) = self.mode.demo().filter(|demo| !demo.is_searching()) else { return };
        match demo.next_move(self.game.position()) {
            Some(mv) => {
                self.game.show_move(mv);
                self.play(Ok(vec![mv]), context);
            }
            None => self.mode.stop_watching(),
        }
        if self.game.position().is_won() {
            self.mode.stop_watching();
        }
    }

    /// Says whether the action was one of the demo's. Any other takes the game over.
    pub(super) fn steer_demo(&mut self, action: Action, context: &mut Context) -> bool {
        let Mode::Watching(demo) = &mut self.mode else { return false };
        match action {
            _ if demo.playback.steer(action, context.now) => {}
            Action::Right => {
                demo.playback.pause();
                self.step_demo(context);
            }
            Action::Left => {
                demo.playback.pause();
                self.retrace("undo", ActiveGame::undo, context);
            }
            _ => {
                self.mode.stop_watching();
                return action == Action::Cancel;
            }
        }
        true
    }
}
