/// A priority queue for small whole scores. Among near equals, the newest comes out first.
///
/// With fewer `SLOTS` more scores count as equal, but it is quicker to clear.
pub struct Queue<T, const SLOTS: usize = 4096> {
    /// The newest entry of each slot.
    newest: Box<[u32; SLOTS]>,
    /// A bit for each slot that has one.
    occupied: [u64; 64],
    /// A bit for each word of `occupied` that is not zero.
    words_in_use: u64,
    /// Each with the index of the one of its slot that came before it.
    entries: Vec<(T, u32)>,
}

const SCORES: usize = 8192;
/// Scores may be a little below zero.
const OFFSET: i32 = 512;
const NONE: u32 = u32::MAX;

impl<T, const SLOTS: usize> Default for Queue<T, SLOTS> {
    fn default() -> Self {
        Self { newest: Box::new([NONE; _]), occupied: [0; _], words_in_use: 0, entries: Vec::new() }
    }
}

impl<T: Copy, const SLOTS: usize> Queue<T, SLOTS> {
    pub fn clear(&mut self) {
        self.newest.fill(NONE);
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
        let slot = ((score + OFFSET) as u32 as usize / (SCORES / SLOTS)).min(SLOTS - 1);
        let older = std::mem::replace(&mut self.newest[slot], self.entries.len() as u32);
        self.occupied[slot / 64] |= 1 << (slot % 64);
        self.words_in_use |= 1 << (slot / 64);
        self.entries.push((item, older));
    }

    /// Takes the item with the lowest score.
    pub fn pop(&mut self) -> Option<T> {
        let word = self.words_in_use.trailing_zeros() as usize;
        let flags = self.occupied.get_mut(word)?;
        let slot = (word * 64 + flags.trailing_zeros() as usize) % SLOTS;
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
        let mut queue = Queue::<char>::default();
        let items = [(900, 'd'), (-9000, 'f'), (40, 'c'), (-30, 'a'), (90_000, 'e'), (40, 'b')];
        for (score, item) in items {
            queue.push(score, item);
        }
        assert_eq!(std::iter::from_fn(|| queue.pop()).collect::<String>(), "abcdef");
    }
}
