//! What a search costs with other weights. `cargo xtask tune` evolves those in `weights.rs` by it.

use cardroom_freecell::FreeCell;

pub use super::weights::{TERMS, Term, Weights};
use super::{
    beam::Beam,
    quick::Quick,
    rounds::{FIRST_TRY, SECOND_TRY, detours, start},
    weights::{CRAMPED, QUICK, SECOND, SHORT},
};
use crate::Budget;

/// What a move of a solution is worth in steps of search, and what starting again costs.
const STEPS_PER_MOVE: f64 = 0.6;
const STEPS_PER_RESTART: f64 = 80.0;
/// How many positions a search on a cramped table may try.
const CRAMPED_TRY: usize = 3000;
/// A narrow beam, so that many weights can be tried.
const BEAM_WIDTH: usize = 100;
const MOST_DETOURS: usize = 50;

/// A search that has weights of its own.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Search {
    /// The first try at a deal.
    Quick,
    /// The try at a deal that the first one missed.
    Second,
    /// For few opens, or a hard deal.
    Cramped,
    /// For a short solution.
    Short,
}

impl Search {
    /// Those that it has now.
    pub const fn weights(self) -> Weights {
        match self {
            Self::Quick => QUICK,
            Self::Second => SECOND,
            Self::Cramped => CRAMPED,
            Self::Short => SHORT,
        }
    }
}

/// Tries weights on one game after another. It keeps nothing between them but its buffers.
#[derive(Default)]
pub struct Trial {
    quick: Quick<false>,
}

impl Trial {
    /// Whether the first try fails to solve a game, so that it is left to the second.
    pub fn is_missed_at_first(&mut self, game: &FreeCell) -> bool {
        let budget = Budget::default();
        self.quick.search(&start(game, &QUICK), &QUICK, FIRST_TRY, &mut budget.meter()).is_none()
    }

    /// In moves for the short search, and in steps for the others. Less is better.
    pub fn cost(&mut self, search: Search, weights: &Weights, game: &FreeCell) -> f64 {
        match search {
            Search::Quick => self.effort(game, weights, FIRST_TRY),
            Search::Second => self.effort(game, weights, SECOND_TRY),
            Search::Cramped => self.effort(game, weights, CRAMPED_TRY),
            Search::Short => length(game, weights) as f64,
        }
    }

    /// The steps that a search takes, with a charge for failing and for each move of its solution.
    fn effort(&mut self, game: &FreeCell, weights: &Weights, most: usize) -> f64 {
        let budget = Budget::default();
        let meter = &mut budget.meter();
        let charge = match self.quick.search(&start(game, weights), weights, most, meter) {
            Some(steps) => STEPS_PER_MOVE * detours(&steps) as f64,
            None => most as f64 + STEPS_PER_RESTART,
        };
        // Trying a position takes about twice as long as scoring the six steps that it usually has.
        (2.0 * meter.used as f64 + self.quick.scored() as f64 / 6.0) / 3.0 + charge
    }
}

fn length(game: &FreeCell, weights: &Weights) -> usize {
    const MOVES_HOME: usize = 52;
    let start = start::<false>(game, weights);
    let budget = Budget::default();
    let steps = Beam::search(&start, weights, BEAM_WIDTH, MOST_DETOURS, &mut budget.meter());
    MOVES_HOME + steps.map_or(MOST_DETOURS, |steps| detours(&steps))
}
