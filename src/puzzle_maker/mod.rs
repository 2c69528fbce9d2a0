//! Makes the collections in `assets/puzzles`, from a seed. `docs/puzzles.md` has the method.
//!
//! `cargo test --release make_puzzles -- --ignored --nocapture --test-threads 1`

mod candidate;
mod delight;
mod freecell;
mod map;
mod players;
mod tests;

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    fs,
    ops::{Range, RangeInclusive},
    thread,
};

use candidate::{Aim, Candidate};
use cardroom_cards::Rank;
use rand::{SeedableRng, rngs::StdRng};
use rustc_hash::FxHashSet;

use crate::{
    active::Playable,
    play::{Collection, Rating, Theme, Variant, wording::joined},
};

/// A collection is spread evenly over these hundreds of rating.
const HUNDREDS: Range<u16> = 6..24;

/// What a game adds to the making of its puzzles.
pub trait Recipe: Playable {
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

    /// How good it looks to someone who does not think ahead, in cards cleared.
    fn appeal(&self) -> f32;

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
fn candidates<G: Recipe>(seeds: Range<usize>) -> Vec<Candidate<G>> {
    let themes = collection::<G>().themes;
    let made_from = |seed: usize| {
        let hundred = HUNDREDS.start + (seed / themes.len() % HUNDREDS.len()) as u16;
        let theme = themes[seed % themes.len()];
        let aim = Aim { rating: Rating(100 * hundred + 50), theme };
        let it = Candidate::<G>::made_for(aim, &mut StdRng::seed_from_u64(seed as u64));
        println!(
            "Seed {seed}: rated {}, interest {}: {}",
            it.rating,
            it.interest,
            it.position.written()
        );
        it
    };
    seeds.map(made_from).collect()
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

fn make<G: Recipe>() {
    let half = G::ROUNDS * collection::<G>().themes.len() * HUNDREDS.len() / 2;
    let second_half = thread::spawn(move || candidates::<G>(half..2 * half));
    let mut all = candidates::<G>(0..half);
    all.extend(second_half.join().unwrap());
    let mut lines = String::new();
    for (number, puzzle) in (1..).zip(select(all)) {
        let themes = joined(puzzle.themes().map(|theme| theme.name), "; ");
        lines +=
            &format!("{number} | {} | {themes} | {}\n", puzzle.rating, puzzle.position.written());
    }
    let word = G::VARIANT.kind.word;
    fs::write(format!("{}/assets/puzzles/{word}.txt", env!("CARGO_MANIFEST_DIR")), lines).unwrap();
}

#[test]
#[ignore = "it takes minutes, and writes to assets"]
fn make_puzzles_of_freecell() {
    make::<cardroom_freecell::FreeCell>();
}

#[test]
#[ignore = "it takes minutes, and writes to assets"]
fn make_puzzles_of_delight() {
    make::<cardroom_delight::IdiotsDelight>();
}
