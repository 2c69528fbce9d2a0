use std::{
    sync::{
        Arc, Mutex,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, Sender},
    },
    time::Duration,
};

use cardroom_table::CardSet;

use super::{
    Effect, Store,
    save_folder::{SaveFolder, SaveLock},
};
use crate::{
    background,
    files::{Order, Record, RecordChange, SeenCards},
    play::{Help, Kind, Outcome, SaveName, Session},
};

/// What only the writing thread touches.
struct Contents {
    record: Record,
    /// Those that the record has yet to take in.
    changes: Receiver<RecordChange>,
    /// A new save is locked by its first write. Where no lock can be had, it is still written.
    lock: Option<SaveLock>,
    /// The hidden cards that this copy has turned up, and those that the others have been told of.
    turned_up: CardSet,
    shared: CardSet,
}

/// A save that this window has open. Its lock lasts until the last write to it is done.
#[derive(Clone)]
pub struct SaveFile {
    name: SaveName,
    kind: Kind,
    store: Store,
    contents: Arc<Mutex<Contents>>,
    changes: Sender<RecordChange>,
    has_peeked: Arc<AtomicBool>,
}

impl SaveFile {
    pub(super) fn new(
        name: SaveName,
        lock: Option<SaveLock>,
        session: &Session,
        store: &Store,
    ) -> Self {
        let (sender, changes) = mpsc::channel();
        let contents = Contents {
            record: Record::of(session),
            changes,
            lock,
            turned_up: session.seen_cards(),
            shared: CardSet::NONE,
        };
        Self {
            name,
            kind: session.kind(),
            store: store.clone(),
            contents: Arc::new(contents.into()),
            changes: sender,
            has_peeked: Arc::default(),
        }
    }

    pub const fn name(&self) -> SaveName {
        self.name
    }

    fn folder(&self) -> SaveFolder {
        self.store.folder(self.kind)
    }

    /// Notes the hidden cards that show by now. It is a peek if another copy got to a new one first.
    pub fn turn_up(&self, cards: CardSet) {
        let file = self.clone();
        self.store.writer.in_turn(move || {
            let mut contents = background::lock(&file.contents);
            let new = cards.without(contents.turned_up);
            contents.turned_up = contents.turned_up.and(new);
            let seen = file.store.file_of_seen_cards(file.kind, file.name.id);
            if new.is_any()
                && seen.read().is_ok_and(|SeenCards(seen)| seen.overlaps(new))
                && !file.has_peeked.swap(true, Ordering::Relaxed)
            {
                file.store.note("Another copy of this game has shown that card, so it is a peek.");
            }
        });
    }

    /// Whether [`Self::turn_up`] has found a peek so far.
    pub fn has_peeked(&self) -> bool {
        self.has_peeked.load(Ordering::Relaxed)
    }

    /// Only the moves that are new are worked out here, so a long game costs a key no more.
    pub fn write(&self, session: &mut Session) {
        let unchanged = session.take_unchanged();
        self.changes.send(RecordChange::of(session, unchanged)).expect("it holds the other end");
        self.write_later(None);
    }

    /// Changes only the clock.
    pub fn write_time(&self, time: Duration) {
        self.write_later(Some(time));
    }

    fn write_later(&self, time: Option<Duration>) {
        let file = self.clone();
        let path = self.folder().current_path(self.name);
        self.store.writer.write(path, Effect::Replaces, move || file.write_now(time));
    }

    fn write_now(&self, time: Option<Duration>) -> anyhow::Result<()> {
        let Contents { record, changes, lock, turned_up, shared } =
            &mut *background::lock(&self.contents);
        for change in changes.try_iter() {
            record.apply(change);
        }
        if let Some(time) = time {
            record.set_time(time);
        }
        if self.has_peeked() {
            record.add_help(Help::Peek);
        }
        if lock.is_none() {
            *lock = self.folder().lock(self.name)?;
        }
        self.folder().write(self.name, &record.to_string())?;
        // This comes second, or a crash between the two would leave the game behind itself.
        if shared != turned_up {
            let seen = self.store.file_of_seen_cards(self.kind, self.name.id);
            seen.change_now(|SeenCards(seen)| *seen = seen.and(*turned_up))?;
            *shared = *turned_up;
        }
        Ok(())
    }

    pub fn mark_played_last(&self) {
        let (folder, name) = (self.folder(), self.name);
        self.store.file_of_order(self.kind).change(Effect::Replaces, move |order| {
            if order.0.first() != Some(&name) {
                let others = folder.current(order).into_iter().filter(|&other| other != name);
                *order = Order([name].into_iter().chain(others).collect());
            }
        });
    }

    /// Moves it to the past, or deletes it if it was never played.
    pub fn put_away(self, session: &Session) {
        let remove = if session.is_begun() { SaveFolder::move_to_past } else { SaveFolder::delete };
        let effect = match session.score().outcome {
            Outcome::Unfinished => Effect::Amends,
            Outcome::Won | Outcome::Lost => Effect::Retires,
        };
        let (writer, path) = (self.store.writer.clone(), self.folder().current_path(self.name));
        // The closure takes the whole file, so that its lock lasts until this is done.
        writer.write(path, effect, move || Ok(remove(&self.folder(), self.name())?));
    }
}
