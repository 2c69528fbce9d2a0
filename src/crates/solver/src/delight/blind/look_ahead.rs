//! Checks the evaluator's guesses by dealing on.

use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

use super::{
    evaluator::TRAINED,
    position::{Id, Position},
};

/// How many endings enter a race.
pub const ENTRANTS: usize = 5;
/// How many positions a race may judge, for a certain win with two deals left. It gets less as the
/// chance falls and with more deals left, as there is less to gain.
const WORK: f32 = 22_000.0;
/// The evaluator's own guess counts as this many imagined deals, for each real one after the next.
const GUESS_WEIGHT: f32 = 4.0;
/// An ending drops out once it trails by this share, over the square root of the evidence.
const LENIENCE: f32 = 0.7;

/// The true chance of a position that has one deal to come, in any of 24 orders.
pub fn last_chance(position: &Position) -> f32 {
    let unseen = position.unseen_cards();
    let orders = (0..256).map(|digits: usize| [0, 2, 4, 6].map(|shift| digits >> shift & 3));
    let orders = orders.filter(|order| (0..4).all(|index| order.contains(&index)));
    let can_be_cleared = |order: &[usize; 4]| {
        let endings = position.dealt(order.map(|index| unseen[index])).endings();
        endings.iter().any(|ending| ending.heights == [0; 4])
    };
    orders.filter(can_be_cleared).count() as f32 / 24.0
}

struct Entrant {
    index: usize,
    position: Position,
    /// The sum of its chances so far.
    total: f32,
}

/// Which of these positions, given best guess first, fares best against the same imagined deals.
pub fn race(guesses: &[(f32, Position)]) -> usize {
    let (best_guess, first) = guesses[0];
    let later_deals = first.deals_left() as f32 - 1.0;
    let (mut evidence, mut work) = (GUESS_WEIGHT * later_deals, WORK * best_guess / later_deals);
    let mut entrants: Vec<_> = (0..)
        .zip(guesses)
        .map(|(index, &(guess, position))| Entrant { index, position, total: guess * evidence })
        .collect();
    for cards in imagined_deals(&first) {
        entrants.sort_by(|one, other| other.total.total_cmp(&one.total));
        let cut = entrants[0].total * (1.0 - LENIENCE / evidence.sqrt());
        entrants.retain(|it| it.total >= cut);
        if entrants.len() == 1 || work <= 0.0 {
            break;
        }
        // Each card lands once on each stack, which takes much of the luck out of a sample.
        for turn in 0..4 {
            let cards = [0, 1, 2, 3].map(|stack| cards[(stack + turn) % 4]);
            for entrant in &mut entrants {
                let (_, chance, judged) = TRAINED.best_ending(&entrant.position.dealt(cards));
                entrant.total += chance;
                work -= judged as f32;
            }
            evidence += 1.0;
        }
    }
    entrants[0].index
}

/// Shuffles of the unseen cards without end. They are seeded by what is seen, so that one view
/// always gets one answer.
fn imagined_deals(position: &Position) -> impl Iterator<Item = [Id; 4]> {
    let (mut unseen, mut random) =
        (position.unseen_cards(), Xoshiro256PlusPlus::seed_from_u64(position.unseen));
    let shuffles = std::iter::repeat_with(move || {
        unseen.shuffle(&mut random);
        unseen.as_chunks().0.to_vec()
    });
    shuffles.flatten()
}
