//! Work on other threads, so that no front end waits for it.

mod interrupt;
mod scheduler;
mod task;
#[cfg(test)]
mod tests;

use std::{
    sync::{Mutex, MutexGuard, PoisonError, mpsc},
    thread,
};

use cardroom_solver::has_room;
pub use interrupt::before_interrupt;
#[cfg(test)]
pub use scheduler::Job;
pub use scheduler::{Purpose, Scheduler};
pub use task::{Task, Wait};

/// A thread's stack and first allocations, with enough to spare for the others.
const THREAD_ROOM: usize = 8 << 20;

/// A way to start a thread, unless memory is so short that it might abort the program.
pub fn new_thread() -> Option<thread::Builder> {
    has_room(THREAD_ROOM).then(thread::Builder::new)
}

/// Does work on another thread, or on this one if there is no other to be had.
pub fn spawn(work: Box<dyn FnOnce() + Send>) {
    let (sender, receiver) = mpsc::channel::<Box<dyn FnOnce() + Send>>();
    let receive_and_work = move || receiver.recv().map(|work| work());
    match new_thread().and_then(|thread| thread.spawn(receive_and_work).ok()) {
        Some(_) => drop(sender.send(work)),
        None => work(),
    }
}

/// Locks what threads share, even if one of them has panicked: the game must still be saved.
pub fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}
