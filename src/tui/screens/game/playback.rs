//! The pace of moves that are made for the player to watch.

use std::time::{Duration, Instant};

use crate::{settings::Action, tui::widgets::Button};

/// Milliseconds a move, at each speed.
const PACES: [u64; 5] = [1600, 1000, 600, 300, 150];

pub struct Playback {
    /// A place in [`PACES`].
    speed: usize,
    /// When the next move is due, unless it is paused.
    due: Option<Instant>,
}

impl Playback {
    pub const fn brisk(first_move: Instant) -> Self {
        Self { speed: 2, due: Some(first_move) }
    }

    /// Slow enough to read what each move is for.
    pub const fn slow(first_move: Instant) -> Self {
        Self { speed: 1, due: Some(first_move) }
    }

    pub fn next_frame(&self, now: Instant) -> Option<Duration> {
        self.due.map(|due| due.saturating_duration_since(now))
    }

    /// Says whether a move is due, and if so starts the wait for the one after.
    pub fn take_turn(&mut self, now: Instant) -> bool {
        let is_due = self.due.is_some_and(|due| due <= now);
        if is_due {
            self.due = Some(now + Duration::from_millis(PACES[self.speed]));
        }
        is_due
    }

    pub const fn pause(&mut self) {
        self.due = None;
    }

    pub const fn is_paused(&self) -> bool {
        self.due.is_none()
    }

    /// Says whether the action was one that pauses, goes on or sets the speed.
    pub fn steer(&mut self, action: Action, now: Instant) -> bool {
        match action {
            Action::Select | Action::Watch => self.due = self.is_paused().then_some(now),
            Action::Up | Action::Longer => self.speed = (self.speed + 1).min(PACES.len() - 1),
            Action::Down | Action::Shorter => self.speed = self.speed.saturating_sub(1),
            _ => return false,
        }
        true
    }

    /// `leave` is what the key that stops it says.
    pub fn buttons(&self, has_moves_left: bool, leave: &'static str) -> Vec<Button> {
        let label = if self.is_paused() { "go on" } else { "pause" };
        vec![
            Button::when(has_moves_left, Action::Select, label),
            Button::Does(Action::Cancel, leave),
            Button::Tells("{left} {right}", "step"),
            Button::Tells("{up} {down}", "speed"),
        ]
    }

    pub fn state(&self) -> String {
        if self.is_paused() {
            "Paused".to_owned()
        } else {
            format!("Watching at speed {}", self.speed + 1)
        }
    }
}
