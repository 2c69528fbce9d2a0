//! A small learned network that guesses the chance of winning from a table about to be dealt on.
//!
//! It first weighs each group of facts alone, so that it can see trouble that takes several facts
//! about one card. Then it weighs the sum of those findings.

use std::sync::LazyLock;

use super::{
    fact::{FACTS, Fact},
    survey::Survey,
    table::Table,
};

pub const WIDTH: usize = 48;
/// Weights are stored as little-endian 16-bit numbers, in units of one over this.
pub const SCALE: f32 = 2048.0;

pub type Row = [f32; WIDTH];

/// `training.rs` makes the file.
pub static TRAINED: LazyLock<Evaluator> = LazyLock::new(|| {
    let (mut evaluator, stored) = (Evaluator::blank(), include_bytes!("weights.bin").as_chunks().0);
    for (weight, &pair) in evaluator.rows_mut().flatten().zip(stored) {
        *weight = f32::from(i16::from_le_bytes(pair)) / SCALE;
    }
    evaluator
});

#[derive(Clone)]
pub struct Evaluator {
    pub facts: Vec<Row>,
    /// From each finding to the hidden layer.
    pub mixing: [Row; WIDTH],
    /// For the hidden layer, by the number of deals left.
    pub biases: [Row; 13],
    /// From the findings straight to the output, by the number of deals left.
    pub shortcuts: [Row; 13],
    pub output: Row,
}

/// What each layer makes of a table.
pub struct Layers {
    pub findings: Row,
    pub hidden: Row,
}

/// Adds `factor` times `row` to `sum`. Rows go by value, or the compiler would not use vectors.
#[inline(always)]
pub fn add(sum: &mut Row, factor: f32, row: Row) {
    sum.iter_mut().zip(&row).for_each(|(sum, weight)| *sum += factor * weight);
}

/// As eight sums side by side, which the compiler may not arrange by itself.
pub fn dot(one: &Row, other: &Row) -> f32 {
    let mut lanes = [0.0; 8];
    for unit in 0..WIDTH {
        lanes[unit % 8] += one[unit] * other[unit];
    }
    lanes.iter().sum()
}

#[inline(always)]
fn rectified(mut row: Row) -> Row {
    row.iter_mut().for_each(|sum| *sum = if *sum > 0.0 { *sum } else { 0.0 });
    row
}

impl Evaluator {
    pub fn blank() -> Self {
        let row = [0.0; WIDTH];
        Self {
            facts: vec![row; FACTS],
            mixing: [row; _],
            biases: [row; _],
            shortcuts: [row; _],
            output: row,
        }
    }

    /// Every weight, in the order in which they are stored.
    pub fn rows_mut(&mut self) -> impl Iterator<Item = &mut Row> {
        let Self { facts, mixing, biases, shortcuts, output } = self;
        facts.iter_mut().chain(mixing).chain(biases).chain(shortcuts).chain([output])
    }

    pub fn finding(&self, facts: &[Fact]) -> Row {
        let mut sum = [0.0; WIDTH];
        facts.iter().for_each(|fact| add(&mut sum, 1.0, self.facts[fact.index()]));
        rectified(sum)
    }

    pub fn layers(&self, survey: &Survey) -> Layers {
        let (mut findings, mut hidden) = ([0.0; WIDTH], self.biases[survey.deals_left()]);
        survey.for_each_group(|facts| add(&mut findings, 0.5, self.finding(facts)));
        for (finding, &row) in findings.into_iter().zip(&self.mixing) {
            add(&mut hidden, finding, row);
        }
        Layers { findings, hidden: rectified(hidden) }
    }

    pub fn conclude(&self, survey: &Survey, layers: &Layers) -> f32 {
        let odds = dot(&layers.hidden, &self.output)
            + dot(&layers.findings, &self.shortcuts[survey.deals_left()]);
        1.0 / (1.0 + (-odds).exp())
    }

    pub fn chance(&self, table: &Table) -> f32 {
        if table.unseen == 0 {
            return f32::from(table.heights == [0; 4]);
        }
        Survey::of(table).map_or(0.0, |survey| self.conclude(&survey, &self.layers(&survey)))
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
