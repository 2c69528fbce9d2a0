//! Every change to the game in hand is saved, and every ending logged.

use std::{mem, time::Duration};

use jiff::Timestamp;

use super::{ActiveGame, Activity, Services, Whose};
use crate::{
    play::{Baseline, GameResult, Outcome, Pick, SaveName, Session},
    store::SaveFile,
};

pub(super) struct Save {
    pub file: SaveFile,
    /// How the game stood when it was last looked at for the log.
    outcome: Outcome,
    /// A win that is undone and made again adds nothing to a streak.
    has_been_won: bool,
    /// A copy is not written until it differs from its original.
    is_written: bool,
}

impl Save {
    pub const fn new(file: SaveFile, outcome: Outcome, has_been_won: bool) -> Self {
        Self { file, outcome, has_been_won, is_written: false }
    }
}

/// A game's clock as it stood, for another thread to save if a signal ends the program.
pub struct RunningClock {
    file: SaveFile,
    time: Duration,
}

impl RunningClock {
    pub fn save_after(&self, passed: Duration) {
        self.file.write_time(self.time.saturating_add(passed));
    }
}

impl ActiveGame {
    /// It is good until the game next changes.
    pub fn running_clock(&self) -> Option<RunningClock> {
        let is_running = self.is_written() && self.session.is_clock_running();
        let save = self.activity.save().filter(|_| is_running)?;
        Some(RunningClock { file: save.file.clone(), time: self.session.time() })
    }

    /// Saves what the player has just done, which makes this the game played last.
    pub(super) fn save_change(&mut self) {
        self.share_help();
        let Some(save) = self.activity.save_mut() else { return self.save_puzzle() };
        let outcome = self.session.score().outcome;
        if mem::replace(&mut save.outcome, outcome) != outcome && outcome != Outcome::Unfinished {
            let now = Timestamp::now();
            if !save.has_been_won {
                save.has_been_won = outcome == Outcome::Won;
                self.log_games_left(now);
            }
            if let Some(ending) = self.log(now) {
                self.measure(ending);
            }
        }
        let Some(save) = self.activity.save_mut() else { return };
        save.is_written = true;
        save.file.mark_played_last();
        save.file.write(&mut self.session);
    }

    /// Saves what changes without the player, such as the clock.
    pub(super) fn save_quietly(&mut self) {
        if let Some(save) = self.activity.save().filter(|save| save.is_written) {
            save.file.write(&mut self.session);
        }
    }

    pub(super) fn name(&self) -> Option<SaveName> {
        self.activity.save().map(|save| save.file.name())
    }

    pub(super) fn is_written(&self) -> bool {
        self.activity.save().is_some_and(|save| save.is_written)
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
        self.share_help();
        self.log(when);
        if let Activity::Game(save) =
            mem::replace(&mut self.activity, Activity::Looking(Whose::Own))
        {
            save.file.put_away(&self.session);
        }
    }

    /// How the game stands, unless it is one that is not logged.
    pub(super) fn result(&mut self, when: Timestamp) -> Option<GameResult> {
        let baseline = self.known_par().map(|par| Baseline::Par(par.moves));
        let save = self.activity.save().filter(|_| self.session.is_begun())?;
        let score = self.session.score();
        let day = score.daily().map(|_| (self.services.today)().zone.to_datetime(when).date());
        Some(GameResult { day, baseline, ..GameResult::new(when, save.file.name(), score) })
    }

    /// The result is logged at once, so that the log keeps the order of play.
    fn log(&mut self, when: Timestamp) -> Option<GameResult> {
        let result = self.result(when)?;
        self.services.store.log(result, self.deal, self.activity.save()?.file.clone());
        if !result.score.is_won() {
            self.look_for_a_mistake();
            judge_deal(&self.session, result, &self.services);
        }
        Some(result)
    }

    /// A game that was left without being put away must end the streak before this win adds to it.
    fn log_games_left(&mut self, when: Timestamp) {
        let is_in_a_streak = |it: &GameResult| it.score.is_won() && it.score.is_regular();
        if let Some(win) = self.result(when).filter(is_in_a_streak) {
            let services = self.services.clone();
            let judge = move |game: &Session, left| judge_deal(game, left, &services);
            self.services.store.log_games_left_for(win, judge);
        }
    }
}

/// Logs a game that was not won again, if its deal is proved impossible.
fn judge_deal(game: &Session, result: GameResult, services: &Services) {
    // Only these can be impossible and still matter to a streak.
    if result.score.is_regular() && result.score.pick == Some(Pick::Any) {
        let start = game.history().start().clone();
        let store = services.store.clone();
        services.scheduler.judge(move |cancel| {
            if start.is_proved_lost(cancel) {
                store.log_finding(GameResult { is_impossible: true, ..result });
            }
        });
    }
}

impl Drop for ActiveGame {
    fn drop(&mut self) {
        self.keep_par();
        self.save_quietly();
    }
}
