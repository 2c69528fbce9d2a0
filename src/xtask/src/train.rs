//! Trains the network of a game with hidden cards. `docs/solvers.md` has the method.

use std::{fs, path::Path};

use anyhow::Context;
use cardroom_solver::Training;

const BATCHES_A_REPORT: usize = 100;

pub fn train<T: Training>(batches: usize, output: &Path) -> anyhow::Result<()> {
    let mut trainer = T::default();
    let mut chances = Vec::new();
    for batch in 1..=batches {
        chances.push(trainer.train_batch(batch as f32 / batches as f32));
        if chances.len() == BATCHES_A_REPORT || batch == batches {
            let percent = 100.0 * chances.iter().sum::<f32>() / chances.len() as f32;
            eprintln!("Batch {batch}: it expects to win {percent:.2}%");
            chances.clear();
        }
    }
    fs::write(output, trainer.weights())
        .with_context(|| format!("could not write {}", output.display()))
}
