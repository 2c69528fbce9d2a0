//! The solvers against the rules, and against plain exhaustive search.

mod aces_up;
mod delight;
mod delight_blind;
mod freecell;
mod klondike;
mod rows;
mod spider;

use std::{collections::HashSet, hash::Hash};

use cardroom_solver::Verdict;
use cardroom_table::Game;
use proptest::test_runner::{Config, RngSeed};

fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

fn can_be_won<G: Game + Clone, K: Eq + Hash>(start: &G, key: impl Fn(&G) -> K) -> bool {
    search_everything(start, key, G::is_won)
}

/// Tries every legal move from every position, with no pruning, and says whether a goal was reached.
fn search_everything<G: Game + Clone, K: Eq + Hash>(
    start: &G,
    key: impl Fn(&G) -> K,
    mut is_goal: impl FnMut(&G) -> bool,
) -> bool {
    let mut seen = HashSet::new();
    let mut waiting = vec![start.clone()];
    while let Some(game) = waiting.pop() {
        if is_goal(&game) {
            return true;
        }
        for mv in game.legal_moves() {
            let mut next = game.clone();
            next.play(mv).unwrap();
            if seen.insert(key(&next)) {
                waiting.push(next);
            }
        }
    }
    false
}

/// Whether the verdict is a win, once that has been replayed through the rules.
#[track_caller]
fn is_a_win<G: Game + Clone>(start: &G, verdict: &Verdict) -> bool {
    assert_ne!(verdict, &Verdict::Unknown);
    let Verdict::Winnable(moves) = verdict else { return false };
    let mut game = start.clone();
    for &mv in moves {
        game.play(mv).unwrap();
    }
    assert!(game.is_won());
    true
}
