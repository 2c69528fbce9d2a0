//! Finds the numbers in `weights.rs`, by evolving them on deals far from the first million.
//!
//! `cargo test --release -p cardroom-solver tune_quick -- --ignored --nocapture` prints a column
//! to paste there. So do `tune_cramped` and `tune_short`. Each takes a few minutes.

use std::thread;

use cardroom_cards::Deck;
use cardroom_freecell::{FreeCell, MoveRule, Table};
use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::{
    beam::Beam,
    rounds::start,
    tableau::HOME,
    weights::{CRAMPED, QUICK, SHORT, TERMS, Weights},
};
use crate::Budget;

type Quick = super::quick::Quick<false>;

const POPULATION: usize = 32;
const PARENTS: usize = 8;

/// An evolution strategy. Each generation is judged on fresh deals, so that none can be learned.
fn tune(
    first: Weights,
    generations: usize,
    deals: usize,
    opens: &[usize],
    cost: fn(&FreeCell, &Weights, &mut Quick) -> f64,
) {
    let mut random = StdRng::seed_from_u64(1);
    let mut mean = first.0.map(f64::from);
    for generation in 0..generations {
        let games = (0..deals).map(|index| {
            let table = Table::new(8, opens[index % opens.len()], MoveRule::Runs).unwrap();
            let number = random.random_range(1 << 24..1 << 31).try_into().unwrap();
            FreeCell::deal(table, &Deck::numbered(number)).unwrap()
        });
        let games: Vec<_> = games.collect();
        let spread = 0.3 - 0.2 * generation as f64 / generations as f64;
        let candidates = (0..POPULATION / 2).flat_map(|_| {
            let nudge = mean
                .map(|weight| (weight.abs() * 0.7 + 8.0) * spread * random.random_range(-1.7..1.7));
            [1.0, -1.0].map(|sign| {
                Weights(std::array::from_fn(|term| {
                    (mean[term] + sign * nudge[term]).round() as i16
                }))
            })
        });
        let candidates: Vec<_> = candidates.collect();
        let judge = |some: &[Weights]| -> Vec<(f64, Weights)> {
            let quick = &mut Quick::default();
            let mut total = |it| games.iter().map(|game| cost(game, it, quick)).sum::<f64>();
            some.iter().map(|it| (total(it) / deals as f64, *it)).collect()
        };
        let (left, right) = candidates.split_at(POPULATION / 2);
        let mut judged = thread::scope(|scope| {
            let other = scope.spawn(|| judge(left));
            [judge(right), other.join().unwrap()].concat()
        });
        judged.sort_by(|a, b| a.0.total_cmp(&b.0));
        mean = std::array::from_fn(|term| {
            judged[..PARENTS].iter().map(|(_, it)| f64::from(it.0[term])).sum::<f64>()
                / PARENTS as f64
        });
        let [best, median] = [0, POPULATION / 2].map(|place| judged[place].0);
        println!("generation {generation}: best {best:.2}, median {median:.2}");
    }
    for (term, weight) in TERMS.iter().zip(mean) {
        println!("{term:?} = {}", weight.round() as i16);
    }
}

/// The steps that a search takes, with a charge for failing and for each move of its solution.
fn effort(game: &FreeCell, weights: &Weights, quick: &mut Quick, most: usize) -> f64 {
    let budget = Budget::default();
    let meter = &mut budget.meter();
    let charge =
        quick.search(&start(game, weights), weights, most, meter).map_or(most, |steps| steps.len());
    meter.used as f64 + charge as f64
}

#[test]
#[ignore = "a tool, not a test"]
fn tune_quick() {
    tune(QUICK, 80, 3000, &[4], |game, weights, quick| effort(game, weights, quick, 500));
}

#[test]
#[ignore = "a tool, not a test"]
fn tune_cramped() {
    tune(CRAMPED, 50, 400, &[2, 3], |game, weights, quick| effort(game, weights, quick, 3000));
}

#[test]
#[ignore = "a tool, not a test"]
fn tune_short() {
    tune(SHORT, 50, 100, &[4], |game, weights, _| {
        let start = start::<false>(game, weights);
        let steps = Beam::search(&start, weights, 100, 50, &mut Budget::default().meter());
        52.0 + steps.map_or(50, |steps| steps.iter().filter(|step| step.to != HOME).count()) as f64
    });
}
