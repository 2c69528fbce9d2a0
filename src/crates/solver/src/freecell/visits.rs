use super::tableau::Key;

const SLOTS: usize = 2048;

/// By count: its square root, in quarters. Working one out would hold up every step's score.
const ROOTS: [u8; 1024] = {
    let mut roots = [0; _];
    let mut count = 0;
    while count < roots.len() {
        roots[count] = (16 * count).isqrt() as u8;
        count += 1;
    }
    roots
};

/// Counts the positions tried at each stage of the game, where a stage is which cards have yet to
/// leave the card they were dealt on.
///
/// Positions of one stage differ only by shuffling runs about, and a dead end has thousands. Making
/// each cost more than the last leads a search out. Stages may share a count, which does no harm.
pub struct Visits(Box<[u16; SLOTS]>);

impl Default for Visits {
    fn default() -> Self {
        Self(Box::new([0; _]))
    }
}

impl Visits {
    pub fn clear(&mut self) {
        self.0.fill(0);
    }

    /// Counts a position, and returns how stale its stage was. That grows ever more slowly.
    pub fn staleness(&mut self, key: Key) -> i32 {
        let slot = key.moved().wrapping_mul(0x9e37_79b9_7f4a_7c15) >> (64 - SLOTS.ilog2());
        let count = &mut self.0[slot as usize];
        let root = ROOTS[usize::from(*count).min(ROOTS.len() - 1)];
        *count = count.saturating_add(1);
        root.into()
    }
}
