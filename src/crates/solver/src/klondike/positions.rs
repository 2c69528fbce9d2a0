//! A set of the positions that one layout leads to.

use rustc_hash::{FxHashMap, FxHashSet};

use super::position::Position;

/// Their keys, by the turns of the waste that are left. A key has no bits to spare for those.
#[derive(Default)]
pub struct Positions(FxHashMap<Option<u8>, FxHashSet<u64>>);

impl Positions {
    pub fn contains(&self, position: &Position) -> bool {
        self.0.get(&position.talon.turns).is_some_and(|keys| keys.contains(&position.key()))
    }

    /// Says whether it is new.
    pub fn insert(&mut self, position: &Position) -> bool {
        self.0.entry(position.talon.turns).or_default().insert(position.key())
    }

    pub fn len(&self) -> usize {
        self.0.values().map(FxHashSet::len).sum()
    }

    pub fn clear(&mut self) {
        for keys in self.0.values_mut() {
            keys.clear();
        }
    }

    /// How many more bytes it might take to hold so many more.
    pub fn growth(&self, more: usize) -> usize {
        let nearly_full = self.0.values().filter(|keys| keys.len() + more > keys.capacity());
        nearly_full.map(|keys| keys.capacity() * 3 * size_of::<u64>()).sum()
    }
}
