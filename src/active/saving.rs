//! Every change to the game in hand is saved, and every ending logged.

use std::mem;

use jiff::{Timestamp, tz::TimeZone};

use super::{ActiveGame, Playable};
use crate::{
    play::{GameResult, Outcome, Pick, Yardstick},
    store::SaveFile,
};

pub(super) struct Save {
    pub file: SaveFile,
    /// How the game stood when it was last looked at for the log.
    outcome: Outcome,
    /// A copy is not written until it differs from its original.
    is_written: bool,
}

impl Save {
    pub const fn new(file: SaveFile, outcome: Outcome) -> Self {
        Self { file, outcome, is_written: false }
    }
}

impl<G: Playable> ActiveGame<G> {
    /// Saves what the player has just done, which makes this the game played last.
    pub(super) fn save_change(&mut self) {
        let Some(save) = &mut self.save else { return self.save_puzzle() };
        let outcome = self.session.score().outcome;
        if mem::replace(&mut save.outcome, outcome) != outcome && outcome != Outcome::Unfinished {
            self.log(Timestamp::now()).into_iter().for_each(|ending| self.measure(ending));
        }
        self.share_help();
        let Some(save) = &mut self.save else { return };
        save.is_written = true;
        save.file.mark_played_last();
        save.file.write(&mut self.session);
    }

    /// Saves what changes without the player, such as the clock.
    pub(super) fn save_quietly(&mut self) {
        if let Some(save) = self.save.as_ref().filter(|save| save.is_written) {
            save.file.write(&mut self.session);
        }
    }

    pub(super) fn is_written(&self) -> bool {
        self.save.as_ref().is_some_and(|save| save.is_written)
    }

    /// Leaves the game for good, where the history can find it.
    pub(super) fn leave(&mut self) {
        if self.is_written() {
            self.save_quietly();
            self.put_away(Timestamp::now());
        }
    }

    /// `when` is when it was last played.
    pub(super) fn put_away(&mut self, when: Timestamp) {
        self.log(when);
        self.share_help();
        if let Some(save) = self.save.take() {
            save.file.put_away(&self.session);
        }
    }

    /// How the game stands, unless it is one that is not logged.
    pub(super) fn result(&mut self, when: Timestamp) -> Option<GameResult> {
        let yardstick = self.known_par().map(|par| Yardstick::Par(par.moves));
        let save = self.save.as_ref().filter(|_| self.session.is_begun())?;
        let score = self.session.score();
        let day = score.daily().map(|_| when.to_zoned(TimeZone::system()).date());
        Some(GameResult { day, yardstick, ..GameResult::new(when, save.file.name(), score) })
    }

    /// The result is logged at once, so that the log keeps the order of play. If the deal is then
    /// proved impossible, it is logged again to say so.
    fn log(&mut self, when: Timestamp) -> Option<GameResult> {
        let result @ GameResult { score, .. } = self.result(when)?;
        let store = self.services.store.clone();
        store.log(result);

        if !score.is_won() {
            self.look_for_a_mistake();
        }
        // Only these can be impossible and still matter to a streak.
        if !score.is_won() && score.is_regular() && score.pick == Some(Pick::Any) {
            let start = self.session.history().start().clone();
            self.services.scheduler.judge(move |cancel| {
                if start.is_proved_lost(cancel) {
                    store.log(GameResult { is_impossible: true, ..result });
                }
            });
        }
        Some(result)
    }
}

impl<G: Playable> Drop for ActiveGame<G> {
    fn drop(&mut self) {
        self.keep_par();
        self.save_quietly();
    }
}
