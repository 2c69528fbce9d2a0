//! A player that sees only what a person would.
//!
//! It lists every way to end the round, and has a learned evaluator judge each. The best few then
//! race against the same imagined deals, and the winner is played. The last deal is worked out exactly.

mod evaluator;
mod fact;
mod look_ahead;
mod position;
mod reason;
mod row;
mod survey;
#[cfg(test)]
mod training;

use cardroom_delight::{Move, View};
use evaluator::TRAINED;
use position::Position;
pub use reason::Reason;

/// A move, and why.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Advice {
    /// The move to make.
    pub mv: Move,
    /// Something true that speaks for it.
    pub reason: Reason,
}

/// The best guess at the next move, if any is legal.
pub fn advise(view: &View) -> Option<Advice> {
    let plan = plan(view);
    plan.first().map(|&mv| Advice { mv, reason: Reason::for_plan(view, &plan) })
}

/// The best guess at the rest of the round: some discards, and then a deal if the deck has cards.
pub fn plan(view: &View) -> Vec<Move> {
    let position = Position::of(view);
    let endings = position.endings();
    let chance = |position: Position| match position.deals_left() {
        1 => look_ahead::last_chance(&position),
        _ => TRAINED.chance(&position),
    };
    let mut judged: Vec<_> =
        endings.iter().map(|ending| (chance(position.cut_to(ending.heights)), ending)).collect();
    // Among equals, which in a lost game is all of them, it clears the most cards.
    judged.sort_by(|(one, a), (other, b)| {
        other.total_cmp(one).then(a.heights.iter().sum::<u8>().cmp(&b.heights.iter().sum()))
    });
    let best = judged.iter().take(look_ahead::ENTRANTS);
    let best: Vec<_> =
        best.map(|&(chance, ending)| (chance, position.cut_to(ending.heights))).collect();
    let (_, chosen) = judged[if position.deals_left() > 1 { look_ahead::race(&best) } else { 0 }];

    let discards = std::iter::successors(chosen.after, |&(earlier, _)| endings[earlier].after)
        .map(|(_, discard)| discard);
    let mut moves: Vec<_> =
        (position.unseen != 0).then_some(Move::Deal).into_iter().chain(discards).collect();
    moves.reverse();
    moves
}
