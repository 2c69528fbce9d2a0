//! A set of the positions that one layout leads to.

use rustc_hash::FxHashSet;

use super::position::Position;

/// A set of keys for no limit on the turns of the waste, and then one for each number that is left.
/// A key has no bits to spare for those.
#[derive(Default)]
pub struct Positions(Vec<FxHashSet<u64>>);

fn index_of(position: &Position) -> usize {
    position.talon.turns.map_or(0, |turns| 1 + usize::from(turns))
}

impl Positions {
    pub fn contains(&self, position: &Position) -> bool {
        self.0.get(index_of(position)).is_some_and(|keys| keys.contains(&position.key()))
    }

    /// Says whether it is new.
    pub fn insert(&mut self, position: &Position) -> bool {
        let index = index_of(position);
        if self.0.len() <= index {
            self.0.resize_with(index + 1, FxHashSet::default);
        }
        self.0[index].insert(position.key())
    }

    pub fn len(&self) -> usize {
        self.0.iter().map(FxHashSet::len).sum()
    }

    pub fn clear(&mut self) {
        for keys in &mut self.0 {
            keys.clear();
        }
    }

    /// How many more bytes it might take to hold so many more.
    pub fn growth(&self, more: usize) -> usize {
        let nearly_full = self.0.iter().filter(|keys| keys.len() + more > keys.capacity());
        nearly_full.map(|keys| keys.capacity() * 3 * size_of::<u64>()).sum()
    }
}
