//! Easier games than FreeCell, with far fewer positions. What is lost in one is lost in FreeCell.
//!
//! *Twins* are the two cards of one rank and colour. Here a *loose* card may change from one twin to
//! the other at no cost, with all that lies on it, so a position does not say which it is on. Those
//! choices are most of what makes a hard deal's positions so many.

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::{
    card::{self, Id, Set},
    tableau::{BASE, HOME, Key, OPEN, Place, Step, Tableau},
};
use crate::{
    bits::{bit, bits},
    budget::Meter,
};

/// Just under the size at which the table would double again. It then takes 70 MB.
const MOST_KNOWN: usize = 1_800_000;
/// The first of each pair of twins.
const FIRSTS: Set = card::ALL / 0b11;

/// The red aces, black twos and so on. A run is all of these cards, or all of the others.
const ONE_CHAIN: Set = 0xc_3c3c_3c3c_3c3c;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Fate {
    BeingTried,
    /// Nothing is proved, so it may well be lost.
    Hopeful,
    Lost,
}

pub struct Twins {
    /// By card: where it lay at the start.
    dealt_on: [Place; 52],
    loose: Set,
    opens: u32,
    cascades: u32,
    known: FxHashMap<Key, Fate>,
}

impl Twins {
    /// The smallest game first. Building in suit, a card has but one host, and so there are none.
    pub fn all<const IN_SUIT: bool>(start: &Tableau<IN_SUIT>) -> Vec<Self> {
        let choices: &[Set] =
            if IN_SUIT { &[] } else { &[card::ALL, ONE_CHAIN, card::ALL ^ ONE_CHAIN] };
        let with = |&loose| Self {
            dealt_on: std::array::from_fn(|card| start.place_of(card as Id)),
            loose,
            opens: start.in_opens().count_ones() + u32::from(start.free_opens),
            cascades: start.key.at(BASE).count_ones() + u32::from(start.empty_cascades),
            known: FxHashMap::default(),
        };
        choices.iter().map(with).collect()
    }

    /// For a position that was reached from the start.
    pub fn proves_lost(&mut self, key: Key, meter: &mut Meter) -> bool {
        let key = key.without_choice_of_host(self.loose);
        match self.known.get(&key) {
            Some(&fate) => fate == Fate::Lost,
            None if key.at(HOME) == card::ALL => false,
            None => self.loses_from_stage(key, meter),
        }
    }

    /// Positions lead back to each other only within a stage, so those share one fate.
    fn loses_from_stage(&mut self, first: Key, meter: &mut Meter) -> bool {
        let mut tried = Vec::new();
        let mut waiting = vec![first];
        let mut exits = Vec::new();
        let mut is_lost = true;
        while is_lost && let Some(key) = waiting.pop() {
            if !self.has_room(meter) {
                is_lost = false;
                break;
            }
            match self.known.entry(key) {
                Entry::Occupied(fate) => is_lost = *fate.get() != Fate::Hopeful,
                Entry::Vacant(fate) => {
                    fate.insert(Fate::BeingTried);
                    tried.push(key);
                    self.for_each_step(key, |step| {
                        let next = key.after::<false>(step).without_choice_of_host(self.loose);
                        if next.stage() == key.stage() { &mut waiting } else { &mut exits }
                            .push(next);
                    });
                    is_lost =
                        meter.step() && exits.drain(..).all(|exit| self.proves_lost(exit, meter));
                }
            }
        }
        let fate = if is_lost { Fate::Lost } else { Fate::Hopeful };
        for key in tried {
            self.known.entry(key).and_modify(|known| *known = fate);
        }
        is_lost
    }

    fn has_room(&self, meter: &mut Meter) -> bool {
        let size = self.known.len();
        size < MOST_KNOWN && (size < self.known.capacity() || meter.may_grow(size * 80))
    }

    fn for_each_step(&self, key: Key, mut visit: impl FnMut(Step)) {
        let [bases, in_opens, home] = [BASE, OPEN, HOME].map(|place| key.at(place));
        let buried = bits(card::ALL & !key.moved())
            .fold(key.hosts_under::<false>(!self.loose), |set, card| {
                set | bit(self.dealt_on[usize::from(card)])
            });
        // If twins have fewer loose guests than there are of them to take one, either may be the one that is free.
        let hosts = card::ALL & !(home | in_opens | buried);
        let guests = key.on_hosts() & self.loose;
        let either = |set: Set| (set | set >> 1) & FIRSTS;
        let both = |set: Set| set & set >> 1 & FIRSTS;
        let with_room = either(hosts) & !card::first_hosts(guests)
            | both(hosts) & !card::first_hosts(both(guests));
        let exposed = hosts & (with_room * 0b11);
        let free = exposed | in_opens;

        let homing = (home << 4 | 0xf) & free;
        if let Some(card) = bits(homing).find(|&card| card::guests::<false>(bit(card)) & !home == 0)
        {
            return visit(Step { card, to: HOME });
        }
        for card in bits(homing) {
            visit(Step { card, to: HOME });
        }
        for card in bits(free & card::guests::<false>(exposed) & !guests) {
            for to in bits(card::hosts::<false>(card) & exposed) {
                visit(Step { card, to });
            }
        }
        if bases.count_ones() < self.cascades {
            for card in bits(free) {
                visit(Step { card, to: BASE });
            }
        }
        if in_opens.count_ones() < self.opens {
            for card in bits(exposed) {
                visit(Step { card, to: OPEN });
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use cardroom_cards::Deck;
    use cardroom_freecell::{FreeCell, MoveRule, Variant};

    use super::*;
    use crate::{
        Budget, Verdict,
        freecell::{complete::Complete, rounds::start, weights::QUICK},
    };

    #[test]
    fn it_proves_most_losses_and_no_position_on_the_way_to_a_win() {
        let budget = Budget::default();
        let mut wins = 0;
        let mut proved = 0;
        for (number, opens) in (1..=150_u64).zip([1, 1, 2].into_iter().cycle()) {
            let table = Variant::STANDARD.resized(8, opens, MoveRule::Runs).unwrap();
            let game = FreeCell::deal(table, &Deck::numbered(number.try_into().unwrap())).unwrap();
            let mut position = start::<false>(&game, &QUICK);
            let meter = &mut budget.meter();
            let mut twins = Twins::all(&position.tableau);
            // So small a search has not yet turned to the twins.
            match Complete::new(&position.tableau).search(20_000, meter) {
                Verdict::Winnable(steps) => {
                    wins += 1;
                    for step in steps {
                        let key = position.tableau.key;
                        assert!(
                            !twins.iter_mut().any(|it| it.proves_lost(key, meter)),
                            "deal {number}"
                        );
                        position.advance(step, &QUICK);
                    }
                }
                Verdict::Unwinnable => {
                    proved += usize::from(
                        twins.iter_mut().all(|it| it.proves_lost(position.tableau.key, meter)),
                    )
                }
                Verdict::Unknown => {}
            }
        }
        assert!(wins > 10 && proved > 40, "{wins} wins, and {proved} losses proved");
    }
}
