//! Makes a game's `weights.bin` from nothing, by seeded self-play on random shuffles.

use std::{array, marker::PhantomData, path::Path, thread};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::{
    Id, Judge, Position, Rules, Survey,
    row::{Row, SCALE, WIDTH, Weight, add, dot},
};

/// In each batch, two threads play this many games each while a third learns from the batch before.
const GAMES: usize = 64;
/// How much a position's target owes to what followed, beside the very next guess: the λ of TD(λ).
const TRACE: f32 = 0.6;
/// The rate of learning at the start. It falls to almost nothing.
const RATE: f32 = 0.016;
/// The weights past the first layer take part in every lesson, so they learn at this share of the rate.
const DENSE_SHARE: f32 = 0.3;

/// A position, and what its chance should have been.
type Lesson = (Position, f32);

type Evaluator<G> = super::Evaluator<G, f32>;

impl Weight for f32 {
    fn total<'a>(rows: impl Iterator<Item = &'a Row>) -> Row {
        let mut sum = [0.0; WIDTH];
        rows.for_each(|row| add(&mut sum, 1.0, row));
        sum
    }
}

impl<G: Rules> Evaluator<G> {
    fn blank() -> Self {
        let row = [0.0; WIDTH];
        Self {
            game: PhantomData,
            facts: vec![row; G::Survey::FACTS],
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

/// Plays a game, adds a lesson for each position that it chose, and says whether it won.
fn play<G: Rules>(
    evaluator: &Evaluator<G>,
    hopeless: f32,
    random: &mut Xoshiro256PlusPlus,
    lessons: &mut Vec<Lesson>,
) -> bool {
    let mut deck: Vec<Id> = (0..64).filter(|card| card % 16 < 13).collect();
    deck.shuffle(random);
    let mut position = Position::undealt(&deck);
    let mut chosen = Vec::new();
    for &cards in deck.as_chunks().0 {
        let (best, chance, _) = evaluator.best_ending(&position.dealt(cards));
        chosen.push((best, chance));
        position = best;
        if chance == 0.0 || (chance < hopeless && random.random_ratio(3, 4)) {
            break;
        }
    }
    let (_, outcome) = chosen.pop().unwrap();
    chosen.iter().rev().fold(outcome, |target, &(position, chance)| {
        lessons.push((position, target));
        TRACE * target + (1.0 - TRACE) * chance
    });
    outcome == 1.0
}

struct Learner<G> {
    evaluator: Evaluator<G>,
    lessons: u64,
    /// How often each fact has come up. Rare ones learn faster.
    sightings: Vec<u64>,
}

/// The part of a change that gets back through a layer: none, where a unit was off.
fn through(layer: &Row, change: impl Fn(usize) -> f32) -> Row {
    array::from_fn(|unit| if layer[unit] > 0.0 { change(unit) } else { 0.0 })
}

impl<G: Rules> Learner<G> {
    fn new(random: &mut Xoshiro256PlusPlus) -> Self {
        let mut evaluator = Evaluator::blank();
        for weight in evaluator.rows_mut().flatten() {
            *weight = random.random_range(-0.15..0.15);
        }
        // Every number of deals starts alike, so that they share what is learned.
        evaluator.output = array::from_fn(|unit| if unit % 2 == 0 { 0.25 } else { -0.25 });
        evaluator.shortcuts.fill(evaluator.output);
        evaluator.biases.fill([0.1; _]);
        Self { evaluator, lessons: 0, sightings: vec![0; G::Survey::FACTS] }
    }

    /// One step of gradient descent on the cross-entropy.
    fn learn(&mut self, (position, target): &Lesson, rate: f32) {
        let Some(survey) = &G::survey(position) else { return };
        let net = &mut self.evaluator;
        let deals = survey.deals_left();
        let layers = net.layers(survey);
        let step = rate * (target - net.conclude(survey, &layers));
        let to_hidden = through(&layers.hidden, |unit| step * net.output[unit]);
        let to_findings: Row = array::from_fn(|unit| {
            0.5 * (step * net.shortcuts[deals][unit] + dot(&to_hidden, &net.mixing[unit]))
        });

        add(&mut net.output, DENSE_SHARE * step, &layers.hidden);
        add(&mut net.shortcuts[deals], DENSE_SHARE * step, &layers.findings);
        add(&mut net.biases[deals], 1.0, &to_hidden);
        for (row, finding) in net.mixing.iter_mut().zip(layers.findings) {
            add(row, DENSE_SHARE * finding, &to_hidden);
        }
        self.lessons += 1;
        survey.for_each_group(|facts| {
            let change = through(&net.finding(facts), |unit| to_findings[unit]);
            for fact in facts {
                let seen = &mut self.sightings[fact.index()];
                *seen += 1;
                let haste = (0.4 * self.lessons as f32 / *seen as f32).sqrt().clamp(0.3, 6.0);
                add(&mut net.facts[fact.index()], haste, &change);
            }
        });
    }
}

/// Most games whose chance falls below `hopeless` are given up, as they have little to teach.
pub fn train<G: Rules>(batches: usize, hopeless: f32, file: &str) {
    let [mut random, mut one, mut other] = [1, 2, 3].map(Xoshiro256PlusPlus::seed_from_u64);
    let mut learner = Learner::<G>::new(&mut random);
    let mut lessons = Vec::<Lesson>::new();
    let mut wins = 0;
    for batch in 1..=batches {
        let player = learner.evaluator.clone();
        let play_some = |random: &mut Xoshiro256PlusPlus| {
            let mut lessons = Vec::new();
            ((0..GAMES).filter(|_| play(&player, hopeless, random, &mut lessons)).count(), lessons)
        };
        let rate = RATE * (0.005 + (1.0 - batch as f32 / batches as f32).powi(2));
        let played = thread::scope(|scope| {
            let games = [&mut one, &mut other].map(|random| scope.spawn(|| play_some(random)));
            lessons.shuffle(&mut random);
            lessons.drain(..).for_each(|lesson| learner.learn(&lesson, rate));
            games.map(|games| games.join().unwrap())
        });
        for (won, more) in played {
            wins += won;
            lessons.extend(more);
        }
        if batch % 1000 == 0 {
            let share = std::mem::take(&mut wins) as f32 / (2000 * GAMES) as f32;
            println!("batch {batch}: {:.2}% won", 100.0 * share);
        }
    }
    let stored =
        |weight: &mut f32| i16::try_from((*weight * SCALE).round() as i32).unwrap().to_le_bytes();
    let bytes: Vec<_> = learner.evaluator.rows_mut().flatten().flat_map(stored).collect();
    std::fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join(file), bytes).unwrap();
}
