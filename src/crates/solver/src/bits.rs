/// The positions of the bits that are set, lowest first.
pub fn bits(mut set: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as u8);
        set &= set.wrapping_sub(1);
        lowest
    })
}

pub const fn bit(position: u8) -> u64 {
    1 << position
}

pub const fn count(set: u64) -> usize {
    set.count_ones() as usize
}
