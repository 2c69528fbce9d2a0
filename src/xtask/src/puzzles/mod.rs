//! Makes the collections in `assets/puzzles`, from a seed. `docs/solvers.md` has the method.

mod candidate;
mod delight;
mod freecell;
mod klondike;
mod map;
pub mod middle;
mod players;
#[cfg(test)]
mod tests;

use std::{
    cmp::Reverse,
    collections::BTreeMap,
    ops::{Range, RangeInclusive},
};

use candidate::{Aim, Candidate};
use cardroom::for_puzzles::{Collection, Kind, Position, Rating, Theme};
use cardroom_cards::{Card, Rank, Suit};
pub use delight::SHORT_DECKS;
pub use freecell::ENDINGS;
use itertools::Itertools;
pub use klondike::OPEN_TABLES;
use map::Map;
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::SliceRandom};
use rayon::prelude::*;
use rustc_hash::FxHashSet;

/// A collection is spread evenly over these hundreds of rating.
const HUNDREDS: Range<u16> = 6..24;
const MOST_THEMES: usize = 2;

/// What a game adds to the making of its puzzles.
pub struct Recipe {
    kind: Kind,
    /// How many candidates are made for each theme in each hundred.
    rounds: usize,
    /// How many changes are tried on each.
    changes: usize,
    /// How many of them are kept, at most.
    in_each_hundred: usize,
    /// How many steps one may take to solve, in two minutes or so.
    steps: RangeInclusive<usize>,
    /// A position of a size that suits the rating. Few are puzzles.
    random: fn(Rating, &mut StdRng) -> Position,
    /// The same with a small change.
    varied: fn(&Position, &mut StdRng) -> Position,
    /// Whether it can be won, and the obvious play does not win it.
    is_a_puzzle: fn(&Position) -> bool,
    /// Whether a theme is proved to be true of it.
    has_theme: fn(&mut Map, &Theme) -> bool,
    /// Its piles' ranks, in an order that does not depend on theirs. Copies have the same.
    ranks: fn(&Position) -> Vec<Vec<Rank>>,
    /// Its cards, as the collection has them.
    written: fn(&Position) -> String,
}

impl Recipe {
    fn collection(&self) -> &'static Collection {
        self.kind.puzzles.expect("a game with a recipe has a collection")
    }

    fn map(&self, start: &Position) -> Map {
        Map::new(start.clone(), self.collection().goal, self.collection().appeal)
    }
}

/// The first few that are true of a puzzle.
fn themes_of(recipe: &Recipe, map: &mut Map) -> Vec<&'static Theme> {
    let all = recipe.collection().themes.iter().copied();
    all.filter(|theme| (recipe.has_theme)(map, theme)).take(MOST_THEMES).collect()
}

/// Each seed makes one, so that no two are variations of one position.
fn candidate(recipe: &Recipe, seed: usize) -> Candidate {
    let themes = recipe.collection().themes;
    let hundred = HUNDREDS.start + (seed / themes.len() % HUNDREDS.len()) as u16;
    let aim = Aim { rating: Rating(100 * hundred + 50), theme: themes[seed % themes.len()] };
    let candidate = Candidate::made_for(recipe, aim, &mut StdRng::seed_from_u64(seed as u64));
    let Candidate { rating, interest, position, .. } = &candidate;
    eprintln!("Seed {seed}: rated {rating}, interest {interest}: {}", (recipe.written)(position));
    candidate
}

/// The most interesting of each hundred. The easiest comes first.
fn select(recipe: &Recipe, mut candidates: Vec<Candidate>) -> Vec<Candidate> {
    let mut seen = FxHashSet::default();
    candidates.retain(|it| seen.insert((recipe.ranks)(&it.position)));
    candidates.retain(|it| HUNDREDS.contains(&(it.rating.0 / 100)));
    candidates.sort_by_key(|it| Reverse(it.interest));
    let mut hundreds = BTreeMap::<u16, Vec<Candidate>>::new();
    for candidate in candidates {
        hundreds.entry(candidate.rating.0 / 100).or_default().push(candidate);
    }
    let best_of = |hundred: Vec<_>| hundred.into_iter().take(recipe.in_each_hundred);
    let mut chosen: Vec<_> = hundreds.into_values().flat_map(best_of).collect();
    chosen.sort_by_key(|it| it.rating);
    chosen
}

/// Prints a collection. By default it is chosen from as many candidates as the one that ships.
pub fn make(recipe: &Recipe, candidates: Option<usize>) {
    let usual = recipe.rounds * recipe.collection().themes.len() * HUNDREDS.len();
    let seeds = 0..candidates.unwrap_or(usual);
    let candidates = seeds.into_par_iter().map(|seed| candidate(recipe, seed)).collect();
    for (number, puzzle) in (1..).zip(select(recipe, candidates)) {
        let themes = themes_of(recipe, &mut recipe.map(&puzzle.position))
            .iter()
            .map(|it| it.name)
            .join("; ");
        println!(
            "{number} | {} | {themes} | {}",
            puzzle.rating,
            (recipe.written)(&puzzle.position)
        );
    }
}

/// In a random order, the cards that are left when each foundation is at about this level.
fn cards_not_home(level: usize, dice: &mut StdRng) -> Vec<Card> {
    let mut cards = Vec::new();
    for suit in Suit::ALL {
        let home = dice.random_range(level - 2..=level + 1);
        cards.extend(Rank::ALL[home..].iter().map(|&rank| Card::new(rank, suit)));
    }
    cards.shuffle(dice);
    cards
}
