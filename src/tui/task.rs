use std::{
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use cardroom_solver::Cancel;

/// How soon to look again for the answer of a task that is running.
pub const POLL: Duration = Duration::from_millis(5);

/// Work on another thread. Dropping it cancels the work, so a stale answer can never be shown.
pub struct Task<T> {
    answer: Receiver<T>,
    cancel: Cancel,
}

impl<T: Send + 'static> Task<T> {
    pub fn start(work: impl FnOnce(&Cancel) -> T + Send + 'static) -> Self {
        let ((sender, answer), cancel) = (mpsc::channel(), Cancel::default());
        let its_cancel = cancel.clone();
        thread::spawn(move || drop(sender.send(work(&its_cancel))));
        Self { answer, cancel }
    }

    /// Takes the answer, and empties the slot, if the task in it is done.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        let answer = slot.as_ref()?.answer.try_recv().ok()?;
        *slot = None;
        Some(answer)
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
