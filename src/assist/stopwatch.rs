//! The time that a player takes over a line is added when the line comes. A signal may come first.

use std::{
    sync::{Arc, Mutex},
    time::Instant,
};

use crate::{active::RunningClock, background::lock};

/// The clock of the game that is waiting for a line, and since when. Clones share it.
#[derive(Clone, Default)]
pub struct Stopwatch(Arc<Mutex<Option<(RunningClock, Instant)>>>);

impl Stopwatch {
    pub(super) fn start(&self, clock: Option<RunningClock>, since: Instant) {
        *lock(&self.0) = clock.map(|clock| (clock, since));
    }

    pub(super) fn stop(&self) {
        *lock(&self.0) = None;
    }

    /// Has the game saved with the time so far.
    pub fn save(&self) {
        if let Some((clock, since)) = &*lock(&self.0) {
            clock.save_after(since.elapsed());
        }
    }
}
