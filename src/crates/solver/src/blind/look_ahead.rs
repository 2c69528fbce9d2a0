//! Checks the evaluator's guesses by dealing on.

use std::sync::LazyLock;

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::{Id, Position, Rules, judge::best_chance};

/// How many endings enter a race.
const ENTRANTS: usize = 5;

/// The evaluator's own guess counts as this many imagined deals, for each real one after the next.
const GUESS_WEIGHT: f32 = 4.0;
/// An ending drops out once it trails by this share, over the square root of the evidence.
const LENIENCE: f32 = 0.7;

/// The orders in which the last four cards may be dealt: which of them lands on each stack.
pub static ORDERS: LazyLock<Vec<[usize; 4]>> = LazyLock::new(|| {
    let choices = (0..256).map(|digits: usize| [0, 2, 4, 6].map(|shift| digits >> shift & 3));
    choices.filter(|order| (0..4).all(|index| order.contains(&index))).collect()
});

/// The true chance of a position that has one deal to come.
pub fn last_chance<G: Rules>(position: &Position) -> f32 {
    let unseen = position.unseen_cards();
    let can_be_cleared = |order: &&[usize; 4]| {
        G::endings(&position.dealt(order.map(|index| unseen[index]))).iter().any(G::is_cleared)
    };
    ORDERS.iter().filter(can_be_cleared).count() as f32 / ORDERS.len() as f32
}

/// Races the first few of these endings, given best guess first, against the same imagined deals.
/// The winner moves to the front with a better estimate, and the others are scaled to match.
pub fn refine<G: Rules>(endings: &mut [(f32, Position)]) {
    let (best_guess, first) = endings[0];
    if best_guess == 0.0 {
        return;
    }
    let later_deals = first.deals_left() as f32 - 1.0;
    let mut evidence = GUESS_WEIGHT * later_deals;
    let mut work = G::WORK * best_guess / later_deals;
    // Each ending's chance as a share of the leader's, when it was last in the race.
    let mut shares: Vec<_> = endings.iter().map(|(guess, _)| guess / best_guess).collect();
    // The place of each entrant, and the sum of its chances so far.
    let mut entrants: Vec<_> =
        endings.iter().map(|(guess, _)| guess * evidence).enumerate().take(ENTRANTS).collect();
    for cards in imagined_deals(&first) {
        entrants.sort_by(|one, other| other.1.total_cmp(&one.1));
        let (_, lead) = entrants[0];
        for &(place, total) in &entrants {
            shares[place] = total / lead;
        }
        entrants.retain(|&(_, total)| total >= lead * (1.0 - LENIENCE / evidence.sqrt()));
        if entrants.len() == 1 || work <= 0.0 {
            break;
        }
        // Each card lands once on each stack, which takes much of the luck out of a sample.
        for turn in 0..4 {
            let cards = [0, 1, 2, 3].map(|stack| cards[(stack + turn) % 4]);
            for (place, total) in &mut entrants {
                let judged = G::trained().endings(&endings[*place].1.dealt(cards));
                *total += best_chance(&judged);
                work -= judged.len() as f32;
            }
            evidence += 1.0;
        }
    }
    let (winner, total) = entrants[0];
    for ((chance, _), share) in endings.iter_mut().zip(shares) {
        *chance = share * total / evidence;
    }
    endings.swap(0, winner);
}

/// Shuffles of the unseen cards without end. They are seeded by what is seen, so that one view
/// always gets one answer.
fn imagined_deals(position: &Position) -> impl Iterator<Item = [Id; 4]> {
    let mut unseen = position.unseen_cards();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(position.unseen);
    let shuffles = std::iter::repeat_with(move || {
        unseen.shuffle(&mut random);
        unseen.as_chunks().0.to_vec()
    });
    shuffles.flatten()
}
