use std::{
    any::Any,
    sync::mpsc::{self, Receiver},
    time::Duration,
};

use cardroom_solver::Cancel;

use super::scheduler::{Outcome, Purpose, Scheduler, Ticket};

/// How long to wait for an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    No,
    AtMost(Duration),
    UntilDone,
}

/// Work that has been started, and its answer once that comes. Dropping it cancels the work,
/// unless that is judging.
pub struct Task<T> {
    /// A channel for each type of answer would add seconds to the build.
    receiver: Receiver<Box<dyn Any + Send>>,
    answer: Option<T>,
    ticket: Ticket,
    scheduler: Scheduler,
}

impl Scheduler {
    /// A search that is stopped for a more urgent one is run again later. What it returns after
    /// being cancelled is never used.
    pub fn start<T: Send + 'static>(
        &self,
        purpose: Purpose,
        mut search: impl FnMut(&Cancel) -> T + Send + 'static,
    ) -> Task<T> {
        let (sender, receiver) = mpsc::channel::<Box<dyn Any + Send>>();
        let work = move |cancel: &Cancel| {
            let answer = search(cancel);
            if cancel.is_cancelled() {
                return Outcome::Stopped;
            }
            drop(sender.send(Box::new(answer)));
            Outcome::Done
        };
        let ticket = self.add(purpose, Box::new(work));
        Task { receiver, answer: None, ticket, scheduler: self.clone() }
    }
}

impl<T: 'static> Task<T> {
    pub fn answer(&mut self, wait: Wait) -> Option<&T> {
        if self.answer.is_none() {
            let answer = match wait {
                Wait::No => self.receiver.try_recv().ok(),
                Wait::AtMost(time) => self.receiver.recv_timeout(time).ok(),
                Wait::UntilDone => self.receiver.recv().ok(),
            };
            self.answer = Some(*answer?.downcast().expect("its own search sent it"));
        }
        self.answer.as_ref()
    }

    /// Gives the answer, and empties the slot, once the task in it is done.
    pub fn take(slot: &mut Option<Self>, wait: Wait) -> Option<T> {
        slot.as_mut()?.answer(wait)?;
        slot.take()?.answer.take()
    }
}

impl<T> Drop for Task<T> {
    fn drop(&mut self) {
        if !self.ticket.outlives_its_task() {
            self.scheduler.withdraw(self.ticket);
        }
    }
}
