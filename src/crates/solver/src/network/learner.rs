//! Fits a network's weights to lessons, by gradient descent with Adam's step sizes.

use std::{array, marker::PhantomData};

use rand::{RngExt, rngs::Xoshiro256PlusPlus};

use super::{
    Layers, Survey,
    row::{Row, SCALE, WIDTH, Weight, add, dot},
};

/// How much of the error that a lesson's positions share is let pass. It is mostly the luck of the
/// cards that they were tried against, and only their differences change what is played.
const SHARED_ERROR_IGNORED: f32 = 0.7;
/// The weights past the first layer take part in every lesson, so they learn at this share of the rate.
const DENSE_SHARE: f32 = 0.4;
/// How fast weights shrink, which keeps those of rare facts small.
const DECAY: f32 = 0.01;
/// How much of the running means of a gradient and of its square is kept at each step.
const MEMORY: [f32; 2] = [0.9, 0.998];

/// Some positions that were tried against the same luck, each with what its chance should have been.
pub type Lesson<S> = Vec<(S, f32)>;

type Network<S> = super::Network<S, f32>;

impl Weight for f32 {
    fn total<'a>(rows: impl Iterator<Item = &'a Row>) -> Row {
        let mut sum = [0.0; WIDTH];
        for row in rows {
            add(&mut sum, 1.0, row);
        }
        sum
    }
}

impl<S: Survey> Network<S> {
    fn blank() -> Self {
        let row = [0.0; WIDTH];
        Self {
            survey: PhantomData,
            facts: vec![row; S::FACTS],
            mixing: [row; _],
            biases: [row; _],
            shortcuts: [row; _],
            output: row,
        }
    }

    /// Every weight, in the order in which they are stored.
    fn rows_mut(&mut self) -> impl Iterator<Item = &mut Row> {
        let Self { facts, mixing, biases, shortcuts, output, .. } = self;
        facts.iter_mut().chain(mixing).chain(biases).chain(shortcuts).chain([output])
    }
}

pub struct Learner<S> {
    weights: Network<S>,
    /// For each weight: the way that it should go, and the running means of that and of its square.
    gradient: Network<S>,
    means: Vec<[Row; 2]>,
    steps: i32,
}

/// The part of a change that gets back through a layer: none, where a unit was off.
fn through(layer: &Row, change: impl Fn(usize) -> f32) -> Row {
    array::from_fn(|unit| if layer[unit] > 0.0 { change(unit) } else { 0.0 })
}

impl<S: Survey> Learner<S> {
    pub fn new(random: &mut Xoshiro256PlusPlus) -> Self {
        let mut weights = Network::blank();
        for weight in weights.rows_mut().flatten() {
            *weight = random.random_range(-0.08..0.08);
        }
        // Every stage starts alike, so that they share what is learned.
        weights.output = array::from_fn(|unit| if unit % 2 == 0 { 0.08 } else { -0.1 });
        weights.shortcuts.fill(weights.output);
        weights.biases.fill([0.1; _]);
        let means = weights.rows_mut().map(|_| [[0.0; WIDTH]; 2]).collect();
        Self { weights, gradient: Network::blank(), means, steps: 0 }
    }

    /// The weights as [`read`](super::Network::read) takes them.
    pub fn file(&mut self) -> Vec<u8> {
        let stored = |weight: &mut f32| ((*weight * SCALE).round() as i16).to_le_bytes();
        self.weights.rows_mut().flatten().flat_map(stored).collect()
    }

    /// Takes one step towards some lessons.
    pub fn learn(&mut self, lessons: &[Lesson<S>], rate: f32) {
        for lesson in lessons {
            self.study(lesson);
        }
        self.steps += 1;
        let [memory, long_memory] = MEMORY;
        let warmed_up = (1.0 - long_memory.powi(self.steps)).sqrt();
        let rows = self.weights.rows_mut().zip(self.gradient.rows_mut()).zip(&mut self.means);
        for (number, ((weights, gradient), [mean, square])) in rows.enumerate() {
            let rate = if number < S::FACTS { rate } else { DENSE_SHARE * rate };
            for unit in 0..WIDTH {
                // The small term keeps an unused weight's means from subnormal numbers, which are slow.
                let slope = std::mem::take(&mut gradient[unit]) + 1e-12;
                mean[unit] = memory * mean[unit] + (1.0 - memory) * slope;
                square[unit] = long_memory * square[unit] + (1.0 - long_memory) * slope * slope;
                let push = warmed_up * mean[unit] / (square[unit].sqrt() + 1e-3);
                weights[unit] += rate * (push - DECAY * weights[unit]);
            }
        }
    }

    fn study(&mut self, lesson: &Lesson<S>) {
        let judged = lesson.iter().map(|(survey, target)| {
            let layers = self.weights.layers(survey);
            let error = target - layers.chance();
            (survey, layers, error)
        });
        let judged: Vec<_> = judged.collect();
        let shared = judged.iter().map(|(.., error)| error).sum::<f32>() / judged.len() as f32;
        for (survey, layers, error) in &judged {
            self.blame(survey, layers, error - SHARED_ERROR_IGNORED * shared);
        }
    }

    /// Adds to the gradient of the cross-entropy.
    fn blame(&mut self, survey: &S, layers: &Layers, error: f32) {
        let Self { weights, gradient, .. } = self;
        let stage = survey.stage();
        let to_hidden = through(&layers.hidden, |unit| error * weights.output[unit]);
        let to_findings: Row = array::from_fn(|unit| {
            0.5 * (error * weights.shortcuts[stage][unit] + dot(&to_hidden, &weights.mixing[unit]))
        });

        add(&mut gradient.output, error, &layers.hidden);
        add(&mut gradient.shortcuts[stage], error, &layers.findings);
        add(&mut gradient.biases[stage], 1.0, &to_hidden);
        for (row, finding) in gradient.mixing.iter_mut().zip(layers.findings) {
            add(row, finding, &to_hidden);
        }
        survey.for_each_group(|facts| {
            let change = through(&weights.finding(facts), |unit| to_findings[unit]);
            for fact in facts {
                add(&mut gradient.facts[fact.index()], 1.0, &change);
            }
        });
    }
}
