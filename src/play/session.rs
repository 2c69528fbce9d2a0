use std::time::Duration;

use cardroom_cards::{Card, Status};

use super::{Autoplay, History, Origin, Patience, Start, wording};

/// One game, from its deal on.
#[derive(Clone, Debug, PartialEq)]
pub struct Session<G: Patience> {
    origin: Origin,
    history: History<G>,
    time: Duration,
}

impl<G: Patience> Session<G> {
    pub fn new(start: Start<G>) -> Self {
        Self { origin: start.origin, history: History::new(start.position), time: Duration::ZERO }
    }

    pub fn start(&self) -> Start<G> {
        Start { origin: self.origin.clone(), position: self.history.start().clone() }
    }

    pub const fn history(&self) -> &History<G> {
        &self.history
    }

    pub const fn position(&self) -> &G {
        self.history.position()
    }

    /// The deal and any unusual table, such as `deal 617, 2 opens`.
    pub fn title(&self) -> String {
        match G::describe_table(self.position().table()) {
            Some(table) => format!("{}, {table}", self.origin),
            None => self.origin.to_string(),
        }
    }

    /// Autoplayed cards count too, so that the setting does not change a game's length.
    pub fn move_count(&self) -> usize {
        self.history.made().len()
    }

    pub const fn time(&self) -> Duration {
        self.time
    }

    /// Whether any move was made, even one since undone.
    pub fn is_begun(&self) -> bool {
        self.move_count() > 0 || !self.history.undone().is_empty()
    }

    pub fn is_in_progress(&self) -> bool {
        self.is_begun() && self.position().status() == Status::Playing
    }

    /// The clock runs from the first move to the last.
    pub fn pass_time(&mut self, time: Duration) {
        if self.is_in_progress() {
            self.time = self.time.saturating_add(time);
        }
    }

    pub fn play(&mut self, moves: &[G::Move], autoplay: Autoplay) -> Result<(), G::IllegalMove> {
        self.history.play(moves, autoplay)
    }

    /// Takes back the last step, and says what it was.
    pub fn undo(&mut self) -> Option<String> {
        let undone = self.last_step()?;
        self.history.go_to(self.history.before_last_step()?);
        Some(undone)
    }

    /// Makes the next undone step again, and says what it was.
    pub fn redo(&mut self) -> Option<String> {
        self.history.go_to(self.history.after_next_step()?);
        self.last_step()
    }

    /// The cards that the player moved in the last step.
    pub fn last_moved(&self) -> Vec<Card> {
        let Some(step) = self.history.before_last_step() else { return Vec::new() };
        self.history.position_at(step).cards_moved(self.history.made()[step].mv)
    }

    /// The last step in words, such as `8♠ onto 9♥, then A♣ and 2♣ home`.
    pub fn last_step(&self) -> Option<String> {
        let range = self.history.before_last_step()?..self.move_count();
        let told = self.history.map_moves(range, |before, played| {
            (before.describe(played.mv), before.cards_moved(played.mv))
        });
        let ((first, _), rest) = told.split_first()?;
        let home = match rest.len() {
            0 => return Some(first.clone()),
            1..=4 => wording::list(rest.iter().flat_map(|(_, cards)| cards)),
            many => wording::count(many, "card"),
        };
        Some(format!("{first}, then {home} home"))
    }
}
