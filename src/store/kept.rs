use std::{ops::Deref, sync::Arc, time::Duration};

use cardroom_solver::Cancel;
use jiff::{Timestamp, tz::TimeZone};

use super::{Choice, Chosen, Claim, Storable, Store, scribe::Job};
use crate::{
    files::{journal, write_record},
    play::{GameResult, Help, Origin, Outcome, Pick, SaveName, Session},
};

/// A game of more moves than this is saved by adding to a journal, not written whole each time.
const LONG: usize = 400;

/// A game that this window has open. Every change to it is saved, and its result logged.
pub struct Kept<G: Storable> {
    session: Session<G>,
    store: Store,
    /// Shared with the jobs that write, so that the lock outlasts the last of them.
    claim: Arc<Claim>,
    /// How the game stood when it was last looked at for the log.
    outcome: Outcome,
    /// A copy has no file until it differs from its original, and none once it is put away.
    has_file: bool,
    /// Whether it is the deal that the player has got to, going through them in order.
    is_in_series: bool,
    /// A game for practice is never saved, and never counts.
    is_practice: bool,
}

impl<G: Storable> Kept<G> {
    pub(super) fn copy(store: Store, claim: Claim, session: Session<G>) -> Self {
        Self {
            outcome: session.score().outcome,
            session,
            store,
            claim: Arc::new(claim),
            has_file: false,
            is_in_series: false,
            is_practice: false,
        }
    }

    pub(super) fn practice(store: Store, claim: Claim, session: Session<G>) -> Self {
        let mut kept = Self::copy(store, claim, session);
        kept.is_practice = true;
        kept
    }

    pub(super) fn reopened(store: Store, claim: Claim, session: Session<G>) -> Self {
        let place = store.place_in_series(session.kind(), session.table_id());
        let mut kept = Self::copy(store, claim, session);
        kept.is_in_series =
            place.is_some_and(|place| *kept.origin() == Origin::Deal(place, Pick::Any));
        kept.save_change();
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
        if self.is_practice {
            return answer;
        }
        let outcome = self.session.score().outcome;
        if std::mem::replace(&mut self.outcome, outcome) != outcome
            && outcome != Outcome::Unfinished
        {
            self.log(Timestamp::now());
        }
        self.save_change();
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

    pub const fn store(&self) -> &Store {
        &self.store
    }

    pub fn name(&self) -> SaveName {
        self.claim.name
    }

    pub const fn is_practice(&self) -> bool {
        self.is_practice
    }

    pub const fn is_in_series(&self) -> bool {
        self.is_in_series
    }

    /// Makes this the deal that the player has got to on its table.
    pub(super) fn join_series(&mut self) {
        let Some(number) = self.origin().number() else { return };
        let (shelf, table) = (self.store.shelf(self.kind()), self.table_id());
        self.store
            .scribe
            .add(Job::Write(Box::new(move || shelf.set_place_in_series(table, number))));
        self.is_in_series = true;
    }

    /// Carries on with another game. This one is put away, unless it is in progress and the other
    /// is a saved one.
    pub fn switch_to(&mut self, Choice { game, is_in_series }: Choice<G>) {
        match game {
            Chosen::New(session) => self.give_way_to(|store| store.keep(session)),
            Chosen::Saved(name, _) if name == self.name() => {}
            Chosen::Saved(name, session) if self.is_in_progress() => {
                *self = self.store.open(name, session)
            }
            Chosen::Saved(name, session) => self.give_way_to(|store| store.open(name, session)),
        }
        if is_in_series {
            self.join_series();
        }
    }

    /// The same cards again, as a new game.
    pub fn restart(&mut self) {
        if self.is_practice {
            return self.session = Session::new(self.start());
        }
        self.switch_to(Choice { is_in_series: self.is_in_series, ..Choice::from(self.start()) });
    }

    /// Puts this game away, where the history can find it, and carries on with another.
    fn give_way_to(&mut self, open: impl FnOnce(&Store) -> Self) {
        if self.has_file {
            self.save();
        }
        let next = open(&self.store);
        let old = std::mem::replace(self, next);
        if old.has_file {
            old.put_away(Timestamp::now());
        }
    }

    /// A game that is over stays current until its result is in the log, as that may be all there
    /// is to show for it. `when` is when it was last played.
    pub(super) fn put_away(mut self, when: Timestamp) {
        let (shelf, claim, was_played) =
            (self.store.shelf(self.kind()), self.claim.clone(), self.is_begun());
        self.log(when);
        if self.history().length() > LONG {
            self.save();
        }
        self.has_file = false;
        let job = if self.outcome == Outcome::Unfinished { Job::Write } else { Job::OnceLogged };
        self.store.scribe.add(job(Box::new(move || shelf.put_away(&claim, was_played))));
    }

    fn log(&self, when: Timestamp) {
        if !self.is_begun() {
            return;
        }
        let (score, start) = (self.score(), self.history().start().clone());
        let result = GameResult {
            day: score.daily().map(|_| when.to_zoned(TimeZone::system()).date()),
            ..GameResult::new(when, self.claim.name, score)
        };
        // Only these can be impossible and still matter to a streak.
        let is_in_doubt = !score.is_won() && score.is_standard() && score.pick == Some(Pick::Any);
        self.store.scribe.add(Job::Log(Box::new(move || GameResult {
            is_impossible: is_in_doubt && start.is_proved_lost(&Cancel::default()),
            ..result
        })));
    }

    /// Saves what the player has just done, which makes this the game played last.
    fn save_change(&mut self) {
        let (shelf, claim, unchanged) =
            (self.store.shelf(self.kind()), self.claim.clone(), self.session.take_unchanged());
        if self.history().length() > LONG && claim.has_journal() {
            let change = journal::write_change(&self.session, unchanged);
            let write = move || {
                shelf
                    .add_to_journal(&claim, &change)
                    .and_then(|()| shelf.mark_played_last(claim.name))
            };
            self.store.scribe.add(Job::Write(Box::new(write)));
        } else {
            self.store.scribe.add(Job::Write(Box::new(move || shelf.mark_played_last(claim.name))));
            self.save();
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

impl<G: Storable> Deref for Kept<G> {
    type Target = Session<G>;

    fn deref(&self) -> &Session<G> {
        &self.session
    }
}

impl<G: Storable> Drop for Kept<G> {
    fn drop(&mut self) {
        if self.has_file {
            self.save();
            self.store.flush();
        }
    }
}
