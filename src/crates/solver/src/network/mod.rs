//! A small learned network that guesses the chance of winning from a position.
//!
//! It first weighs each group of facts alone, so that it can see trouble that takes several facts
//! about one card or one pile. Then it weighs the sum of those findings.

mod fact;
mod learner;
mod row;

use std::{array, marker::PhantomData};

pub use fact::{Fact, Kind};
pub use learner::{Learner, Lesson};
pub use row::{Row, WIDTH, add};
use row::{SCALE, Weight, dot, rectified};

/// A game has up to so many stages, and the findings are weighed differently in each.
const STAGES: usize = 13;

/// A position as groups of facts: one for the whole of it, and one for each part that matters.
pub trait Survey {
    /// How many different facts there are.
    const FACTS: usize;

    /// How far the game has come, such as the number of deals left.
    fn stage(&self) -> usize;

    fn for_each_group(&self, visit: impl FnMut(&[Fact]));
}

/// Learns a game's network from nothing, a batch of games at a time. `cargo xtask train` runs it.
pub trait Training: Default {
    /// Plays and learns a batch, and gives the share of its games that it wins, or expects to.
    /// `progress` is the share of the whole training that is then done.
    fn train_batch(&mut self, progress: f32) -> f32;

    /// What it has learned so far, as the game's `weights.bin` holds it.
    fn weights(&mut self) -> Vec<u8>;
}

pub struct Network<S, W> {
    survey: PhantomData<fn(S)>,
    facts: Vec<Row<W>>,
    /// From each finding to the hidden layer.
    mixing: [Row; WIDTH],
    /// For the hidden layer.
    biases: [Row; STAGES],
    /// From the findings straight to the output.
    shortcuts: [Row; STAGES],
    output: Row,
}

/// What each layer makes of a position.
pub struct Layers {
    findings: Row,
    hidden: Row,
    /// The logarithm of the odds of winning.
    pub log_odds: f32,
}

impl Layers {
    pub fn chance(&self) -> f32 {
        chance_of(self.log_odds)
    }
}

pub fn chance_of(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

impl<S: Survey> Network<S, i16> {
    /// `learner.rs` makes the file: the rows of each field in turn, as little-endian 16-bit numbers.
    pub fn read(file: &[u8]) -> Self {
        let mut rows =
            file.as_chunks().0.as_chunks().0.iter().map(|row| row.map(i16::from_le_bytes));
        let facts = rows.by_ref().take(S::FACTS).collect();
        let mut next = |_| rows.next().expect("the file is whole").map(|it| f32::from(it) / SCALE);
        Self {
            survey: PhantomData,
            facts,
            mixing: array::from_fn(&mut next),
            biases: array::from_fn(&mut next),
            shortcuts: array::from_fn(&mut next),
            output: next(0),
        }
    }
}

impl<S: Survey, W: Weight> Network<S, W> {
    /// What it makes of one group of facts.
    pub fn finding(&self, facts: &[Fact]) -> Row {
        rectified(W::total(facts.iter().map(|fact| &self.facts[fact.index()])))
    }

    pub fn layers(&self, survey: &S) -> Layers {
        let mut sum = [0.0; WIDTH];
        survey.for_each_group(|facts| add(&mut sum, 1.0, &self.finding(facts)));
        self.conclude(&sum, survey.stage())
    }

    /// Weighs the sum of a position's findings.
    pub fn conclude(&self, sum: &Row, stage: usize) -> Layers {
        let findings = sum.map(|finding| 0.5 * finding);
        let mut hidden = self.biases[stage];
        for (finding, row) in findings.into_iter().zip(&self.mixing) {
            add(&mut hidden, finding, row);
        }
        let hidden = rectified(hidden);
        let log_odds = dot(&hidden, &self.output) + dot(&findings, &self.shortcuts[stage]);
        Layers { findings, hidden, log_odds }
    }
}
