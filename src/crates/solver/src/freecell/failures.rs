//! The positions that a proof of the fewest moves has left in vain.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::tableau::Key;
use crate::budget::Meter;

/// At 48 bytes each they take 400 MB.
const MOST_PAIRS: usize = 1 << 23;
/// So that a search with a modest budget needs modest memory: 100 MB for 30 million steps.
const STEPS_PER_PAIR: u64 = 10;

/// Once it is full it forgets some, and their work is done twice.
pub struct Failures {
    /// Each key is tagged with one more than the moves that were too few.
    pairs: Vec<[Key; 2]>,
    most_pairs: usize,
    added: usize,
}

impl Failures {
    pub fn new(meter: &Meter) -> Self {
        let most_pairs = (meter.left() / STEPS_PER_PAIR).min(MOST_PAIRS as u64) as usize;
        Self { pairs: vec![Default::default(); 1 << 10], most_pairs, added: 0 }
    }

    /// Whether so many moves are known to be too few.
    pub fn has(&self, key: Key, moves: u8) -> bool {
        let [one, other] = self.pairs[self.index_of(key)];
        let says_so = |slot: Key| (slot.tagged(0) == key) & (slot.tag() > moves);
        says_so(one) | says_so(other)
    }

    /// A position that had more moves took more work, so it is the one to keep.
    pub fn add(&mut self, key: Key, moves: u8, meter: &mut Meter) {
        self.added += 1;
        let is_crowded = 2 * self.added > self.pairs.len();
        if is_crowded
            && 2 * self.pairs.len() <= self.most_pairs
            && meter.may_grow(2 * size_of_val(&self.pairs[..]))
        {
            // A key's new place is its old one, or as far into the new half.
            self.pairs.extend_from_within(..);
        }
        let index = self.index_of(key);
        let slots = self.pairs[index].iter_mut();
        let slot = slots.min_by_key(|slot| (slot.tagged(0) != key, slot.tag()));
        *slot.expect("there are two") = key.tagged(moves + 1);
    }

    fn index_of(&self, key: Key) -> usize {
        FxBuildHasher.hash_one(key) as usize & (self.pairs.len() - 1)
    }
}
