use std::{ops::Deref, sync::Arc, time::Duration};

use jiff::Timestamp;

use super::{Claim, Store, scribe::Job};
use crate::{
    files::{Recordable, write_record},
    play::{GameResult, Help, Outcome, Session},
};

/// A game that this window has open. Every change to it is saved, and its result logged.
pub struct Kept<G: Recordable> {
    session: Session<G>,
    store: Store,
    /// Shared with the jobs that write, so that the lock outlasts the last of them.
    claim: Arc<Claim>,
    /// How the game stood when it was last looked at for the log.
    outcome: Outcome,
    /// A copy has no file until it differs from its original, and none once it is put away.
    has_file: bool,
}

impl<G: Recordable> Kept<G> {
    pub(super) fn copy(store: Store, claim: Claim, session: Session<G>) -> Self {
        Self {
            outcome: session.score().outcome,
            session,
            store,
            claim: Arc::new(claim),
            has_file: false,
        }
    }

    pub(super) fn reopened(store: Store, claim: Claim, session: Session<G>) -> Self {
        let mut kept = Self::copy(store, claim, session);
        kept.save();
        kept
    }

    /// A loaded game may be over already, and this machine's log has yet to hear of it.
    pub(super) fn new(store: Store, claim: Claim, session: Session<G>) -> Self {
        let mut kept = Self::copy(store, claim, session);
        kept.outcome = Outcome::Unfinished;
        kept.change(|_| ());
        kept
    }

    /// Does something to the game, and has it saved.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Session<G>) -> T) -> T {
        let answer = change(&mut self.session);
        let outcome = self.session.score().outcome;
        if std::mem::replace(&mut self.outcome, outcome) != outcome
            && outcome != Outcome::Unfinished
        {
            self.log();
        }
        self.save();
        answer
    }

    /// Marks the game as helped, unless it is already won.
    pub fn take_help(&mut self, help: Help) {
        if !self.position().is_won() && !self.help().has(help) {
            self.change(|game| game.take_help(help));
        }
    }

    /// The time is saved with the next change, or when the game is closed.
    pub fn pass_time(&mut self, time: Duration) {
        self.session.pass_time(time);
    }

    /// Puts this game away, where the history can find it, and carries on with another.
    pub fn replace(&mut self, session: Session<G>) {
        if self.has_file {
            self.save();
        }
        let next = self.store.keep(session);
        let old = std::mem::replace(self, next);
        if old.has_file {
            old.put_away();
        }
    }

    pub(super) fn put_away(mut self) {
        let (shelf, claim, was_played) =
            (self.store.shelf(self.kind()), self.claim.clone(), self.is_begun());
        if was_played && self.outcome == Outcome::Unfinished {
            self.log();
        }
        self.has_file = false;
        self.store.scribe.add(Job::PutAway(Box::new(move || shelf.put_away(&claim, was_played))));
    }

    fn log(&self) {
        if self.is_begun() {
            let result =
                GameResult { when: Timestamp::now(), name: self.claim.name, score: self.score() };
            self.store.scribe.add(Job::Log(result));
        }
    }

    fn save(&mut self) {
        let (shelf, claim, session) =
            (self.store.shelf(self.kind()), self.claim.clone(), self.session.clone());
        let write = move || shelf.write(&claim, &write_record(&session));
        self.store.scribe.add(Job::Save(self.claim.name, Box::new(write)));
        self.has_file = true;
    }
}

impl<G: Recordable> Deref for Kept<G> {
    type Target = Session<G>;

    fn deref(&self) -> &Session<G> {
        &self.session
    }
}

impl<G: Recordable> Drop for Kept<G> {
    fn drop(&mut self) {
        if self.has_file {
            self.save();
            self.store.flush();
        }
    }
}
