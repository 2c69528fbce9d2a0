//! The time that a player takes over a line is added when the line comes. A signal may come first.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Instant,
};

use crate::active::RunningClock;

/// The clock of the game that is waiting for a line, and since when. Clones share it.
#[derive(Clone, Default)]
pub struct Stopwatch(Arc<Mutex<Option<(RunningClock, Instant)>>>);

impl Stopwatch {
    fn running(&self) -> MutexGuard<'_, Option<(RunningClock, Instant)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn start(&self, clock: Option<RunningClock>, since: Instant) {
        *self.running() = clock.map(|clock| (clock, since));
    }

    pub(super) fn stop(&self) {
        *self.running() = None;
    }

    /// Has the game saved with the time so far.
    pub fn save(&self) {
        if let Some((clock, since)) = &*self.running() {
            clock.save_after(since.elapsed());
        }
    }
}
