use std::sync::{Arc, Mutex};

use crate::background::{Job, Scheduler};

/// The jobs that a scheduler has started. They run only when a test says so, in its own order.
#[derive(Clone, Default)]
pub struct Jobs(Arc<Mutex<Vec<Job>>>);

impl Jobs {
    pub fn with_scheduler() -> (Self, Scheduler) {
        let jobs = Self::default();
        (jobs.clone(), Scheduler::new(move |job| jobs.0.lock().unwrap().push(job)))
    }

    pub fn count(&self) -> usize {
        self.0.lock().unwrap().len()
    }

    /// Runs one, counting from the oldest.
    pub fn run(&self, place: usize) {
        let job = self.0.lock().unwrap().remove(place);
        job.run();
    }

    pub fn run_all(&self) {
        while self.count() > 0 {
            self.run(0);
        }
    }

    /// The places of all but the proofs of par, which take seconds.
    pub fn quick(&self) -> Vec<usize> {
        let jobs = self.0.lock().unwrap();
        (0..jobs.len()).filter(|&place| !jobs[place].is_long_proof()).collect()
    }
}
