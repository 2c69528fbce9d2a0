use std::hint::select_unpredictable;

use crate::bits::bit;

/// A priority queue for small whole scores. Among near equals, the newest comes out first.
pub struct Queue<T> {
    /// The newest entry of each slot, valid only where `occupied` says.
    newest: Box<[u32; SLOTS]>,
    occupied: [u64; 64],
    /// A bit for each word of `occupied` that is not zero.
    words_in_use: u64,
    /// Each with the index of the one of its slot that came before it.
    entries: Vec<(T, u32)>,
}

const SLOTS: usize = 64 * 64;
const SCORES_PER_SLOT: usize = 2;
/// Scores may be a little below zero.
const OFFSET: i32 = 512;
const NONE: u32 = u32::MAX;

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Self { newest: Box::new([NONE; _]), occupied: [0; _], words_in_use: 0, entries: Vec::new() }
    }
}

impl<T: Copy> Queue<T> {
    pub fn clear(&mut self) {
        self.occupied.fill(0);
        self.words_in_use = 0;
        self.entries.clear();
    }

    /// How many items it has been given since it was cleared.
    pub const fn pushed(&self) -> usize {
        self.entries.len()
    }

    /// An item whose score is out of range comes last.
    #[inline(always)]
    pub fn push(&mut self, score: i32, item: T) {
        let slot = ((score + OFFSET) as u32 as usize / SCORES_PER_SLOT).min(SLOTS - 1);
        let word = slot / 64;
        let flag = bit(slot as u8 % 64);
        let older = select_unpredictable(self.occupied[word] & flag == 0, NONE, self.newest[slot]);
        self.newest[slot] = self.entries.len() as u32;
        self.occupied[word] |= flag;
        self.words_in_use |= 1 << word;
        self.entries.push((item, older));
    }

    /// Takes the item with the lowest score.
    pub fn pop(&mut self) -> Option<T> {
        let word = self.words_in_use.trailing_zeros() as usize;
        let flags = self.occupied.get_mut(word)?;
        let slot = word * 64 + flags.trailing_zeros() as usize;
        let (item, older) = self.entries[self.newest[slot] as usize];
        self.newest[slot] = older;
        *flags &= *flags - u64::from(older == NONE);
        self.words_in_use &= self.words_in_use - u64::from(*flags == 0);
        Some(item)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn low_scores_come_first_then_the_newest_and_those_out_of_range_last() {
        let mut queue = Queue::default();
        let items = [(900, 'd'), (-9000, 'f'), (40, 'c'), (-30, 'a'), (90_000, 'e'), (40, 'b')];
        for (score, item) in items {
            queue.push(score, item);
        }
        assert_eq!(std::iter::from_fn(|| queue.pop()).collect::<String>(), "abcdef");
    }
}
