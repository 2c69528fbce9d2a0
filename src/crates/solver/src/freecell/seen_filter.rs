use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::tableau::Key;

const BITS: usize = 1 << 16;

/// The positions that a short search has seen, as one bit each.
///
/// Not sound: now and then a new position shares a bit with an old one, and is taken for it.
pub struct SeenFilter(Box<[u64; BITS / 64]>);

impl Default for SeenFilter {
    fn default() -> Self {
        Self(Box::new([0; _]))
    }
}

impl SeenFilter {
    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    /// Notes a position, and says whether it seems new.
    #[inline]
    pub fn insert(&mut self, key: Key) -> bool {
        let index = FxBuildHasher.hash_one(key) as usize % BITS;
        let (word, bit) = (&mut self.0[index / 64], 1 << (index % 64));
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }
}
