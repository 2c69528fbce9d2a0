//! Scores each step from a position without playing it. Lower is better.

use super::{
    card::{self, Set},
    position::{Position, SLOTS},
    tableau::{BASE, HOME, OPEN, Step},
    weights::{Term, Weights},
};
use crate::bits::bit;

pub struct Appraisal<'a> {
    position: &'a Position,
    weights: &'a Weights,
    /// The position's score, less the part for room, which nearly every step changes.
    standing: i16,
    /// What each card added to a cascade costs, for burying cards that are wanted soon.
    burying: [i16; SLOTS],
    /// The part for room, after a step that uses some, makes none, or makes some.
    crowding: [i16; 3],
    next_home: Set,
    /// The cards that have a host exposed.
    welcome: Set,
}

impl<'a> Appraisal<'a> {
    #[inline]
    pub fn of(position: &'a Position, weights: &'a Weights) -> Self {
        let tableau = &position.tableau;
        let last = card::rank(tableau.next.into_iter().fold(u8::MAX, u8::min));
        let (mut standing, mut burying) = (position.cost, [0; SLOTS]);
        for next in tableau.next {
            let urgent =
                weights[Term::OverNext] + weights.when(card::rank(next) == last, Term::OverLaggard);
            for (card, urgency) in [(next, urgent), (next + 4, weights[Term::OverSecond])] {
                burying[position.spot(card).cascade()] += urgency;
                standing += urgency * i16::from(position.covers(card));
            }
        }
        burying[position.spot(OPEN).cascade()] = 0;
        let room = usize::from(tableau.free_opens + tableau.empty_cascades).min(4);
        let by_room = [
            0,
            weights[Term::NoRoom],
            weights[Term::RoomForOne],
            weights[Term::RoomForTwo],
            0,
            0,
            0,
        ];
        let crowding = [0, 1, 2].map(|change| by_room[room + change]);
        let (next_home, welcome) = (tableau.next_home(), card::guests(tableau.exposed()));
        Self { position, weights, standing, burying, crowding, next_home, welcome }
    }

    /// About what the position after a step would score.
    #[inline(always)]
    pub fn after(&self, Step { card, to }: Step) -> i32 {
        let (position, weights) = (self.position, self.weights);
        let (spot, from) = (position.spot(card), position.tableau.place_of(card));
        let top = position.spot(position.top_over(card));
        let count = top.height - spot.height + 1;

        let is_next = bit(card) & self.next_home != 0;
        let lifted = top.cost - position.spot(from).cost
            + i16::from(from == OPEN) * weights.open_cost(card)
            + (self.burying[spot.cascade()] - weights.when(is_next, Term::OverNext))
                * i16::from(count);
        let landed = match to {
            HOME => weights[Term::RisksHome],
            OPEN => weights.open_cost(card),
            _ => {
                let under = position.spot(to);
                weights.run_cost(card, count, under)
                    + self.burying[under.cascade()] * i16::from(count)
            }
        };
        let uncovered = bit(from) & card::ALL;
        let prospects = weights.when(uncovered & self.next_home != 0, Term::UncoversNext)
            + weights.when(uncovered & self.welcome != 0, Term::UncoversMovable)
            + weights.when(spot.run > 1, Term::LeavesHost);
        let crowding =
            self.crowding[1 + usize::from(from >= BASE) - usize::from(to == OPEN || to == BASE)];
        i32::from(self.standing - lifted + landed + prospects + crowding)
    }
}
