//! The one place that decides which searches run together, and in how much memory.

use std::{
    collections::BTreeMap,
    sync::{Arc, Condvar, Mutex, MutexGuard, OnceLock},
};

use cardroom_solver::Cancel;

/// What all the searches may hold between them, in megabytes.
const MEMORY: u32 = 180;

/// Why work is done, from the most urgent to the least.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Purpose {
    /// Reading saves, which takes no search.
    Saves,
    /// The player has asked for it and is waiting: a hint, a rewind, a review, a deal or a ruling.
    Awaited,
    /// What a result is measured by, whether a lost deal was impossible, and which move lost it.
    Judging,
    /// Reading the results. It waits for any judging, which may add to them.
    Results,
    /// It is shown when it comes: the verdict, par, or the deals that are impossible.
    Unasked,
    /// The proof of par, which takes seconds and may never come.
    Proof,
    /// A deal that may be asked for next.
    Ahead,
}

impl Purpose {
    /// The most that such work takes. A search's budget of steps bounds it.
    const fn megabytes(self) -> u32 {
        match self {
            Self::Saves | Self::Results => 0,
            Self::Awaited | Self::Judging | Self::Unasked | Self::Ahead => 50,
            Self::Proof => 120,
        }
    }
}

/// Names a piece of work. Tickets sort by urgency, and then by age.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Ticket {
    purpose: Purpose,
    serial: u64,
}

impl Ticket {
    pub(super) fn outlives_its_task(self) -> bool {
        self.purpose == Purpose::Judging
    }
}

#[derive(PartialEq, Eq)]
pub(super) enum Outcome {
    Done,
    /// It was cancelled, and can be run again from the start.
    Stopped,
}

type Work = Box<dyn FnMut(&Cancel) -> Outcome + Send>;

struct Running {
    cancel: Cancel,
    /// Work that was stopped only to make room is still wanted.
    is_wanted: bool,
}

#[derive(Default)]
struct Queue {
    waiting: BTreeMap<Ticket, Work>,
    running: BTreeMap<Ticket, Running>,
    tickets_issued: u64,
}

impl Queue {
    fn is_judging(&self) -> bool {
        let mut tickets = self.waiting.keys().chain(self.running.keys());
        tickets.any(|ticket| ticket.purpose == Purpose::Judging)
    }

    /// The most urgent work, if there is room for it. If there is not, room is made.
    fn take_next(&mut self) -> Option<(Ticket, Work)> {
        let is_ready = |ticket: &Ticket| ticket.purpose != Purpose::Results || !self.is_judging();
        let next = self.waiting.keys().copied().find(is_ready)?;
        let in_use: u32 = self.running.keys().map(|ticket| ticket.purpose.megabytes()).sum();
        if in_use + next.purpose.megabytes() <= MEMORY {
            return self.waiting.remove_entry(&next);
        }
        let (least_urgent, running) = self.running.last_key_value()?;
        let is_room_coming = self.running.values().any(|it| it.cancel.is_cancelled());
        if least_urgent.purpose > next.purpose && !is_room_coming {
            running.cancel.cancel();
        }
        None
    }
}

/// Work whose turn has come.
pub struct Job {
    ticket: Ticket,
    work: Work,
    cancel: Cancel,
    scheduler: Scheduler,
}

impl Job {
    pub fn run(mut self) {
        let outcome = (self.work)(&self.cancel);
        let Self { ticket, work, scheduler, .. } = self;
        let mut queue = scheduler.queue();
        let is_wanted = queue.running.remove(&ticket).is_some_and(|it| it.is_wanted);
        if is_wanted && outcome == Outcome::Stopped {
            queue.waiting.insert(ticket, work);
        }
        drop(queue);
        scheduler.start_what_fits();
        scheduler.0.job_ended.notify_all();
        if let Some(wake) = scheduler.0.wake.get() {
            wake();
        }
    }

    #[cfg(test)]
    pub fn is_long_proof(&self) -> bool {
        self.ticket.purpose == Purpose::Proof && !self.cancel.is_cancelled()
    }
}

struct Shared {
    queue: Mutex<Queue>,
    job_ended: Condvar,
    launch: Box<dyn Fn(Job) + Send + Sync>,
    wake: OnceLock<Box<dyn Fn() + Send + Sync>>,
}

/// Clones share one queue.
#[derive(Clone)]
pub struct Scheduler(Arc<Shared>);

impl Scheduler {
    /// Gives each job a thread.
    pub fn threaded() -> Self {
        Self::new(|job| super::spawn(Box::new(move || job.run())))
    }

    /// `launch` sees to it that a job is run.
    pub fn new(launch: impl Fn(Job) + Send + Sync + 'static) -> Self {
        Self(Arc::new(Shared {
            queue: Mutex::default(),
            job_ended: Condvar::new(),
            launch: Box::new(launch),
            wake: OnceLock::new(),
        }))
    }

    /// Has `wake` called whenever a job ends.
    pub fn on_news(&self, wake: impl Fn() + Send + Sync + 'static) {
        self.0.wake.get_or_init(|| Box::new(wake));
    }

    /// Runs a search that is carried through, whatever becomes of the game that it is about.
    pub fn judge(&self, search: impl FnMut(&Cancel) + Send + 'static) {
        self.start(Purpose::Judging, search);
    }

    pub fn wait_for_judging(&self) {
        drop(self.0.job_ended.wait_while(self.queue(), |queue| queue.is_judging()));
    }

    pub(super) fn add(&self, purpose: Purpose, work: Work) -> Ticket {
        let mut queue = self.queue();
        queue.tickets_issued += 1;
        let ticket = Ticket { purpose, serial: queue.tickets_issued };
        queue.waiting.insert(ticket, work);
        drop(queue);
        self.start_what_fits();
        ticket
    }

    pub(super) fn withdraw(&self, ticket: Ticket) {
        let mut queue = self.queue();
        let unstarted = queue.waiting.remove(&ticket);
        if let Some(running) = queue.running.get_mut(&ticket) {
            running.is_wanted = false;
            running.cancel.cancel();
        }
        drop(queue);
        drop(unstarted);
        self.start_what_fits();
    }

    fn start_what_fits(&self) {
        while let Some(job) = self.next_job() {
            (self.0.launch)(job);
        }
    }

    fn next_job(&self) -> Option<Job> {
        let mut queue = self.queue();
        let (ticket, work) = queue.take_next()?;
        let cancel = Cancel::default();
        queue.running.insert(ticket, Running { cancel: cancel.clone(), is_wanted: true });
        Some(Job { ticket, work, cancel, scheduler: self.clone() })
    }

    fn queue(&self) -> MutexGuard<'_, Queue> {
        super::lock(&self.0.queue)
    }
}
