//! Showing a way to win from a place in a review. It is played on a copy, so the game stands.

use std::time::{Duration, Instant};

use super::Review;
use crate::{
    active::ActiveGame,
    background::{Task, Wait},
    play::{
        Autoplay, Hint, History, Position,
        wording::{capitalized, count},
    },
    settings::Action,
    tui::{
        screens::{Context, game::playback::Playback},
        widgets::{Button, Message, Tone},
    },
};

/// Time to see where it starts.
const BEFORE_THE_FIRST_MOVE: Duration = Duration::from_millis(600);

pub struct Way {
    /// The player's game as far as the way parts from it, and then the way.
    pub history: History,
    /// Each step, with the number of moves made before it.
    steps: Vec<(usize, Hint)>,
    pub playback: Playback,
}

impl Way {
    /// From the place that the game is undone to.
    fn new(mut history: History, hints: Vec<Hint>, now: Instant) -> Self {
        let parting = history.made().len();
        let mut steps = Vec::new();
        for hint in hints {
            let before = history.made().len();
            history.play(&[hint.mv], Autoplay::On).expect("the coach has replayed it");
            steps.push((before, hint));
        }
        history.go_to(parting);
        Self { history, steps, playback: Playback::slow(now + BEFORE_THE_FIRST_MOVE) }
    }

    pub fn next_step(&self) -> Option<&Hint> {
        let made = self.history.made().len();
        self.steps.iter().find(|(before, _)| *before == made).map(|(_, hint)| hint)
    }

    /// Makes the next step, and gives the positions that it goes through.
    fn step_forward(&mut self) -> Vec<Position> {
        let made = self.history.made().len();
        let end = self.history.after_next_step().unwrap_or(made);
        self.history.go_to(end);
        if self.history.position().is_won() {
            self.playback.pause();
        }
        self.history.positions(made, end)
    }

    fn step_back(&mut self) {
        let parting = self.steps[0].0;
        self.history.go_to(self.history.before_last_step().unwrap_or(0).max(parting));
    }

    /// If the action is one of the way's, gives any positions that it goes forward through.
    pub fn steer(&mut self, action: Action, now: Instant) -> Option<Vec<Position>> {
        match action {
            Action::Right | Action::Redo => {
                self.playback.pause();
                Some(self.step_forward())
            }
            Action::Left | Action::Undo => {
                self.playback.pause();
                self.step_back();
                Some(Vec::new())
            }
            _ => self.playback.steer(action, now).then(Vec::new),
        }
    }

    pub fn buttons(&self) -> Vec<Button> {
        self.playback.buttons(self.next_step().is_some(), "back")
    }

    /// `own_win` is how many moves the player took, if they won.
    pub fn message(&self, own_win: Option<usize>) -> Message {
        let Some(Hint { mv, reason }) = self.next_step() else {
            let moves = count(self.history.length(), "move");
            let against = own_win.map(|own| format!(", against your {own}")).unwrap_or_default();
            return Tone::Good.says(format!("Won in {moves}{against}."));
        };
        let mv = capitalized(&self.history.position().describe(*mv));
        Tone::Good.says(format!("{mv} - {}", reason.text))
    }
}

impl Review {
    fn show_way(&mut self, hints: Vec<Hint>, now: Instant) {
        self.way = Some(Way::new(self.own.clone(), hints, now));
    }

    pub(super) fn drop_way(&mut self) {
        self.way = None;
        self.search_for_way = None;
    }

    /// The shorter way that is named at this place, or else any win from it.
    pub(super) fn ask_for_way(&mut self, game: &mut ActiveGame, now: Instant) {
        game.take_demo();
        match self.shorter_way() {
            Some(hints) => self.show_way(hints.to_vec(), now),
            None => {
                self.search_for_way = Some(game.seek_win_from(self.own.made().len(), Autoplay::On))
            }
        }
    }

    /// Gives the positions that the way goes through, if a step of it is due.
    pub fn run_way(&mut self, context: &mut Context) -> Option<Vec<Position>> {
        match Task::take(&mut self.search_for_way, Wait::No) {
            Some(Ok(line)) => self.show_way(line.into_hints(), context.now),
            Some(Err(why)) => context.say(Tone::Bad, format!("Nothing to watch: {why}.")),
            None => {}
        }
        let way = self.way.as_mut()?;
        way.playback.take_turn(context.now).then(|| way.step_forward())
    }
}
