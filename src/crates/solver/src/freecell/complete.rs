//! The search that may answer "unwinnable": it visits every position that can be reached, and
//! remembers each by its whole key.

use std::{
    hash::BuildHasher,
    sync::{Condvar, Mutex, PoisonError},
    time::Duration,
};

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::tableau::{Key, Step, Tableau};
use crate::{Verdict, budget::Meter};

/// At 25 bytes a slot, the tables for this many take 840 MB.
const MOST_POSITIONS: usize = 28_000_000;
/// Many small tables grow in short pauses, where one would keep a cancelled search waiting.
const TABLES: usize = 256;
/// A search of more positions than this needs a [`Permit`].
const DEEP: usize = 1_000_000;

#[derive(Clone, Copy)]
enum Task {
    Try(Step),
    /// Take back a step, as everything after it has been tried. `chosen` is the step itself,
    /// unless it was a safe one that followed by itself.
    TakeBack {
        undo: Step,
        chosen: Option<Step>,
    },
}

/// A depth-first search that can be paused.
pub struct Complete {
    tableau: Tableau,
    tasks: Vec<Task>,
    seen: Vec<FxHashSet<Key>>,
    size: usize,
    permit: Option<Permit>,
}

impl Complete {
    pub fn new(start: &Tableau) -> Self {
        let mut search = Self {
            tableau: start.clone(),
            tasks: Vec::new(),
            seen: vec![FxHashSet::default(); TABLES],
            size: 0,
            permit: None,
        };
        search.add_if_new(start.key);
        start.for_each_single_step(|step| search.tasks.push(Task::Try(step)));
        search
    }

    /// Carries on until it holds `most` positions.
    pub fn search(&mut self, most: usize, meter: &mut Meter) -> Verdict<Step> {
        if most > DEEP && self.permit.is_none() {
            self.permit = Permit::wait(meter);
        }
        while self.size < most.min(MOST_POSITIONS) && !meter.is_spent() {
            match self.tasks.pop() {
                None => return Verdict::Unwinnable,
                Some(Task::TakeBack { undo, .. }) => _ = self.tableau.shift(undo),
                Some(Task::Try(step)) if self.add_if_new(self.tableau.key.after(step)) => {
                    meter.step();
                    self.enter(step);
                    if self.tableau.is_won() {
                        return Verdict::Winnable(self.path());
                    }
                }
                Some(Task::Try(_)) => {}
            }
        }
        Verdict::Unknown
    }

    pub const fn is_full(&self) -> bool {
        self.size >= MOST_POSITIONS
    }

    fn enter(&mut self, step: Step) {
        self.tasks.push(Task::TakeBack { undo: self.tableau.shift(step), chosen: Some(step) });
        let unsettled = self.tableau.key;
        while let Some(safe) = self.tableau.safe_step() {
            self.tasks.push(Task::TakeBack { undo: self.tableau.shift(safe), chosen: None });
        }
        if self.tableau.key == unsettled || self.add_if_new(self.tableau.key) {
            self.tableau.for_each_single_step(|step| self.tasks.push(Task::Try(step)));
        }
    }

    fn path(&self) -> Vec<Step> {
        self.tasks
            .iter()
            .filter_map(
                |&task| if let Task::TakeBack { chosen, .. } = task { chosen } else { None },
            )
            .collect()
    }

    fn add_if_new(&mut self, key: Key) -> bool {
        let is_new = self.seen[(FxBuildHasher.hash_one(key) >> 32) as usize % TABLES].insert(key);
        self.size += usize::from(is_new);
        is_new
    }
}

/// The right to search deep. Only a few threads have it at once, or many cores would exhaust memory.
struct Permit;

static PERMITS_LEFT: Mutex<usize> = Mutex::new(2);
static PERMIT_RETURNED: Condvar = Condvar::new();

impl Permit {
    /// Gives up only if the search is cancelled, so that waiting changes no verdict.
    fn wait(meter: &Meter) -> Option<Self> {
        let mut left = PERMITS_LEFT.lock().unwrap_or_else(PoisonError::into_inner);
        while *left == 0 {
            if meter.is_spent() {
                return None;
            }
            left = PERMIT_RETURNED
                .wait_timeout(left, Duration::from_millis(2))
                .unwrap_or_else(PoisonError::into_inner)
                .0;
        }
        *left -= 1;
        Some(Self)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        *PERMITS_LEFT.lock().unwrap_or_else(PoisonError::into_inner) += 1;
        PERMIT_RETURNED.notify_one();
    }
}
