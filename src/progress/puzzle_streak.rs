//! A streak of puzzles: they rise from easy, one may be skipped, and the first slip ends it.
//!
//! All of it follows from the log, so it outlasts quitting, and so does the puzzle that is next.

use rustc_hash::FxHashMap;

use crate::play::{Attempt, Collection, Grade, Puzzle, PuzzleId, PuzzleNumber, hash_of};

/// A streak starts with any of at least so many, or each would start like the last.
const FEWEST_OPENINGS: usize = 8;

fn hundred_of(puzzle: &Puzzle) -> usize {
    usize::from(puzzle.rating.0 / 100)
}

#[derive(Clone, Debug)]
pub struct PuzzleStreak {
    collection: &'static Collection,
    pub solved: usize,
    pub best: usize,
    /// The puzzles of this streak so far, with any that was skipped.
    met: Vec<PuzzleNumber>,
    /// How often each puzzle had been met when a streak last moved on. Later tries do not count, or
    /// they would change the puzzle that is waiting.
    times_met: FxHashMap<PuzzleNumber, usize>,
}

impl PuzzleStreak {
    pub fn of(collection: &'static Collection, attempts: &[Attempt]) -> Self {
        let (met, times_met) = Default::default();
        let mut streak = Self { collection, solved: 0, best: 0, met, times_met };
        let last = attempts.iter().rposition(|it| matches!(it.puzzle, PuzzleId::InStreak { .. }));
        for attempt in &attempts[..last.map_or(0, |last| last + 1)] {
            streak.add(attempt);
        }
        streak
    }

    fn add(&mut self, &Attempt { puzzle, grade, .. }: &Attempt) {
        if let Some(number) = puzzle.number() {
            *self.times_met.entry(number).or_default() += 1;
        }
        let PuzzleId::InStreak { number, solved_before } = puzzle else { return };
        self.best = self.best.max(solved_before + usize::from(grade == Grade::Solved));
        // Another window may have got to this puzzle first.
        if solved_before != self.solved || self.met.contains(&number) {
            return;
        }
        self.met.push(number);
        match grade {
            Grade::Solved => self.solved += 1,
            Grade::Skipped => {}
            Grade::Missed | Grade::Helped => (self.solved, self.met) = (0, Vec::new()),
        }
    }

    pub const fn has_a_skip(&self) -> bool {
        self.met.len() == self.solved
    }

    /// The hundred of rating that a streak starts in. Any easier puzzles count as part of it.
    fn first_hundred(&self) -> usize {
        let mut hundreds = Vec::from_iter(self.collection.all().map(|it| hundred_of(&it)));
        *hundreds.select_nth_unstable(FEWEST_OPENINGS - 1).1
    }

    /// One from the next hundred of rating that has been met least, and is unlike the last.
    pub fn next_puzzle(&self) -> Puzzle {
        let first = self.first_hundred();
        let last = self.met.last().and_then(|&number| self.collection.get(number));
        let tries: usize = self.times_met.values().sum();
        let next = self.collection.all().min_by_key(|it| {
            let distance = hundred_of(it).max(first).abs_diff(first + self.solved);
            let likeness = last.as_ref().map(|last| it.likeness_to(last));
            let any_order = hash_of((it.number, tries));
            (
                self.met.contains(&it.number),
                distance,
                self.times_met.get(&it.number),
                likeness,
                any_order,
            )
        });
        next.expect("a collection has puzzles")
    }
}
