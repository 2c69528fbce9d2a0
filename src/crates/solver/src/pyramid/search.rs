//! Drawing only passes time, so a step of the search is a pair with the draws that lead up to it.
//! Of two positions with the same cards left, the earlier can do all that the later can.
//!
//! Kings are left out: each goes as soon as it is free, which never does harm.

use std::sync::LazyLock;

use cardroom_cards::Rank;
use cardroom_pyramid::SHAPE;
use rustc_hash::FxHashMap;

use crate::{
    Verdict,
    bits::{bit, bits},
    budget::Meter,
    rows::{Cards, IN_ROWS, Overlaps, ROWS},
};

static OVERLAPS: LazyLock<Overlaps> = LazyLock::new(|| Overlaps::of(SHAPE));

/// A search that remembers no more positions than this need not ask for its memory.
const SMALL: usize = 100_000;

/// The places of two cards that go together.
pub type Pair = [u8; 2];

/// How far the drawing has got. A later moment is a greater one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Moment {
    /// Up to 0 in the last pass.
    pass: i8,
    /// The cards before this place are in the waste.
    next: u8,
}

impl Moment {
    pub const fn new(turns_left: u8, next: u8) -> Self {
        Self { pass: -(turns_left as i8), next }
    }

    const fn stock(self, left: u64) -> u64 {
        left >> self.next << self.next
    }

    const fn waste(self, left: u64) -> u64 {
        left & !ROWS & (bit(self.next) - 1)
    }

    pub const fn after_a_draw(self, left: u64) -> Self {
        match self.stock(left) {
            0 => Self { pass: self.pass + 1, next: IN_ROWS },
            _ => Self { next: self.next + 1, ..self },
        }
    }

    /// The same moment, in the one way that it is remembered.
    fn settled(self, left: u64) -> Self {
        Self { next: highest(self.waste(left)).map_or(IN_ROWS, |top| top + 1), ..self }
    }
}

fn highest(places: u64) -> Option<u8> {
    places.checked_ilog2().map(|place| place as u8)
}

pub struct Search {
    /// The places that are to be cleared.
    goal: u64,
    kings: u64,
    /// For each place, those of the cards that it could ever go with.
    partners: [u64; 52],
    /// For each place, those of its rank and of the rank that it goes with.
    family: [u64; 52],
    /// By the cards left, the earliest moment from which they are known not to be cleared.
    failed: FxHashMap<u64, Moment>,
    /// Once a win is found, its pairs from the last.
    win: Vec<Pair>,
}

impl Search {
    /// For a way to remove the cards at some places of the pyramid.
    pub fn new(cards: &Cards, wanted: u64) -> Self {
        let by_rank = cards.by_rank();
        let (mut partners, mut family) = ([0; 52], [0; 52]);
        for place in bits(cards.left) {
            let value = usize::from(cards.rank(place).value());
            let in_line =
                if place < IN_ROWS { OVERLAPS.over(place) | OVERLAPS.under(place) } else { 0 };
            partners[usize::from(place)] = by_rank[13 - value] & !in_line;
            family[usize::from(place)] = by_rank[13 - value] | by_rank[value];
        }
        let goal = bits(wanted).fold(wanted, |goal, place| goal | OVERLAPS.over(place));
        let kings = by_rank[usize::from(Rank::King.value())];
        let (failed, win) = (FxHashMap::default(), Vec::new());
        Self { goal, kings, partners, family, failed, win }
    }

    /// Whether each of these cards that has to go can be given a partner of its own.
    pub fn has_partners(&self, left: u64) -> bool {
        let to_pair = left & self.goal & !self.kings;
        bits(to_pair).all(|place| self.can_pair_off(left & self.family[usize::from(place)]))
    }

    pub fn run(&mut self, left: u64, moment: Moment, meter: &mut Meter) -> Verdict<Pair> {
        let left = left & !(self.kings & !ROWS);
        if !self.has_partners(left) {
            Verdict::Unwinnable
        } else if self.clears(left, OVERLAPS.free(left), moment, meter) {
            Verdict::Winnable(self.win.drain(..).rev().collect())
        } else if meter.is_spent() {
            Verdict::Unknown
        } else {
            Verdict::Unwinnable
        }
    }

    /// Whether each card of a family that has to go can be given a partner of its own.
    fn can_pair_off(&self, family: u64) -> bool {
        let Some(first) = bits(family & self.goal).next() else { return true };
        let mut partners = bits(family & self.partners[usize::from(first)]);
        partners.any(|partner| self.can_pair_off(family & !bit(first) & !bit(partner)))
    }

    /// Whether there is a step left to take, and the memory for it.
    fn step(&self, meter: &mut Meter) -> bool {
        let size = self.failed.len();
        let must_grow = size == self.failed.capacity() && size > SMALL;
        meter.step() && (!must_grow || meter.may_grow(3 * size * size_of::<(u64, Moment)>()))
    }

    fn clears(&mut self, mut left: u64, mut free: u64, moment: Moment, meter: &mut Meter) -> bool {
        while let Some(king) = bits(free & self.kings).next() {
            left &= !bit(king);
            free = free & left | OVERLAPS.freed_by(king, left);
        }
        if left & self.goal == 0 {
            return true;
        }
        let moment = moment.settled(left);
        if self.failed.get(&left).is_some_and(|&earliest| earliest <= moment) || !self.step(meter) {
            return false;
        }
        self.failed.insert(left, moment);

        let mut tries = |search: &mut Self, pair: Pair, moment| {
            search.clears_after(pair, left, free, moment, meter)
        };
        let on_the_waste = highest(moment.waste(left));
        for one in bits(free).chain(on_the_waste) {
            for other in bits(free & self.partners[usize::from(one)] & (bit(one) - 1)) {
                if tries(self, [one, other], moment) {
                    return true;
                }
            }
        }
        // Each other card is taken when it first comes to the top of the stock.
        let this_pass = bits(moment.stock(left)).map(|next| Moment { next, ..moment });
        let again = if moment.pass < 0 { moment.waste(left) } else { 0 };
        let next_pass = bits(again).map(|next| Moment { pass: moment.pass + 1, next });
        for then in this_pass.chain(next_pass) {
            let in_play = free | highest(then.waste(left)).map_or(0, bit);
            for other in bits(in_play & self.partners[usize::from(then.next)]) {
                if tries(self, [then.next, other], then) {
                    return true;
                }
            }
        }
        false
    }

    fn clears_after(
        &mut self,
        pair: Pair,
        left: u64,
        free: u64,
        moment: Moment,
        meter: &mut Meter,
    ) -> bool {
        let left = left & !bit(pair[0]) & !bit(pair[1]);
        if !self.can_pair_off(left & self.family[usize::from(pair[0])]) {
            return false;
        }
        let in_rows = pair.into_iter().filter(|&place| place < IN_ROWS);
        let free = in_rows.fold(free & left, |free, place| free | OVERLAPS.freed_by(place, left));
        let is_a_win = self.clears(left, free, moment, meter);
        if is_a_win {
            self.win.push(pair);
        }
        is_a_win
    }
}
