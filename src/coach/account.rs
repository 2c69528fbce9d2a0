//! One account of the chance through a game with hidden cards, for a review's curve and its words
//! and for the rewind.
//!
//! Estimates of neighbouring positions differ by their error alone. So the chance is estimated afresh
//! only when cards turn up, and in between only the player's own choices move it.

use std::ops::Range;

use crate::play::{Chance, History, Mover, Odds};

/// What one move did to the chance.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Entry {
    pub odds: Odds,
    /// Once any cards that it turned up were seen. The next move starts from this.
    pub after: Chance,
}

/// An entry for each of these moves, the first of which follows the deal or a card turning up.
pub fn entries(history: &History, moves: Range<usize>) -> Vec<Entry> {
    let estimates = estimates(history, moves.clone());
    let at_the_end = history.position_at(moves.end).chance();
    let next_estimates = estimates.iter().skip(1).map(|odds| odds.before).chain(at_the_end);
    let mut entries: Vec<Entry> = Vec::new();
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

/// The game's own odds at each of these moves. It is shown one round at a time, and never a card
/// before that turns up.
fn estimates(history: &History, moves: Range<usize>) -> Vec<Odds> {
    let steps = history.map_moves(moves, |before, played| (before.clone(), played.mv));
    let rounds = steps.chunk_by(|(one, _), (next, _)| one.hidden() == next.hidden());
    let odds = rounds.filter_map(|round| {
        let moves = Vec::from_iter(round.iter().map(|&(_, mv)| mv));
        round[0].0.unseeing(|coach| coach.odds(&moves))
    });
    odds.flatten().collect()
}

/// The odds of one move, as the account of the whole game has them.
pub fn odds_at(history: &History, made: usize) -> Option<Odds> {
    let last_reveal = (0..made).rfind(|&earlier| history.reveals_at(earlier));
    let first = last_reveal.map_or(0, |reveal| reveal + 1);
    entries(history, first..made + 1).pop().map(|entry| entry.odds)
}
