//! Par comes in a moment, and its proof some seconds later or not at all.

use std::time::Duration;

use cardroom_solver::Cancel;

use crate::{coach::Coached, play::Par, task::Task};

/// How long a proof is waited for, and how long if it could make the game a perfect one.
const GRACE: Duration = Duration::from_millis(100);
const GRACE_FOR_PERFECTION: Duration = Duration::from_secs(3);

/// This is no help, as it is told only after a win.
pub struct ParSearch {
    found: Task<Option<Par>>,
    proof: Task<Option<Par>>,
}

impl ParSearch {
    /// `tell` is called as each answer comes.
    pub fn start<G: Coached>(start: &G, tell: impl Fn() + Clone + Send + 'static) -> Self {
        let search = |par: fn(&G, &Cancel) -> Option<Par>| {
            let start = start.clone();
            Task::start(move |cancel: &Cancel| par(&start, cancel), tell.clone())
        };
        Self { found: search(G::par), proof: search(G::proved_par) }
    }

    pub fn poll(&mut self) {
        self.found.poll();
        self.proof.poll();
    }

    /// Waits for what there is to say of a win in so many moves.
    pub fn wait(&mut self, moves: usize) {
        self.found.wait(Duration::MAX);
        let may_be_perfect = self.par().is_some_and(|par| moves <= par.moves);
        self.proof.wait(if may_be_perfect { GRACE_FOR_PERFECTION } else { GRACE });
    }

    pub fn par(&self) -> Option<Par> {
        [&self.proof, &self.found].into_iter().find_map(|search| *search.answer()?)
    }
}
