//! Rates a puzzle by how a ladder of model players do at it.
//!
//! Before each move a player thinks through some positions, the most appealing first, and heads for
//! the best that it has come to. Its taste is a little off, and differs from try to try.

use std::{collections::BinaryHeap, iter};

use cardroom::for_puzzles::Rating;
use rand::{RngExt, SeedableRng, rngs::StdRng};
use rustc_hash::{FxHashMap, FxHashSet};

use super::map::{Map, Place};

/// How many positions each player thinks through for a move, and the rating that it stands for.
const LADDER: [(usize, f64); 6] =
    [(1, 500.0), (3, 800.0), (7, 1100.0), (16, 1400.0), (40, 1700.0), (100, 2000.0)];
/// How far a player's taste for a position may be off, in cards cleared.
pub const WHIM: f32 = 1.5;
/// A player who has not finished by now is going round in circles.
const PATIENCE: usize = 40;

/// The same position always gets the same.
pub fn rating(map: &mut Map) -> Rating {
    rating_from(100, map, &mut StdRng::seed_from_u64(0))
}

pub fn rough_rating(map: &mut Map, dice: &mut StdRng) -> Rating {
    rating_from(10, map, dice)
}

/// The shortest win of the strongest player's, in a few tries.
pub fn short_win(map: &mut Map, dice: &mut StdRng) -> Option<Vec<Place>> {
    let [.., (sight, _)] = LADDER;
    (0..5).filter_map(|_| Player::new(sight, map, dice).play()).min_by_key(Vec::len)
}

/// The rating against which the ladder would expect as many wins as it gets in so many tries each,
/// by Elo's curve and to the nearest ten.
fn rating_from(tries: usize, map: &mut Map, dice: &mut StdRng) -> Rating {
    let sights = LADDER.iter().flat_map(|&(sight, _)| iter::repeat_n(sight, tries));
    let wins = sights.filter_map(|sight| Player::new(sight, map, dice).play()).count();
    let error = |&rating: &u16| {
        let chance = |player: f64| 1.0 / (1.0 + 10_f64.powf((f64::from(rating) - player) / 400.0));
        let expected: f64 = LADDER.iter().map(|&(_, player)| tries as f64 * chance(player)).sum();
        (expected - wins as f64).abs()
    };
    let ratings = (0..=2600).step_by(10);
    Rating(ratings.min_by(|one, other| error(one).total_cmp(&error(other))).unwrap())
}

struct Player<'a> {
    sight: usize,
    whims: FxHashMap<Place, f32>,
    dice: &'a mut StdRng,
    map: &'a mut Map,
}

/// A position that a player has come to in thought. They sort by taste.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Prospect {
    taste: i32,
    /// The steps that lead to it.
    way: Vec<Place>,
}

impl<'a> Player<'a> {
    fn new(sight: usize, map: &'a mut Map, dice: &'a mut StdRng) -> Self {
        Self { sight, whims: FxHashMap::default(), dice, map }
    }

    /// The places that it went through, unless a move lost.
    fn play(mut self) -> Option<Vec<Place>> {
        let mut line = vec![Place::START];
        while line.len() < PATIENCE {
            // It goes back on its steps only when it sees no way forward.
            let here = &line[line.len() - 1..];
            let way = self.think(&line).or_else(|| self.think(here))?;
            if self.map.is_plainly_safe(way[way.len() - 1]) {
                return Some([line, way].concat());
            } else if !self.map.can_be_won(way[0]) {
                return None;
            }
            line.push(way[0]);
            if self.map.is_the_goal(way[0]) {
                return Some(line);
            }
        }
        None
    }

    /// The way to the best position that it comes to, from the end of a line and keeping off the rest.
    fn think(&mut self, line: &[Place]) -> Option<Vec<Place>> {
        let mut seen = FxHashSet::from_iter(line.iter().copied());
        let mut prospects = BinaryHeap::new();
        let mut way = Vec::new();
        for _ in 0..self.sight {
            let from = *way.last().or(line.last())?;
            for next in self.map.next(from).into_iter().filter(|&next| seen.insert(next)) {
                let way = [&way[..], &[next]].concat();
                if self.map.is_plainly_safe(next) {
                    return Some(way);
                }
                prospects.push(Prospect { taste: self.taste(next), way });
            }
            way = prospects.pop()?.way;
        }
        Some(way)
    }

    fn taste(&mut self, place: Place) -> i32 {
        let whim = *self.whims.entry(place).or_insert_with(|| self.dice.random_range(-WHIM..WHIM));
        (1000.0 * (self.map.appeal(place) + whim)) as i32
    }
}
