//! What the solvers of games in rows share: their cards as bits, and play by guessing the hidden ones.

mod cards;
mod guessing;
mod overlaps;

pub(crate) use cards::{Cards, IN_ROWS, ROWS};
pub use guessing::{Guessing, Odds, chance, glance, odds, plan, strands};
pub(crate) use overlaps::Overlaps;
