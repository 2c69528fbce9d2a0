/// A priority queue for small whole scores. Among equals, the newest comes out first.
pub struct Queue<T> {
    /// The newest entry of each score, valid only where `occupied` says.
    newest: Box<[u32; SCORES]>,
    occupied: [u64; SCORES / 64],
    /// No word of `occupied` before this one has a bit set.
    first_word: usize,
    /// Each with the index of the one of its score that came before it.
    entries: Vec<(T, u32)>,
}

const SCORES: usize = 8192;
/// Scores may be a little below zero.
const OFFSET: i32 = 512;
const NONE: u32 = u32::MAX;

impl<T> Default for Queue<T> {
    fn default() -> Self {
        Self {
            newest: Box::new([NONE; _]),
            occupied: [0; _],
            first_word: SCORES / 64,
            entries: Vec::new(),
        }
    }
}

impl<T: Copy> Queue<T> {
    pub fn clear(&mut self) {
        self.occupied.fill(0);
        self.first_word = self.occupied.len();
        self.entries.clear();
    }

    #[inline]
    pub fn push(&mut self, score: i32, item: T) {
        let slot = (score + OFFSET).clamp(0, SCORES as i32 - 1) as usize;
        let (word, bit) = (slot / 64, 1 << (slot % 64));
        let older = if self.occupied[word] & bit == 0 { NONE } else { self.newest[slot] };
        self.newest[slot] = self.entries.len() as u32;
        self.entries.push((item, older));
        self.occupied[word] |= bit;
        self.first_word = self.first_word.min(word);
    }

    /// Takes the item with the lowest score.
    pub fn pop(&mut self) -> Option<T> {
        while *self.occupied.get(self.first_word)? == 0 {
            self.first_word += 1;
        }
        let word = &mut self.occupied[self.first_word];
        let slot = self.first_word * 64 + word.trailing_zeros() as usize;
        let (item, older) = self.entries[self.newest[slot] as usize];
        self.newest[slot] = older;
        if older == NONE {
            *word &= *word - 1;
        }
        Some(item)
    }
}
