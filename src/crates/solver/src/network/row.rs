//! Sums on rows of the network's numbers, where a blind player spends most of its time.
//!
//! The vectors are written out, as whether the compiler finds them varies with the build's settings.

use wide::{f32x4, i16x8, i32x8};

pub const WIDTH: usize = 48;
/// Stored weights are in units of one over this.
pub const SCALE: f32 = 2048.0;

pub type Row<W = f32> = [W; WIDTH];

/// A form that weights take: `f32` while they are learned, and then `i16`, which adds up faster.
pub trait Weight: Sized + 'static {
    fn total<'a>(rows: impl Iterator<Item = &'a Row<Self>>) -> Row;
}

/// A total stops at about ±16, the most that 16 bits hold in these units.
impl Weight for i16 {
    #[inline(always)]
    fn total<'a>(rows: impl Iterator<Item = &'a Row<Self>>) -> Row {
        let mut sums = [i16x8::ZERO; WIDTH / 8];
        for row in rows {
            for (sum, &weights) in sums.iter_mut().zip(row.as_chunks().0) {
                *sum = sum.saturating_add(i16x8::new(weights));
            }
        }
        let mut total = [0.0; WIDTH];
        for (eight, sum) in total.as_chunks_mut().0.iter_mut().zip(sums) {
            *eight = (i32x8::from_i16x8(sum).round_float() * SCALE.recip()).to_array();
        }
        total
    }
}

#[inline(always)]
fn vectors(row: &Row) -> impl Iterator<Item = f32x4> {
    row.as_chunks().0.iter().copied().map(f32x4::new)
}

/// Adds `factor` times `row` to `sum`.
#[inline(always)]
pub fn add(sum: &mut Row, factor: f32, row: &Row) {
    for (sum, weights) in sum.as_chunks_mut().0.iter_mut().zip(vectors(row)) {
        *sum = (f32x4::new(*sum) + factor * weights).to_array();
    }
}

pub fn dot(one: &Row, other: &Row) -> f32 {
    let mut lanes = [f32x4::ZERO; 2];
    for (index, (one, other)) in vectors(one).zip(vectors(other)).enumerate() {
        lanes[index % 2] += one * other;
    }
    lanes.iter().flat_map(|lanes| lanes.to_array()).sum()
}

/// With zero for each number below it.
#[inline(always)]
pub fn rectified(mut row: Row) -> Row {
    for sums in row.as_chunks_mut().0 {
        *sums = f32x4::new(*sums).fast_max(f32x4::ZERO).to_array();
    }
    row
}
