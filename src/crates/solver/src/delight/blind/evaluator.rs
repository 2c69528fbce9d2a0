//! A small learned network that guesses the chance of winning from a table about to be dealt on.

use std::sync::LazyLock;

use super::{
    features::{FACTS, describe},
    table::Table,
};

pub const HIDDEN: usize = 32;
/// Weights are stored as little-endian 16-bit numbers, in units of one over this.
pub const SCALE: f32 = 4096.0;

pub type Layer = [f32; HIDDEN];

/// `training.rs` makes the file.
pub static TRAINED: LazyLock<Evaluator> =
    LazyLock::new(|| Evaluator::from_bytes(include_bytes!("weights.bin")));

/// A row for each fact, and then a row of output weights for each number of deals left.
#[derive(Clone)]
pub struct Evaluator(pub Vec<Layer>);

impl Evaluator {
    fn from_bytes(bytes: &[u8]) -> Self {
        let weights: Vec<_> = bytes
            .as_chunks()
            .0
            .iter()
            .map(|&pair| f32::from(i16::from_le_bytes(pair)) / SCALE)
            .collect();
        Self(weights.as_chunks().0.to_vec())
    }

    pub const fn output_row(table: &Table) -> usize {
        FACTS + table.deals_left()
    }

    /// The sum of the rows of the facts that hold, unless the game is plainly lost.
    pub fn hidden(&self, table: &Table) -> Option<Layer> {
        let mut sums = [0.0; HIDDEN];
        describe(table, |fact| {
            sums.iter_mut().zip(&self.0[fact]).for_each(|(sum, weight)| *sum += weight)
        })
        .then_some(sums)
    }

    pub fn output(&self, table: &Table, hidden: &Layer) -> f32 {
        let odds: f32 = hidden
            .iter()
            .zip(&self.0[Self::output_row(table)])
            .map(|(sum, weight)| sum.max(0.0) * weight)
            .sum();
        1.0 / (1.0 + (-odds).exp())
    }

    pub fn chance(&self, table: &Table) -> f32 {
        if table.unseen == 0 {
            return f32::from(table.heights == [0; 4]);
        }
        self.hidden(table).map_or(0.0, |hidden| self.output(table, &hidden))
    }

    /// The best table that discards can lead to, its chance, and how many there were to judge.
    pub fn best_ending(&self, table: &Table) -> (Table, f32, usize) {
        let endings = table.endings();
        let judged = endings
            .iter()
            .map(|ending| table.cut_to(ending.heights))
            .map(|table| (table, self.chance(&table)));
        let (best, chance) = judged
            .max_by(|one, other| one.1.total_cmp(&other.1))
            .expect("doing nothing is an ending");
        (best, chance, endings.len())
    }
}
