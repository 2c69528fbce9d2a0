//! The seeds of a test that plays at random.

use std::{env, ops::RangeInclusive};

/// So many, unless `SEEDS` asks for a longer run.
pub fn seeds(usual: u64) -> RangeInclusive<u64> {
    1..=env::var("SEEDS").map_or(usual, |more| more.parse().unwrap())
}
