//! Work on another thread, so that no front end waits for it.

use std::{
    sync::mpsc::{self, Receiver},
    thread,
    time::Duration,
};

use cardroom_solver::{Cancel, has_room};

/// Work that may take a while, and has its own copy of what it needs.
pub trait Search<T>: FnOnce(&Cancel) -> T + Send + 'static {}

impl<T, F: FnOnce(&Cancel) -> T + Send + 'static> Search<T> for F {}

/// A thread's stack and first allocations, with enough to spare for the others.
const THREAD_ROOM: usize = 8 << 20;

/// A way to start a thread, unless memory is so short that it might abort the program.
pub fn new_thread() -> Option<thread::Builder> {
    has_room(THREAD_ROOM).then(thread::Builder::new)
}

/// Does work on another thread, or on this one if there is no other to be had.
pub fn in_background<F: FnOnce() + Send + 'static>(work: F) {
    let (give, take) = mpsc::channel::<F>();
    match new_thread().and_then(|thread| thread.spawn(move || take.recv().map(|work| work())).ok())
    {
        Some(_) => drop(give.send(work)),
        None => work(),
    }
}

/// Dropping it cancels the work, so a stale answer can never be shown.
pub struct Task<T> {
    coming: Receiver<T>,
    answer: Option<T>,
    cancel: Cancel,
}

impl<T: Send + 'static> Task<T> {
    /// `tell` is called once the answer can be had.
    pub fn start(work: impl Search<T>, tell: impl FnOnce() + Send + 'static) -> Self {
        let ((sender, coming), cancel) = (mpsc::channel(), Cancel::default());
        let its_cancel = cancel.clone();
        in_background(move || {
            if sender.send(work(&its_cancel)).is_ok() {
                tell()
            }
        });
        Self { coming, answer: None, cancel }
    }

    /// Takes in the answer, if it comes within this time.
    pub fn wait(&mut self, patience: Duration) {
        self.answer = self.answer.take().or_else(|| self.coming.recv_timeout(patience).ok());
    }

    /// Takes in the answer, if it has come.
    pub fn poll(&mut self) {
        self.wait(Duration::ZERO);
    }

    /// The answer, once it has been taken in.
    pub const fn answer(&self) -> Option<&T> {
        self.answer.as_ref()
    }

    /// Gives the answer, and empties the slot, if the task in it is done.
    pub fn finish(slot: &mut Option<Self>) -> Option<T> {
        slot.as_mut()?.poll();
        slot.take_if(|task| task.answer.is_some())?.answer.take()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}
