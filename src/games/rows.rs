//! What the coaches of the games in rows share.

use cardroom_solver::{
    Budget, Cancel,
    rows::{self, Guessing},
};
use cardroom_table::Move;

use crate::play::{Chance, Effort, Hint, Odds, Remark, Round};

/// Any win is as good to watch as another, so finding one is all the work there is.
pub fn budget(effort: Effort, cancel: &Cancel) -> Budget {
    if effort == Effort::Line { Effort::Verdict } else { effort }.budget(cancel)
}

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
