//! One account of the chance through a game with hidden cards, for a review's curve and its words
//! and for the rewind.
//!
//! Estimates of neighbouring positions differ by their error alone. So the chance is estimated afresh
//! only when cards turn up, and in between only the player's own choices move it.

use std::ops::Range;

use super::{Chance, Coached, Odds};
use crate::play::{History, Mover};

/// What one move did to the chance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry<M> {
    pub odds: Odds<M>,
    /// Once any cards that it turned up were seen. The next move starts from this.
    pub after: Chance,
}

/// An entry for each of these moves, the first of which follows the deal or a card turning up.
pub fn entries<G: Coached>(history: &History<G>, moves: Range<usize>) -> Vec<Entry<G::Move>> {
    let estimates = G::odds(history, moves.clone());
    let at_the_end = history.position_at(moves.end).chance();
    let next_estimates = estimates.iter().skip(1).map(|odds| odds.before).chain(at_the_end);
    let mut entries: Vec<Entry<G::Move>> = Vec::new();
    for ((made, estimate), next) in moves.zip(&estimates).zip(next_estimates) {
        let before = entries.last().map_or(estimate.before, |last| last.after);
        let better = estimate.better.filter(|_| history.mover_at(made) != Some(Mover::Coach));
        let share_kept = better.map_or(1.0, |_| estimate.chosen.0 / estimate.before.0);
        let chosen = Chance(before.0 * share_kept);
        let is_afresh = history.reveals_at(made) || next.is_certain() || chosen.is_certain();
        let after = if is_afresh { next } else { chosen };
        entries.push(Entry { odds: Odds { before, chosen, better }, after });
    }
    entries
}

/// The odds of one move, as the account of the whole game has them.
pub fn odds_at<G: Coached>(history: &History<G>, made: usize) -> Option<Odds<G::Move>> {
    let last_reveal = (0..made).rfind(|&earlier| history.reveals_at(earlier));
    let first = last_reveal.map_or(0, |reveal| reveal + 1);
    entries(history, first..made + 1).pop().map(|entry| entry.odds)
}
