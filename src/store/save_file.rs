use std::sync::{
    Arc, Mutex, PoisonError,
    atomic::{AtomicUsize, Ordering},
};

use super::{
    Store,
    save_folder::{SaveFolder, SaveLock},
    writer::{Job, Writer},
};
use crate::{
    files::{Record, RecordChange, Recordable},
    play::{Outcome, SaveName, Session},
};

/// What only the writing thread touches.
struct Contents {
    record: Record,
    /// A new save is locked by its first write. Where no lock can be had, it is still written.
    lock: Option<SaveLock>,
}

/// A save that this window has open. Its lock lasts until the last write to it is done.
#[derive(Clone)]
pub struct SaveFile {
    name: SaveName,
    folder: SaveFolder,
    writer: Writer,
    contents: Arc<Mutex<Contents>>,
    /// How many changes the writing thread has yet to take in.
    backlog: Arc<AtomicUsize>,
}

impl SaveFile {
    pub(super) fn new<G: Recordable>(
        name: SaveName,
        lock: Option<SaveLock>,
        session: &Session<G>,
        store: &Store,
    ) -> Self {
        let folder = store.folder(session.kind());
        let writer = store.writer.clone();
        let contents = Contents { record: Record::of(session), lock };
        Self { name, folder, writer, contents: Arc::new(contents.into()), backlog: Arc::default() }
    }

    pub const fn name(&self) -> SaveName {
        self.name
    }

    /// Only the moves that are new are worked out here, so a long game costs a key no more.
    pub fn write<G: Recordable>(&self, session: &mut Session<G>) {
        let unchanged = session.take_unchanged();
        let change = RecordChange::of(session, unchanged);
        let file = self.clone();
        self.backlog.fetch_add(1, Ordering::Relaxed);
        self.writer.write(move || {
            let mut contents = file.contents.lock().unwrap_or_else(PoisonError::into_inner);
            contents.record.apply(change);
            // A burst of moves is written once.
            if file.backlog.fetch_sub(1, Ordering::Relaxed) > 1 {
                return Ok(());
            }
            if contents.lock.is_none() {
                contents.lock = file.folder.lock(file.name)?;
            }
            file.folder.write(file.name, &contents.record.to_string())
        });
    }

    pub fn mark_played_last(&self) {
        let file = self.clone();
        self.writer.write(move || file.folder.mark_played_last(file.name));
    }

    /// Moves it to the past, or deletes it if it was never played. A game that is over stays
    /// until its result is in the log, as the save may be all there is to show for it.
    pub fn put_away<G: Recordable>(self, session: &Session<G>) {
        let writer = self.writer.clone();
        let remove = if session.is_begun() { SaveFolder::move_to_past } else { SaveFolder::delete };
        // The closure takes the whole file, so that its lock lasts until this is done.
        let put_away = Box::new(move || remove(&self.folder, self.name()));
        writer.add(match session.score().outcome {
            Outcome::Unfinished => Job::Write(put_away),
            Outcome::Won | Outcome::Lost => Job::OnceLogged(put_away),
        });
    }
}
