//! Makes `weights.bin` from nothing, by self-play on random shuffles. It is seeded, and takes
//! under ten minutes on two cores:
//!
//! `cargo test --release -p cardroom-solver train_blind_player -- --ignored --nocapture`

use std::thread;

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::{
    evaluator::{Evaluator, HIDDEN, SCALE},
    features::{FACTS, describe},
    table::{Id, Table},
};

const BATCHES: u64 = 36_000;
/// Each of two threads plays this many games with the weights held still.
const GAMES: usize = 32;
/// How much a table's target owes to what followed, beside the very next guess: the λ of TD(λ).
const TRACE: f32 = 0.4;

/// Plays a game, and adds each table that it chose with what its chance should have been.
fn play(
    evaluator: &Evaluator,
    random: &mut Xoshiro256PlusPlus,
    lessons: &mut Vec<(Table, f32)>,
) -> bool {
    let mut deck: Vec<Id> = (0..64).filter(|card| card % 16 < 13).collect();
    deck.shuffle(random);
    let (mut table, mut chosen) = (Table::undealt(&deck), Vec::new());
    for &cards in deck.as_chunks().0 {
        let (best, chance, _) = evaluator.best_ending(&table.dealt(cards));
        chosen.push((best, chance));
        table = best;
        if chance == 0.0 {
            break;
        }
    }
    let (_, outcome) = chosen.pop().unwrap();
    chosen.iter().rev().fold(outcome, |target, &(table, chance)| {
        lessons.push((table, target));
        TRACE * target + (1.0 - TRACE) * chance
    });
    outcome == 1.0
}

/// One step of gradient descent on the cross-entropy.
fn learn(evaluator: &mut Evaluator, table: &Table, target: f32, rate: f32) {
    let Some(hidden) = evaluator.hidden(table) else { return };
    let step = rate * (target - evaluator.output(table, &hidden));
    let output = &mut evaluator.0[Evaluator::output_row(table)];
    let change: [f32; HIDDEN] =
        std::array::from_fn(|unit| if hidden[unit] > 0.0 { step * output[unit] } else { 0.0 });
    output.iter_mut().zip(hidden).for_each(|(weight, sum)| *weight += step * sum.max(0.0));
    describe(table, |fact| {
        evaluator.0[fact].iter_mut().zip(change).for_each(|(weight, change)| *weight += change)
    });
}

#[test]
#[ignore = "a tool, not a test"]
fn train_blind_player() {
    let mut randoms = [1, 2].map(Xoshiro256PlusPlus::seed_from_u64);
    let mut evaluator = Evaluator(
        (0..FACTS + 13)
            .map(|_| std::array::from_fn(|_| randoms[0].random_range(-0.04..0.05)))
            .collect(),
    );
    // Every number of deals starts with the same output weights, so that they share what is learned.
    evaluator.0[FACTS..].fill(std::array::from_fn(|unit| if unit % 2 == 0 { 0.25 } else { -0.25 }));
    let mut wins = 0;
    for batch in 1..=BATCHES {
        let play_some = |random: &mut Xoshiro256PlusPlus| {
            let mut lessons = Vec::new();
            ((0..GAMES).filter(|_| play(&evaluator, random, &mut lessons)).count(), lessons)
        };
        let [one, other] = &mut randoms;
        let played = thread::scope(|scope| {
            let other = scope.spawn(|| play_some(other));
            [play_some(one), other.join().unwrap()]
        });
        let rate = 0.0002 + 0.008 * (1.0 - batch as f32 / BATCHES as f32).powi(2);
        for (won, lessons) in played {
            wins += won;
            lessons.iter().for_each(|(table, target)| learn(&mut evaluator, table, *target, rate));
        }
        if batch % 1000 == 0 {
            println!(
                "batch {batch}: {:.2}% won",
                std::mem::take(&mut wins) as f32 / (20 * GAMES) as f32
            );
        }
    }
    let bytes = evaluator
        .0
        .as_flattened()
        .iter()
        .flat_map(|weight| ((weight * SCALE).round() as i16).to_le_bytes());
    std::fs::write(
        concat!(env!("CARGO_MANIFEST_DIR"), "/src/delight/blind/weights.bin"),
        bytes.collect::<Vec<_>>(),
    )
    .unwrap();
}
