//! The solver of FreeCell and its relatives.

mod appraisal;
mod beam;
mod bound;
mod buried;
mod card;
mod complete;
mod failures;
mod permit;
mod plays;
mod position;
mod queue;
mod quick;
mod rounds;
mod seen_filter;
mod shortcut;
mod shortest;
mod spot;
mod steps;
mod tableau;
mod trail;
pub mod tuning;
mod twins;
mod unpack;
mod visits;
mod weights;

use cardroom_cards::Card;
use cardroom_freecell::FreeCell;
use rounds::Rounds;

use crate::{Budget, Verdict};

const MOST_CASCADES: usize = 13;

/// A table with more cascades than the solver takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the solver takes tables of up to {MOST_CASCADES} cascades")]
pub struct TableTooLarge;

/// A short solution, and what is proved of the shortest.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fewest {
    /// A win has the fewest moves that were found.
    pub verdict: Verdict,
    /// No win has fewer moves than this. Moves home count, and a run is one move.
    pub at_least: usize,
}

/// Solves one position after another. It keeps nothing between them but its buffers.
#[derive(Default)]
pub struct Solver {
    alternating: Rounds<false>,
    in_suit: Rounds<true>,
}

impl Solver {
    /// A solver with empty buffers.
    pub fn new() -> Self {
        Self::default()
    }

    /// Finds any solution, or proves that there is none. It uses under 1 GB whatever the budget.
    pub fn solve(&mut self, game: &FreeCell, budget: &Budget) -> Result<Verdict, TableTooLarge> {
        Ok(if builds_in_suit(game)? {
            self.in_suit.solve(game, &mut budget.meter())
        } else {
            self.alternating.solve(game, &mut budget.meter())
        })
    }

    /// The same, and then spends more of the budget on finding a shorter solution.
    pub fn solve_short(
        &mut self,
        game: &FreeCell,
        budget: &Budget,
    ) -> Result<Verdict, TableTooLarge> {
        Ok(if builds_in_suit(game)? {
            self.in_suit.solve_short(game, &mut budget.meter())
        } else {
            self.alternating.solve_short(game, &mut budget.meter())
        })
    }

    /// Finds a short solution, and then spends the rest of the budget on proving the fewest moves.
    pub fn solve_shortest(
        &mut self,
        game: &FreeCell,
        budget: &Budget,
    ) -> Result<Fewest, TableTooLarge> {
        Ok(if builds_in_suit(game)? {
            self.in_suit.solve_shortest(game, &mut budget.meter())
        } else {
            self.alternating.solve_shortest(game, &mut budget.meter())
        })
    }
}

/// The covered cards that no line of play ever uncovers or moves, the lowest first.
///
/// Only a lost game has any. It takes a search of its own, and names none if the budget runs out.
pub fn buried(game: &FreeCell, budget: &Budget) -> Result<Vec<Card>, TableTooLarge> {
    Ok(if builds_in_suit(game)? {
        buried::buried::<true>(game, &mut budget.meter())
    } else {
        buried::buried::<false>(game, &mut budget.meter())
    })
}

/// Which of the two solvers takes a game, if either does.
fn builds_in_suit(game: &FreeCell) -> Result<bool, TableTooLarge> {
    check_size(game).map(|()| game.variant().family().builds_in_suit())
}

/// Refuses a table that the solver cannot take.
pub const fn check_size(game: &FreeCell) -> Result<(), TableTooLarge> {
    if game.variant().cascades() > MOST_CASCADES { Err(TableTooLarge) } else { Ok(()) }
}
