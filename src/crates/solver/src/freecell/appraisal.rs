//! Scores each step from a position without playing it. Lower is better.

use super::{
    card::{self, Set},
    position::Position,
    spot::SLOTS,
    tableau::{BASE, HOME, OPEN, Step},
    weights::{Term, Weights},
};
use crate::bits::bit;

pub struct Appraisal<'a, const IN_SUIT: bool> {
    position: &'a Position<IN_SUIT>,
    weights: &'a Weights,
    /// The position's score, less the part for room, which nearly every step changes.
    standing: i16,
    /// What each card added to a cascade costs, for burying cards that are wanted soon.
    burying: [i16; SLOTS],
    /// The part for room, after a step that uses some, makes none, or makes some.
    crowding: [i16; 3],
    next_home: Set,
    /// The cards that would allow a move if they were uncovered: their own to a host, or that of
    /// a card in an open to them.
    useful: Set,
}

impl<'a, const IN_SUIT: bool> Appraisal<'a, IN_SUIT> {
    #[inline(always)]
    pub fn of(position: &'a Position<IN_SUIT>, weights: &'a Weights) -> Self {
        let tableau = &position.tableau;
        let last = card::rank(tableau.not_home().trailing_zeros() as u8);
        let mut standing = position.cost;
        let mut burying = [0; SLOTS];
        for next in tableau.next_by_suit() {
            let urgent =
                weights[Term::OverNext] + weights.when(card::rank(next) == last, Term::OverLaggard);
            burying[position.spot(next).cascade()] += urgent;
            standing += urgent * i16::from(position.covers(next));
        }
        burying[position.spot(OPEN).cascade()] = 0;
        let room = usize::from(tableau.free_opens + tableau.empty_cascades).min(4);
        let [none, one, two] =
            [Term::NoRoom, Term::RoomForOne, Term::RoomForTwo].map(|it| weights[it]);
        let by_room = [0, none, one, two, 0, 0, 0];
        let crowding = [0, 1, 2].map(|change| by_room[room + change]);
        let welcome = card::guests::<IN_SUIT>(tableau.exposed());
        let waiting = welcome & tableau.exposed() & !tableau.key.on_hosts();
        standing += weights[Term::Waiting] * waiting.count_ones() as i16;
        let next_home = tableau.next_home();
        let useful = welcome | card::all_hosts::<IN_SUIT>(tableau.in_opens());
        Self { position, weights, standing, burying, crowding, next_home, useful }
    }

    /// About what the position after a step would score.
    #[inline(always)]
    pub fn after(&self, Step { card, to }: Step) -> i32 {
        let position = self.position;
        let weights = self.weights;
        let spot = position.spot(card);
        let from = position.tableau.place_of(card);
        let top = if to >= OPEN { spot } else { position.spot(position.top_over(card)) };
        let count = top.height - spot.height + 1;

        let lifted = spot.parting - top.cost - self.burying[spot.cascade()] * i16::from(count);
        let landed = match to {
            HOME => weights[Term::RisksHome],
            OPEN => weights.open_cost(card) + weights[Term::ToOpen],
            BASE => weights[Term::Card] * i16::from(count) + weights.base_cost(card),
            _ => {
                let under = position.spot(to);
                weights.run_cost(card, count, under)
                    + self.burying[under.cascade()] * i16::from(count)
            }
        };
        let uncovered = bit(from);
        let second = bit(position.tableau.place_of(from));
        let prospects = weights.when(uncovered & self.next_home != 0, Term::UncoversNext)
            + weights.when(uncovered & self.useful != 0, Term::UncoversUseful)
            + weights.when(second & (self.next_home | self.useful | bit(BASE)) != 0, Term::Nears)
            + weights.when(spot.cascade() == position.just_left, Term::KeepsDigging);
        let crowding =
            self.crowding[1 + usize::from(from >= BASE) - usize::from(to == OPEN || to == BASE)];
        i32::from(self.standing + lifted + landed + prospects + crowding)
    }
}
