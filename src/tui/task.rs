use std::{
    sync::mpsc::{self, Receiver},
    thread,
};

use cardroom_solver::Cancel;

use super::event::Bell;
use crate::sitting::Search;

/// Work on another thread. Dropping it cancels the work, so a stale answer can never be shown.
pub struct Task<T> {
    answer: Receiver<T>,
    cancel: Cancel,
}

impl<T: Send + 'static> Task<T> {
    /// The bell rings when the answer is ready.
    pub fn start(work: impl Search<T>, bell: Bell) -> Self {
        let ((sender, answer), cancel) = (mpsc::channel(), Cancel::default());
        let its_cancel = cancel.clone();
        thread::spawn(move || sender.send(work(&its_cancel)).map(|()| bell.ring()).is_ok());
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
