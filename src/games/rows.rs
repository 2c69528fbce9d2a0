//! What the coaches of the games in rows share.

use cardroom_solver::rows::{self, Guessing};
use cardroom_table::Move;

use crate::play::{Chance, Hint, Odds, Remark, Round};

pub const fn round(moves: Vec<Move>) -> Round {
    Round { moves, chance: None }
}

/// Each move of a plan, with the reason that is given for the rest of the plan from it.
pub fn hints<G: Guessing>(game: &G, plan: &[Move], reason: fn(&G, &[Move]) -> Remark) -> Vec<Hint> {
    let steps = game.with_positions(plan).into_iter().enumerate();
    steps.map(|(step, (game, mv))| Hint::new(mv, reason(&game, &plan[step..]))).collect()
}

pub fn odds(game: &impl Guessing, moves: &[Move]) -> Vec<Odds> {
    let odds = game.with_positions(moves).into_iter().map(|(game, mv)| {
        let rows::Odds { before, chosen, better } = rows::odds(&game, mv);
        Odds { before: Chance(before), chosen: Chance(chosen), better }
    });
    odds.collect()
}
