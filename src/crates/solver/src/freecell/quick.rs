//! The search that solves nearly every deal: always try the most promising step seen so far.
//!
//! A step is scored when it is found but only played when its turn comes, which for most is never.

use super::{
    appraisal::Appraisal,
    position::Position,
    queue::Queue,
    seen_filter::SeenFilter,
    steps::Breadth,
    tableau::Step,
    trail::{Edge, Trail},
    visits::Visits,
    weights::{Term, Weights},
};
use crate::budget::Meter;

/// The steps that wait. Most searches are too short to repay clearing a finer queue.
type Steps = Queue<Edge, 512>;

#[derive(Default)]
pub struct Quick<const IN_SUIT: bool> {
    /// By their numbers in the trail.
    positions: Vec<Position<IN_SUIT>>,
    trail: Trail,
    seen: SeenFilter,
    queue: Steps,
    visits: Visits,
    has_run_dry: bool,
}

impl<const IN_SUIT: bool> Quick<IN_SUIT> {
    /// Tries up to `most` positions. It skips some steps, so its failure proves nothing.
    pub fn search(
        &mut self,
        start: &Position<IN_SUIT>,
        weights: &Weights,
        most: usize,
        meter: &mut Meter,
    ) -> Option<Vec<Step>> {
        self.has_run_dry = false;
        self.positions.clear();
        self.trail.clear();
        self.queue.clear();
        self.visits.clear();
        self.seen.clear();

        self.positions.push(start.clone());
        self.seen.insert(start.tableau.key);
        self.expand(0, weights);
        while let Some(edge) = self.queue.pop() {
            if self.positions.len() >= most || !meter.step() {
                return None;
            }
            let from = edge.from as usize;
            self.positions.extend_from_within(from..=from);
            let position = self.positions.last_mut().expect("one was just added");
            position.advance(edge.step, weights);
            if position.tableau.is_won() {
                return Some(self.trail.steps_through(edge));
            } else if !self.seen.insert(position.tableau.key) {
                self.positions.pop();
            } else {
                let number = self.trail.add(edge);
                self.expand(number, weights);
            }
        }
        self.has_run_dry = true;
        None
    }

    /// Whether the last search ran out of steps to try, which suggests a small, lost game.
    pub const fn has_run_dry(&self) -> bool {
        self.has_run_dry
    }

    /// How many steps the last search scored.
    pub const fn scored(&self) -> usize {
        self.queue.pushed()
    }

    fn expand(&mut self, from: u32, weights: &Weights) {
        let position = &self.positions[from as usize];
        let so_far = i32::from(position.depth) * i32::from(weights[Term::MoveMade])
            + self.visits.staleness(position.tableau.key) * i32::from(weights[Term::Staleness]) / 4;
        queue_steps(position, from, so_far, weights, &mut self.queue);
    }
}

/// Apart from [`Quick`], so that the compiler can tell that the queue is not the position.
#[inline(never)]
fn queue_steps<const IN_SUIT: bool>(
    position: &Position<IN_SUIT>,
    from: u32,
    so_far: i32,
    weights: &Weights,
    queue: &mut Steps,
) {
    let appraisal = Appraisal::of(position, weights);
    position.for_each_step(
        Breadth::Likely,
        #[inline(always)]
        |step| queue.push(so_far + appraisal.after(step), Edge { from, step }),
    );
}
