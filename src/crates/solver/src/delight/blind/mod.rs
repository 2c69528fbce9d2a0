//! A player that sees only what a person would.
//!
//! It lists every way to end the round, and has a learned evaluator judge each. The best few are
//! then tried against the same imagined deals, and the one that fares best is played.

mod evaluator;
mod fact;
mod reason;
mod survey;
mod table;
#[cfg(test)]
mod training;

use cardroom_delight::{Move, View};
use evaluator::TRAINED;
use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};
pub use reason::Reason;
use table::{Id, Table};

/// How many endings get a look ahead, if they are judged at least this share as good as the best.
const CANDIDATES: usize = 3;
const CLOSE: f32 = 0.75;
/// With more deals left than this, imagined deals add more noise than knowledge.
const HORIZON: usize = 7;
/// How many tables the look ahead may judge in a round, times the chance of winning: a game that
/// is all but lost is not worth the time. The cap keeps a move quick.
const WORK: f32 = 70_000.0;
const MOST_WORK: f32 = 25_000.0;
/// The evaluator's own guess counts for as much as this many imagined deals.
const GUESS_WEIGHT: f32 = 40.0;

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
    let table = Table::of(view);
    let endings = table.endings();
    // Among equals, which in a lost game is all of them, it clears the most cards.
    let mut judged: Vec<_> = endings
        .iter()
        .map(|ending| (TRAINED.chance(&table.cut_to(ending.heights)), ending))
        .collect();
    judged.sort_by(|(one, a), (other, b)| {
        other.total_cmp(one).then(a.heights.iter().sum::<u8>().cmp(&b.heights.iter().sum()))
    });
    let best = judged[0].0;
    let close = judged.iter().take(CANDIDATES).take_while(|&&(chance, _)| chance > best * CLOSE);
    let candidates: Vec<_> =
        close.map(|&(chance, ending)| (chance, table.cut_to(ending.heights))).collect();
    let (_, chosen) = judged[if candidates.len() > 1 && table.deals_left() <= HORIZON {
        look_ahead(&candidates)
    } else {
        0
    }];

    let discards = std::iter::successors(chosen.after, |&(earlier, _)| endings[earlier].after)
        .map(|(_, discard)| discard);
    let mut moves: Vec<_> =
        (table.unseen != 0).then_some(Move::Deal).into_iter().chain(discards).collect();
    moves.reverse();
    moves
}

/// Which candidate fares best after a deal. The last deal has only 24 orders, so it is exact.
fn look_ahead(candidates: &[(f32, Table)]) -> usize {
    let mut unseen = candidates[0].1.unseen_cards();
    let is_last = unseen.len() == 4;
    let mut totals: Vec<_> = candidates
        .iter()
        .map(|&(guess, _)| guess * if is_last { 0.5 } else { GUESS_WEIGHT })
        .collect();
    let mut imagine = |cards: [Id; 4]| -> usize {
        let outcomes = candidates.iter().map(|(_, table)| TRAINED.best_ending(&table.dealt(cards)));
        totals
            .iter_mut()
            .zip(outcomes)
            .map(|(total, (_, chance, work))| {
                *total += chance;
                work
            })
            .sum()
    };
    if is_last {
        let orders = (0..256).map(|digits: usize| [0, 2, 4, 6].map(|shift| digits >> shift & 3));
        for order in orders.filter(|order| (0..4).all(|index| order.contains(&index))) {
            imagine(order.map(|index| unseen[index]));
        }
    } else {
        // Seeded by what is seen, so that one view always gets one answer.
        let (mut random, mut work) = (Xoshiro256PlusPlus::seed_from_u64(candidates[0].1.unseen), 0);
        while (work as f32) < MOST_WORK.min(WORK * candidates[0].0) {
            // Each card lands once on each stack, which takes much of the luck out of a sample.
            unseen.shuffle(&mut random);
            for cards in unseen.as_chunks::<4>().0 {
                work += (0..4)
                    .map(|turn| imagine([0, 1, 2, 3].map(|stack| cards[(stack + turn) % 4])))
                    .sum::<usize>();
            }
        }
    }
    (0..totals.len())
        .rev()
        .max_by(|&one, &other| totals[one].total_cmp(&totals[other]))
        .unwrap_or_default()
}
