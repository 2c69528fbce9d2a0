//! Shortens the wandering wins that the complete search finds.

use rustc_hash::{FxHashMap, FxHashSet};

use super::{
    position::Position,
    steps::Breadth,
    tableau::{Key, Step},
    trail::{Edge, Trail},
    weights::QUICK,
};
use crate::budget::Meter;

/// How many nearby positions to look through for each leap.
const NEARBY: usize = 300;

/// Leaps along the way, each time to the furthest position of it that is near. It only tidies a
/// win that is already found, so it costs no budget, and stops early only if it is cancelled.
pub fn shortcut<const IN_SUIT: bool>(
    start: &Position<IN_SUIT>,
    steps: &[Step],
    meter: &Meter,
) -> Vec<Step> {
    let mut made_to_reach = FxHashMap::default();
    let mut position = start.clone();
    for (made, &step) in (1..).zip(steps) {
        position = after(&position, step);
        made_to_reach.insert(position.tableau.key, made);
    }
    let mut shorter = Vec::new();
    let mut position = start.clone();
    let mut made = 0;
    while made < steps.len() && !meter.is_cancelled() {
        let (reached, leap) = furthest_nearby(&position, &made_to_reach);
        position = leap.iter().fold(position, |position, &step| after(&position, step));
        shorter.extend(leap);
        made = reached;
    }
    [&shorter, &steps[made..]].concat()
}

fn after<const IN_SUIT: bool>(position: &Position<IN_SUIT>, step: Step) -> Position<IN_SUIT> {
    let mut next = position.clone();
    next.play(step, &QUICK);
    next.autoplay(&QUICK);
    next
}

/// A breadth-first search. The way's own next position is always among those it sees.
fn furthest_nearby<const IN_SUIT: bool>(
    from: &Position<IN_SUIT>,
    made_to_reach: &FxHashMap<Key, usize>,
) -> (usize, Vec<Step>) {
    let mut positions = vec![from.clone()];
    let mut trail = Trail::default();
    let mut seen = FxHashSet::default();
    let mut best = (0, Vec::new());
    let mut from = 0;
    while positions.len() < NEARBY
        && let Some(position) = positions.get(from as usize).cloned()
    {
        position.for_each_step(Breadth::All, |step| {
            let next = after(&position, step);
            let edge = Edge { from, step };
            if let Some(&made) = made_to_reach.get(&next.tableau.key).filter(|&&made| made > best.0)
            {
                best = (made, trail.steps_through(edge));
            }
            if seen.insert(next.tableau.key) {
                trail.add(edge);
                positions.push(next);
            }
        });
        from += 1;
    }
    best
}
