//! Finds a column of the FreeCell solver's `weights.rs`, by an evolution strategy.

use std::array;

use cardroom_cards::Deck;
use cardroom_freecell::{FreeCell, MoveRule, Variant};
use cardroom_solver::freecell::tuning::{Search, TERMS, Term, Trial, Weights};
use rand::{RngExt, SeedableRng, rngs::StdRng};
use rayon::prelude::*;

const POPULATION: usize = 32;
const PARENTS: usize = 8;

/// Weights before they are rounded.
type Mean = [f64; TERMS.len()];

/// How a search is tuned.
struct Plan {
    generations: usize,
    /// In each generation.
    deals: usize,
    /// The deals take these in turn.
    opens: &'static [usize],
}

const fn plan(search: Search) -> Plan {
    match search {
        Search::Quick => Plan { generations: 200, deals: 600, opens: &[4] },
        Search::Second => Plan { generations: 100, deals: 300, opens: &[4] },
        Search::Cramped => Plan { generations: 50, deals: 400, opens: &[2, 3] },
        Search::Short => Plan { generations: 50, deals: 100, opens: &[4] },
    }
}

/// Starts from the weights that the search has now, and prints better ones.
pub fn tune(search: Search, generations: Option<usize>) {
    let generations = generations.unwrap_or(plan(search).generations);
    let mut dice = StdRng::seed_from_u64(1);
    let mut mean: Mean = search.weights().0.map(f64::from);
    for generation in 0..generations {
        let progress = generation as f64 / generations as f64;
        let games = fresh_games(search, &mut dice);
        let mut judged: Vec<_> = candidates(&mean, 0.3 - 0.15 * progress, &mut dice)
            .into_par_iter()
            .map(|weights| (mean_cost(search, &weights, &games), weights))
            .collect();
        judged.sort_by(|(one, _), (other, _)| one.total_cmp(other));

        // Luck picks the parents too, so they count for less as the weights settle.
        let trust = 1.0 - 0.9 * progress;
        for (term, weight) in mean.iter_mut().enumerate() {
            let parents = judged[..PARENTS].iter().map(|(_, weights)| f64::from(weights.0[term]));
            *weight += trust * (parents.sum::<f64>() / PARENTS as f64 - *weight);
        }
        let (best, median) = (judged[0].0, judged[POPULATION / 2].0);
        eprintln!("Generation {generation}: best {best:.2}, median {median:.2}");
    }
    for (term, weight) in TERMS.iter().zip(mean) {
        println!("{term:?} = {}", weight.round() as i16);
    }
}

/// Deals far from the first million, and new each time so that none can be learned.
fn fresh_games(search: Search, dice: &mut StdRng) -> Vec<FreeCell> {
    let Plan { deals, opens, .. } = plan(search);
    let games = opens.iter().cycle().map(|&opens| {
        let table = Variant::STANDARD.resized(8, opens, MoveRule::Runs).expect("it is in range");
        let number = dice.random_range(1 << 24..1 << 31).try_into().expect("it is in range");
        FreeCell::deal(table, &Deck::numbered(number)).expect("the deck is whole")
    });
    let mut trial = Trial::default();
    let is_wanted = |game: &FreeCell| search != Search::Second || trial.is_missed_at_first(game);
    games.filter(is_wanted).take(deals).collect()
}

/// Weights near the mean, in opposite pairs.
fn candidates(mean: &Mean, spread: f64, dice: &mut StdRng) -> Vec<Weights> {
    let mut candidates = Vec::new();
    for _ in 0..POPULATION / 2 {
        let nudge: Mean = array::from_fn(|term| {
            let scale = mean[term].abs() * 0.5 + least_scale(TERMS[term]);
            scale * spread * dice.random_range(-1.7..1.7)
        });
        for direction in [1.0, -1.0] {
            let nudged = |term: usize| (mean[term] + direction * nudge[term]).round() as i16;
            candidates.push(Weights(array::from_fn(nudged)));
        }
    }
    candidates
}

/// A term that counts once for each card, rank or move needs a finer touch than one that counts once.
const fn least_scale(term: Term) -> f64 {
    use Term::*;
    match term {
        Card | OverLower | RankGap | LowBase | OpenRank | OverNext | OverLaggard | MoveMade => 6.0,
        _ => 30.0,
    }
}

fn mean_cost(search: Search, weights: &Weights, games: &[FreeCell]) -> f64 {
    let mut trial = Trial::default();
    games.iter().map(|game| trial.cost(search, weights, game)).sum::<f64>() / games.len() as f64
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_weights_that_ship_cost_less_than_none_at_all() {
        for search in [Search::Quick, Search::Second, Search::Cramped, Search::Short] {
            let games = &fresh_games(search, &mut StdRng::seed_from_u64(1))[..10];
            let blank = Weights([0; TERMS.len()]);
            let costs = [search.weights(), blank].map(|it| mean_cost(search, &it, games));
            assert!(costs[0] < costs[1], "{search:?}: {costs:?}");
        }
    }
}
