//! Finds the numbers in `weights.rs`, by evolving them on deals far from the first million.
//!
//! `cargo test --release -p cardroom-solver tune_quick -- --ignored --nocapture` prints a column
//! to paste there. So do `tune_second`, `tune_cramped` and `tune_short`. Each takes a minute or two.

use std::thread;

use cardroom_cards::Deck;
use cardroom_freecell::{FreeCell, MoveRule, Table};
use rand::{RngExt, SeedableRng, rngs::StdRng};

use super::{
    beam::Beam,
    rounds::{FIRST_TRY, SECOND_TRY, detours, start},
    weights::{CRAMPED, QUICK, SECOND, SHORT, TERMS, Term, Weights},
};
use crate::Budget;

type Quick = super::quick::Quick<false>;

const POPULATION: usize = 32;
const PARENTS: usize = 8;
/// What a move of a solution is worth in steps of search, and what starting again costs.
const STEPS_PER_MOVE: f64 = 0.9;
const STEPS_PER_RESTART: f64 = 80.0;

/// A term that counts once for each card, rank or move needs a finer touch than one that counts once.
const fn least_scale(term: Term) -> f64 {
    use Term::*;
    match term {
        Card | OverLower | RankGap | LowBase | OpenRank | OverNext | OverLaggard | MoveMade => 6.0,
        _ => 30.0,
    }
}

/// An evolution strategy. Each generation is judged on fresh deals, so that none can be learned.
fn tune(
    first: Weights,
    generations: usize,
    deals: usize,
    opens: &[usize],
    is_wanted: fn(&FreeCell) -> bool,
    cost: fn(&FreeCell, &Weights, &mut Quick) -> f64,
) {
    let mut random = StdRng::seed_from_u64(1);
    let mut mean = first.0.map(f64::from);
    for generation in 0..generations {
        let games = (0..).map(|index: usize| {
            let table = Table::new(8, opens[index % opens.len()], MoveRule::Runs).unwrap();
            let number = random.random_range(1 << 24..1 << 31).try_into().unwrap();
            FreeCell::deal(table, &Deck::numbered(number)).unwrap()
        });
        let games: Vec<_> = games.filter(is_wanted).take(deals).collect();
        let progress = generation as f64 / generations as f64;
        let spread = 0.3 - 0.15 * progress;
        let candidates = (0..POPULATION / 2).flat_map(|_| {
            let nudge: [f64; TERMS.len()] = std::array::from_fn(|term| {
                let scale = mean[term].abs() * 0.5 + least_scale(TERMS[term]);
                scale * spread * random.random_range(-1.7..1.7)
            });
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
        // Luck picks the parents too, so they count for less as the weights settle.
        let trust = 1.0 - 0.9 * progress;
        for (term, weight) in mean.iter_mut().enumerate() {
            let parents = judged[..PARENTS].iter().map(|(_, it)| f64::from(it.0[term]));
            *weight += trust * (parents.sum::<f64>() / PARENTS as f64 - *weight);
        }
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
    let found = quick.search(&start(game, weights), weights, most, meter);
    let charge = match found {
        Some(steps) => STEPS_PER_MOVE * detours(&steps) as f64,
        None => most as f64 + STEPS_PER_RESTART,
    };
    // Trying a position takes about as long as scoring the seven steps that it usually has.
    (meter.used as f64 + quick.scored() as f64 / 7.0) / 2.0 + charge
}

#[test]
#[ignore = "a tool, not a test"]
fn tune_quick() {
    tune(
        QUICK,
        200,
        600,
        &[4],
        |_| true,
        |game, weights, quick| effort(game, weights, quick, FIRST_TRY),
    );
}

#[test]
#[ignore = "a tool, not a test"]
fn tune_second() {
    let is_missed = |game: &FreeCell| {
        let budget = Budget::default();
        Quick::default()
            .search(&start(game, &QUICK), &QUICK, FIRST_TRY, &mut budget.meter())
            .is_none()
    };
    tune(SECOND, 100, 300, &[4], is_missed, |game, weights, quick| {
        effort(game, weights, quick, SECOND_TRY)
    });
}

#[test]
#[ignore = "a tool, not a test"]
fn tune_cramped() {
    tune(
        CRAMPED,
        50,
        400,
        &[2, 3],
        |_| true,
        |game, weights, quick| effort(game, weights, quick, 3000),
    );
}

#[test]
#[ignore = "a tool, not a test"]
fn tune_short() {
    tune(
        SHORT,
        50,
        100,
        &[4],
        |_| true,
        |game, weights, _| {
            let start = start::<false>(game, weights);
            let steps = Beam::search(&start, weights, 100, 50, &mut Budget::default().meter());
            52.0 + steps.map_or(50, |steps| detours(&steps)) as f64
        },
    );
}
