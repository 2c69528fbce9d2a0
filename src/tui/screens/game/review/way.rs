//! Showing a way to win from a place in a review. It is played on a copy, so the game stands.

use std::time::{Duration, Instant};

use super::{GameScreen, Mode, Review, ScreenGame};
use crate::{
    background::{Task, Wait},
    coach::Hint,
    play::{
        Autoplay, History,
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

pub struct Way<G: ScreenGame> {
    /// The player's game as far as the way parts from it, and then the way.
    pub history: History<G>,
    /// Each step, with the number of moves made before it.
    steps: Vec<(usize, Hint<G::Move>)>,
    pub playback: Playback,
}

impl<G: ScreenGame> Way<G> {
    /// From the place that the game is undone to.
    fn new(mut history: History<G>, hints: Vec<Hint<G::Move>>, now: Instant) -> Self {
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

    pub fn next_step(&self) -> Option<&Hint<G::Move>> {
        let made = self.history.made().len();
        self.steps.iter().find(|(before, _)| *before == made).map(|(_, hint)| hint)
    }

    /// Makes the next step, and gives the positions that it goes through.
    fn step_forward(&mut self) -> Vec<G> {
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

impl<G: ScreenGame> Review<G> {
    fn show_way(&mut self, hints: Vec<Hint<G::Move>>, now: Instant) {
        self.way = Some(Way::new(self.own.clone(), hints, now));
    }

    pub(super) fn drop_way(&mut self) {
        self.way = None;
        self.search_for_way = None;
    }
}

impl<G: ScreenGame> GameScreen<G> {
    fn way(&mut self) -> Option<&mut Way<G>> {
        match &mut self.mode {
            Mode::Reviewing(review) => review.way.as_mut(),
            _ => None,
        }
    }

    /// The shorter way that is named at this place, or else any win from it.
    pub(super) fn ask_for_way(&mut self, context: &Context) {
        let Mode::Reviewing(review) = &mut self.mode else { return };
        self.game.take_demo();
        match review.shorter_way() {
            Some(hints) => review.show_way(hints.to_vec(), context.now),
            None => {
                let search = self.game.seek_win_from(review.own.made().len(), Autoplay::On);
                review.search_for_way = Some(search);
            }
        }
    }

    pub(in crate::tui::screens::game) fn run_way(&mut self, context: &mut Context) {
        let Mode::Reviewing(review) = &mut self.mode else { return };
        match Task::take(&mut review.search_for_way, Wait::No) {
            Some(Ok(line)) => review.show_way(line.into_hints(), context.now),
            Some(Err(why)) => context.say(Tone::Bad, format!("Nothing to watch: {why}.")),
            None => {}
        }
        if let Some(way) = &mut review.way
            && way.playback.take_turn(context.now)
        {
            let positions = way.step_forward();
            self.show_step(&positions, context);
        }
    }

    fn show_step(&mut self, positions: &[G], context: &Context) {
        self.stop_animation();
        self.glide_on(positions, Duration::ZERO, context);
    }

    /// Says whether the action was one of the way's.
    pub(super) fn steer_way(&mut self, action: Action, context: &Context) -> bool {
        let Some(way) = self.way() else { return false };
        match action {
            Action::Right | Action::Redo => {
                way.playback.pause();
                let positions = way.step_forward();
                self.show_step(&positions, context);
            }
            Action::Left | Action::Undo => {
                way.playback.pause();
                way.step_back();
            }
            _ => return way.playback.steer(action, context.now),
        }
        true
    }
}
