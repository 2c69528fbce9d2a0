//! The FreeCell solver.
//!
//! Run times are heavy-tailed, so short greedy searches come first, each judging positions a little
//! differently. Then they take turns, in growing rounds, with beam searches and with one complete
//! search, which alone can prove a loss.

mod appraisal;
mod beam;
mod card;
mod complete;
mod glimpses;
mod position;
mod queue;
mod quick;
mod shortcut;
mod spell;
mod tableau;
mod trail;
#[cfg(test)]
mod tuning;
mod visits;
mod weights;

use beam::Beam;
use cardroom_freecell::{FreeCell, Move};
use complete::Complete;
use position::Position;
use quick::Quick;
use shortcut::shortcut;
use spell::spell;
use tableau::{HOME, Step};
use weights::{CRAMPED, QUICK, SHORT, Weights};

use crate::{Budget, Verdict, budget::Meter};

const MOST_CASCADES: usize = 13;

/// How many positions the first quick search may try. Nearly every deal needs fewer.
const FIRST_TRY: usize = 300;
/// How many quick searches follow it before the rounds begin, and how many positions each may try.
const RETRIES: usize = 6;
const RETRY: usize = 2000;
/// The beam's width in the first round. It triples each round, and past the widest the extra goes
/// on more beams, as variety finds more wins than width does.
const FIRST_WIDTH: usize = 32;
const WIDEST: usize = 864;
/// A beam that has made this many moves is wandering, and would fill memory if left to.
const LONGEST: usize = 400;
/// The complete search's new positions in a round, for each place in its beams.
const PROOF_SHARE: usize = 500;
/// The beam's width when looking for a short solution.
const SHORT_WIDTH: usize = 3000;

/// A table with more cascades than the solver takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the solver takes tables of up to {MOST_CASCADES} cascades")]
#[non_exhaustive]
pub struct TableTooLarge;

/// Solves one position after another. It keeps nothing between them but its buffers.
#[derive(Default)]
pub struct Solver {
    quick: Quick,
}

impl Solver {
    /// A solver with empty buffers.
    pub fn new() -> Self {
        Self::default()
    }

    /// Finds any solution, or proves that there is none. It uses under 1 GB whatever the budget.
    pub fn solve(
        &mut self,
        game: &FreeCell,
        budget: &Budget,
    ) -> Result<Verdict<Move>, TableTooLarge> {
        check_size(game)?;
        let given = Position::of(game, &QUICK);
        let verdict = self.settle(game, given.clone(), &mut budget.meter());
        Ok(verdict.map(|steps| spell(game, given, &steps)))
    }

    /// The same, and then spends more of the budget on finding a shorter solution.
    pub fn solve_short(
        &mut self,
        game: &FreeCell,
        budget: &Budget,
    ) -> Result<Verdict<Move>, TableTooLarge> {
        check_size(game)?;
        let (given, meter) = (Position::of(game, &QUICK), &mut budget.meter());
        Ok(self.settle(game, given.clone(), meter).map(|steps| {
            let length = steps.iter().filter(|step| step.to != HOME).count().min(LONGEST);
            let width =
                SHORT_WIDTH.min((meter.left() / 64).try_into().unwrap_or(usize::MAX)).max(1);
            let shorter = Beam::search(&start(game, &SHORT), &SHORT, width, length, meter);
            spell(game, given, &shorter.unwrap_or(steps))
        }))
    }

    fn settle(&mut self, game: &FreeCell, mut first: Position, meter: &mut Meter) -> Verdict<Step> {
        first.settle(&QUICK);
        if first.tableau.is_won() {
            return Verdict::Winnable(Vec::new());
        }
        let mut variations =
            (0..).zip([CRAMPED, QUICK].iter().cycle()).map(|(seed, it)| it.varied(seed));
        let found = self.quick.search(&first, &QUICK, FIRST_TRY, meter);
        if let Some(steps) =
            found.or_else(|| self.retry(game, variations.by_ref().take(RETRIES), meter))
        {
            return Verdict::Winnable(steps);
        }

        let (mut complete, mut effort, mut proof_size) =
            (Complete::new(&first.tableau), FIRST_WIDTH, 0_usize);
        while !meter.is_spent() {
            // A search that ran out of steps has all but proved the loss, and more would only repeat it.
            if !self.quick.has_run_dry() {
                let mut beams = variations.by_ref().take(effort.div_ceil(WIDEST));
                let found = beams.find_map(|weights| {
                    Beam::search(
                        &start(game, &weights),
                        &weights,
                        effort.min(WIDEST),
                        LONGEST,
                        meter,
                    )
                });
                if let Some(steps) =
                    found.or_else(|| self.retry(game, variations.by_ref().take(effort / 64), meter))
                {
                    return Verdict::Winnable(steps);
                }
            } else if complete.is_full() {
                break;
            }
            proof_size = proof_size.saturating_add(effort * PROOF_SHARE);
            match complete.search(proof_size, meter) {
                Verdict::Unknown => effort = (effort * 3).min(WIDEST * 9),
                verdict => {
                    drop(complete);
                    return verdict.map(|steps| shortcut(&first, &steps, meter));
                }
            }
        }
        Verdict::Unknown
    }

    fn retry(
        &mut self,
        game: &FreeCell,
        variations: impl Iterator<Item = Weights>,
        meter: &mut Meter,
    ) -> Option<Vec<Step>> {
        for weights in variations {
            if self.quick.has_run_dry() || meter.is_spent() {
                break;
            } else if let Some(steps) =
                self.quick.search(&start(game, &weights), &weights, RETRY, meter)
            {
                return Some(steps);
            }
        }
        None
    }
}

const fn check_size(game: &FreeCell) -> Result<(), TableTooLarge> {
    if game.table().cascades() > MOST_CASCADES { Err(TableTooLarge) } else { Ok(()) }
}

/// The position once its safe cards have gone home.
fn start(game: &FreeCell, weights: &Weights) -> Position {
    let mut position = Position::of(game, weights);
    position.settle(weights);
    position
}
