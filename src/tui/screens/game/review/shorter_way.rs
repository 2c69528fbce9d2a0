//! Showing a shorter way to a win, on the review's own copy of the game.

use std::time::{Duration, Instant};

use super::{GameScreen, Mode, ScreenGame};
use crate::{
    coach::Hint,
    play::{
        Autoplay, History,
        wording::{capitalized, count},
    },
    settings::Action,
    tui::{
        screens::Context,
        widgets::{Button, Message, Tone},
    },
};

/// Slow enough to read each move.
const PACE: Duration = Duration::from_millis(1200);

pub struct ShorterWay<G: ScreenGame> {
    /// The player's game as far as the way parts from it, and then the way.
    pub history: History<G>,
    /// Each step, with the number of moves made before it.
    steps: Vec<(usize, Hint<G::Move>)>,
    /// When the next step is due, unless it is paused.
    due: Option<Instant>,
}

impl<G: ScreenGame> ShorterWay<G> {
    /// From the place that the game is undone to.
    pub fn new(mut history: History<G>, way: &[Hint<G::Move>], now: Instant) -> Self {
        let parting = history.made().len();
        let mut steps = Vec::new();
        for hint in way {
            steps.push((history.made().len(), hint.clone()));
            history.play(&[hint.mv], Autoplay::On).expect("the coach has replayed it");
        }
        history.go_to(parting);
        Self { history, steps, due: Some(now + PACE / 2) }
    }

    pub fn next_step(&self) -> Option<&Hint<G::Move>> {
        let made = self.history.made().len();
        self.steps.iter().find(|(before, _)| *before == made).map(|(_, hint)| hint)
    }

    pub fn next_frame(&self, now: Instant) -> Option<Duration> {
        self.due.map(|due| due.saturating_duration_since(now))
    }

    /// Makes the next step, and gives the positions that it goes through.
    fn step_forward(&mut self) -> Vec<G> {
        let made = self.history.made().len();
        let end = self.history.after_next_step().unwrap_or(made);
        self.history.go_to(end);
        self.due.take_if(|_| self.history.position().is_won());
        (made..=end).map(|place| self.history.position_at(place)).collect()
    }

    fn step_back(&mut self) {
        let parting = self.steps[0].0;
        self.history.go_to(self.history.before_last_step().unwrap_or(0).max(parting));
    }

    pub fn buttons(&self) -> Vec<Button> {
        vec![
            Button::Does(Action::Cancel, "back to your game"),
            Button::Tells("{left} {right}", "step"),
            Button::Does(Action::Select, if self.due.is_some() { "pause" } else { "go on" }),
        ]
    }

    /// `own` is how many moves the player took.
    pub fn message(&self, own: usize) -> Message {
        let position = self.history.position();
        Tone::Good.says(match self.next_step() {
            Some(Hint { mv, reason }) => {
                format!("{} - {}", capitalized(&position.describe(*mv)), reason.text)
            }
            None => format!("Won in {}, against your {own}.", count(self.history.length(), "move")),
        })
    }
}

impl<G: ScreenGame> GameScreen<G> {
    fn shorter_way(&mut self) -> Option<&mut ShorterWay<G>> {
        match &mut self.mode {
            Mode::Reviewing(review) => review.shorter_way.as_mut(),
            _ => None,
        }
    }

    pub(in crate::tui::screens::game) fn run_shorter_way(&mut self, context: &Context) {
        let Some(way) = self.shorter_way() else { return };
        if way.due.is_some_and(|due| due <= context.now) {
            way.due = Some(context.now + PACE);
            let positions = way.step_forward();
            self.show_step(&positions, context);
        }
    }

    fn show_step(&mut self, positions: &[G], context: &Context) {
        self.stop_animation();
        self.glide_on(positions, Duration::ZERO, context);
    }

    /// Says whether the action was one of the way's. Any other but help goes back to the review.
    pub(super) fn steer_shorter_way(&mut self, action: Action, context: &Context) -> bool {
        let Some(way) = self.shorter_way() else { return false };
        match action {
            Action::Select | Action::Watch => {
                way.due = if way.due.is_some() { None } else { Some(context.now) };
            }
            Action::Right | Action::Redo => {
                way.due = None;
                let positions = way.step_forward();
                self.show_step(&positions, context);
            }
            Action::Left | Action::Undo => {
                way.due = None;
                way.step_back();
            }
            Action::Help => return false,
            _ => {
                if let Mode::Reviewing(review) = &mut self.mode {
                    review.shorter_way = None;
                }
                return action == Action::Cancel;
            }
        }
        true
    }
}
