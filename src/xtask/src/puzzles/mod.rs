//! Makes the collections in `assets/puzzles`, from a seed. `docs/puzzles.md` has the method.

mod candidate;
mod delight;
mod freecell;
mod map;
mod players;
#[cfg(test)]
mod tests;

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    ops::{Range, RangeInclusive},
};

use candidate::{Aim, Candidate};
use cardroom::for_puzzles::{Appeal, Coached, Collection, Rating, Theme, Variant};
use cardroom_cards::Rank;
use itertools::Itertools;
use rand::{SeedableRng, rngs::StdRng};
use rayon::prelude::*;
use rustc_hash::FxHashSet;

/// A collection is spread evenly over these hundreds of rating.
const HUNDREDS: Range<u16> = 6..24;

/// What a game adds to the making of its puzzles.
pub trait Recipe: Coached + Appeal {
    const VARIANT: Variant<Self>;
    /// How many candidates are made for each theme in each hundred.
    const ROUNDS: usize;
    /// How many of them are kept, at most.
    const IN_EACH_HUNDRED: usize;
    /// How many steps one may take to solve, in two minutes or so.
    const STEPS: RangeInclusive<usize>;

    /// Of a size that suits the rating. Few are puzzles.
    fn random(rating: Rating, dice: &mut StdRng) -> Self;

    /// The same with a small change.
    fn varied(&self, dice: &mut StdRng) -> Self;

    /// Whether it can be won, and the obvious play does not win it.
    fn is_a_puzzle(&self) -> bool;

    /// Whether a theme is proved to be true of it.
    fn has_theme(&self, theme: &Theme) -> bool;

    /// Its piles' ranks, in an order that does not depend on theirs. Copies have the same.
    fn ranks(&self) -> Vec<Vec<Rank>>;

    /// Its cards, as the collection has them.
    fn written(&self) -> String;
}

fn collection<G: Recipe>() -> &'static Collection {
    G::VARIANT.kind.puzzles.expect("a game with a recipe has a collection")
}

/// Each seed makes one, so that no two are variations of one position.
fn candidate<G: Recipe>(seed: usize) -> Candidate<G> {
    let themes = collection::<G>().themes;
    let hundred = HUNDREDS.start + (seed / themes.len() % HUNDREDS.len()) as u16;
    let aim = Aim { rating: Rating(100 * hundred + 50), theme: themes[seed % themes.len()] };
    let candidate = Candidate::<G>::made_for(aim, &mut StdRng::seed_from_u64(seed as u64));
    let Candidate { rating, interest, position, .. } = &candidate;
    eprintln!("Seed {seed}: rated {rating}, interest {interest}: {}", position.written());
    candidate
}

/// The most interesting of each hundred. The easiest comes first.
fn select<G: Recipe>(mut candidates: Vec<Candidate<G>>) -> Vec<Candidate<G>> {
    let mut seen = FxHashSet::default();
    candidates.retain(|it| seen.insert(it.position.ranks()));
    candidates.retain(|it| HUNDREDS.contains(&(it.rating.0 / 100)));
    candidates.sort_by_key(|it| Reverse(it.interest));
    let mut hundreds = BTreeMap::<u16, Vec<Candidate<G>>>::new();
    for candidate in candidates {
        hundreds.entry(candidate.rating.0 / 100).or_default().push(candidate);
    }
    let best_of = |hundred: Vec<_>| hundred.into_iter().take(G::IN_EACH_HUNDRED);
    let mut chosen: Vec<_> = hundreds.into_values().flat_map(best_of).collect();
    chosen.sort_by_key(|it| it.rating);
    chosen
}

/// Prints a collection. By default it is chosen from as many candidates as the one that ships.
pub fn make<G: Recipe>(candidates: Option<usize>) {
    let usual = G::ROUNDS * collection::<G>().themes.len() * HUNDREDS.len();
    let seeds = 0..candidates.unwrap_or(usual);
    let candidates = seeds.into_par_iter().map(candidate::<G>).collect();
    for (number, puzzle) in (1..).zip(select(candidates)) {
        let themes = puzzle.themes().map(|theme| theme.name).join("; ");
        println!("{number} | {} | {themes} | {}", puzzle.rating, puzzle.position.written());
    }
}
