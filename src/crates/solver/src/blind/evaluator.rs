//! A small learned network that guesses the chance of winning from a position about to be dealt on.
//!
//! It first weighs each group of facts alone, so that it can see trouble that takes several facts
//! about one card. Then it weighs the sum of those findings.

use std::{array, marker::PhantomData};

use super::{
    Fact, Position, Rules, Survey,
    row::{Row, SCALE, WIDTH, Weight, add, dot, rectified},
};

#[derive(Clone)]
pub struct Evaluator<G, W> {
    pub game: PhantomData<G>,
    pub facts: Vec<Row<W>>,
    /// From each finding to the hidden layer.
    pub mixing: [Row; WIDTH],
    /// For the hidden layer, by the number of deals left.
    pub biases: [Row; 13],
    /// From the findings straight to the output, by the number of deals left.
    pub shortcuts: [Row; 13],
    pub output: Row,
}

/// What each layer makes of a position.
pub struct Layers {
    pub findings: Row,
    pub hidden: Row,
}

impl<G: Rules> Evaluator<G, i16> {
    /// `learner.rs` makes the file: the rows of each field in turn, as little-endian 16-bit numbers.
    pub fn read(file: &[u8]) -> Self {
        let mut rows =
            file.as_chunks().0.as_chunks().0.iter().map(|row| row.map(i16::from_le_bytes));
        let facts = rows.by_ref().take(G::Survey::FACTS).collect();
        let mut next = |_| rows.next().expect("the file is whole").map(|it| f32::from(it) / SCALE);
        Self {
            game: PhantomData,
            facts,
            mixing: array::from_fn(&mut next),
            biases: array::from_fn(&mut next),
            shortcuts: array::from_fn(&mut next),
            output: next(0),
        }
    }
}

impl<G: Rules, W: Weight> Evaluator<G, W> {
    pub fn finding(&self, facts: &[Fact]) -> Row {
        rectified(W::total(facts.iter().map(|fact| &self.facts[fact.index()])))
    }

    pub fn layers(&self, survey: &G::Survey) -> Layers {
        let mut findings = [0.0; WIDTH];
        let mut hidden = self.biases[survey.deals_left()];
        survey.for_each_group(|facts| add(&mut findings, 0.5, &self.finding(facts)));
        for (finding, row) in findings.into_iter().zip(&self.mixing) {
            add(&mut hidden, finding, row);
        }
        Layers { findings, hidden: rectified(hidden) }
    }

    pub fn conclude(&self, survey: &G::Survey, layers: &Layers) -> f32 {
        let odds = dot(&layers.hidden, &self.output)
            + dot(&layers.findings, &self.shortcuts[survey.deals_left()]);
        1.0 / (1.0 + (-odds).exp())
    }
}

/// What a player asks of an evaluator.
pub trait Judge {
    fn chance(&self, position: &Position) -> f32;

    /// Each position that the round can end in, after its chance.
    fn endings(&self, position: &Position) -> Vec<(f32, Position)>;
}

pub fn best_chance(endings: &[(f32, Position)]) -> f32 {
    endings.iter().map(|&(chance, _)| chance).fold(0.0, f32::max)
}

impl<G: Rules, W: Weight> Judge for Evaluator<G, W> {
    fn chance(&self, position: &Position) -> f32 {
        if position.unseen == 0 {
            return f32::from(G::is_cleared(position));
        }
        G::survey(position).map_or(0.0, |survey| self.conclude(&survey, &self.layers(&survey)))
    }

    fn endings(&self, position: &Position) -> Vec<(f32, Position)> {
        let endings = G::endings(position);
        let exact = (position.deals_left() == 1).then(|| G::last_chances(position, &endings));
        let guessed = || endings.iter().map(|ending| self.chance(ending)).collect();
        exact.flatten().unwrap_or_else(guessed).into_iter().zip(endings).collect()
    }
}
