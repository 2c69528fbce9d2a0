//! The search for a short solution: keep only the best few positions after each number of moves.
//!
//! Every solution has the same 52 moves home, so only the other moves are counted. It drops
//! positions, so its failure proves nothing.

use rustc_hash::FxHashSet;

use super::{
    appraisal::Appraisal,
    position::Position,
    queue::Queue,
    steps::Breadth,
    tableau::{HOME, Key, Step},
    trail::{Edge, Trail},
    visits::Visits,
    weights::{Term, Weights},
};
use crate::budget::Meter;

/// The positions kept after some number of moves, and the steps that lead on to one move more.
#[derive(Default)]
struct Layer<const IN_SUIT: bool> {
    /// The trail's number for the first position.
    first: u32,
    positions: Vec<Position<IN_SUIT>>,
    onward: Queue<Edge>,
    visits: Visits,
}

#[derive(Default)]
pub struct Beam {
    trail: Trail,
    seen: FxHashSet<Key>,
}

impl Beam {
    /// Looks for a solution with fewer than `to_beat` moves that are not home.
    pub fn search<const IN_SUIT: bool>(
        start: &Position<IN_SUIT>,
        weights: &Weights,
        width: usize,
        to_beat: usize,
        meter: &mut Meter,
    ) -> Option<Vec<Step>> {
        let mut beam = Self::default();
        let mut last = Layer::default();
        let mut layer = Layer::default();
        beam.seen.insert(start.tableau.key);
        layer.keep(start.clone(), &mut last.onward, weights);
        for _ in 0..to_beat {
            // Its tables may each double, and a layer has its positions and their steps.
            if !meter.may_grow(beam.seen.capacity() * 64 + width * 2048) {
                return None;
            }
            while layer.positions.len() < width
                && let Some(edge) = last.onward.pop()
            {
                if !meter.step() {
                    return None;
                }
                let source = if edge.from < layer.first { &last } else { &layer };
                let source = &source.positions[(edge.from - source.first) as usize];
                if !beam.seen.insert(source.tableau.key.after::<IN_SUIT>(edge.step)) {
                    continue;
                }
                let mut position = source.clone();
                let sent_any_home = position.advance(edge.step, weights);
                if position.tableau.is_won() {
                    return Some(beam.trail.steps_through(edge));
                } else if !sent_any_home || beam.seen.insert(position.tableau.key) {
                    beam.trail.add(edge);
                    layer.keep(position, &mut last.onward, weights);
                }
            }
            if layer.positions.is_empty() {
                break;
            }
            std::mem::swap(&mut last, &mut layer);
            layer.first = last.first + last.positions.len() as u32;
            layer.positions.clear();
            layer.onward.clear();
            layer.visits.clear();
        }
        None
    }
}

impl<const IN_SUIT: bool> Layer<IN_SUIT> {
    /// A step home is free, so it competes for a place in this same layer, among `inward`.
    fn keep(&mut self, position: Position<IN_SUIT>, inward: &mut Queue<Edge>, weights: &Weights) {
        let from = self.first + self.positions.len() as u32;
        let appraisal = Appraisal::of(&position, weights);
        let stale =
            self.visits.staleness(position.tableau.key) * i32::from(weights[Term::Staleness]) / 4;
        position.for_each_step(
            Breadth::All,
            #[inline(always)]
            |step| {
                let queue = if step.to == HOME { &mut *inward } else { &mut self.onward };
                queue.push(stale + appraisal.after(step), Edge { from, step });
            },
        );
        self.positions.push(position);
    }
}
