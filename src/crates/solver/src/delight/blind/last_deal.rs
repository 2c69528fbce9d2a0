//! The true chances of a round that has one deal after it, for all its endings and all 24 orders at once.
//!
//! It plays backwards from the empty table, putting back each card that could have been discarded.
//! Few ways lead to a win, so that visits far fewer positions than playing forwards would.

use std::{array, sync::LazyLock};

use super::discards::partners;
use crate::{
    bits::{bit, bits},
    blind::{Id, ORDERS, Position, Set, higher, set_of},
};

/// A bit for each of the [`ORDERS`].
type Orders = u32;
const EVERY_ORDER: Orders = (1 << 24) - 1;

/// By stack, and by which of the four unseen cards: the orders in which that card lands there.
static LANDS: LazyLock<[[Orders; 4]; 4]> = LazyLock::new(|| {
    let mut lands = [[0; 4]; 4];
    for (number, order) in ORDERS.iter().enumerate() {
        for stack in 0..4 {
            lands[stack][order[stack]] |= 1 << number;
        }
    }
    lands
});

/// What may be on top of a stack: a card, or one of these, which use numbers that no card has.
type Top = Id;
const NOTHING: Top = 63;

/// Whichever card the last deal puts on a stack.
const fn newcomer(stack: usize) -> Top {
    16 * stack as Top + 13
}

/// For each two tops, the orders in which the second is a helper of the first.
struct Helps([[Orders; 64]; 64]);

impl Helps {
    fn new(position: &Position, helpers: fn(Id) -> Set) -> Self {
        let dealt = set_of((0..4).flat_map(|stack| position.stack(stack)));
        // Each top, with a card that it may be and the orders in which it is.
        let mut tops: Vec<_> = bits(dealt).map(|card| (card, card, EVERY_ORDER)).collect();
        for (stack, lands) in LANDS.iter().enumerate() {
            let cards = bits(position.unseen).zip(lands);
            tops.extend(cards.map(|(card, &orders)| (newcomer(stack), card, orders)));
        }
        let mut helps = [[0; 64]; 64];
        for &(top, card, orders) in &tops {
            let helpers = helpers(card);
            for &(other_top, other_card, other_orders) in &tops {
                let shared = Orders::from(helpers & bit(other_card) != 0) * (orders & other_orders);
                helps[usize::from(top)][usize::from(other_top)] |= shared;
            }
        }
        Self(helps)
    }

    const fn orders(&self, top: Top, helper: Top) -> Orders {
        self.0[top as usize % 64][helper as usize % 64]
    }
}

/// Every position of the last round has a slot. The lowest four bits of its number say which stacks
/// still have their newcomers, and the rest how high the stacks are without them.
struct Table<'a> {
    position: &'a Position,
    /// What one card more in each stack adds to a slot's number.
    strides: [usize; 4],
    /// The least that each stack can hold when the last deal is made.
    lowest: [usize; 4],
    masters: Helps,
    partners: Helps,
    /// By slot: the orders in which the position can be cleared.
    wins: Vec<Orders>,
}

const ALL_NEWCOMERS: usize = 0b1111;

/// A stack at one height, without its newcomer.
struct Stack {
    top: Top,
    /// The two cards that could come back to it, each with what it adds to the slot's number.
    returning: [(Top, usize); 2],
}

/// The share of orders in which each of a position's endings can be won.
pub fn chances(position: &Position, endings: &[Position]) -> Vec<f32> {
    let mut table = Table::new(position, endings);
    table.fill();
    let chance = |ending: &Position| {
        let slot = table.slot(ending.heights.map(usize::from)) + ALL_NEWCOMERS;
        table.wins[slot].count_ones() as f32 / ORDERS.len() as f32
    };
    endings.iter().map(chance).collect()
}

impl<'a> Table<'a> {
    fn new(position: &'a Position, endings: &[Position]) -> Self {
        let mut slots = ALL_NEWCOMERS + 1;
        let strides = position.heights.map(|height| {
            let stride = slots;
            slots *= usize::from(height) + 1;
            stride
        });
        let lowest = array::from_fn(|stack| {
            endings.iter().map(|ending| ending.stack(stack).len()).min().unwrap_or(0)
        });
        let masters = Helps::new(position, higher);
        let partners = Helps::new(position, partners);
        Self { position, strides, lowest, masters, partners, wins: vec![0; slots] }
    }

    fn slot(&self, heights: [usize; 4]) -> usize {
        heights.into_iter().zip(self.strides).map(|(height, stride)| height * stride).sum()
    }

    /// Putting a card back always leads to a later slot, so one pass is enough.
    fn fill(&mut self) {
        self.wins[0] = EVERY_ORDER;
        for first in (0..self.wins.len()).step_by(ALL_NEWCOMERS + 1) {
            if self.wins[first..first + ALL_NEWCOMERS].iter().fold(0, |any, it| any | it) == 0 {
                continue;
            }
            let stacks = array::from_fn(|stack| self.stack_at(first, stack));
            for slot in first..first + ALL_NEWCOMERS {
                if self.wins[slot] != 0 {
                    self.put_back(slot, &stacks);
                }
            }
        }
    }

    fn stack_at(&self, slot: usize, stack: usize) -> Stack {
        let all = self.position.stack(stack);
        let height = slot / self.strides[stack] % (all.len() + 1);
        let top = all[..height].last().copied().unwrap_or(NOTHING);
        let next = all.get(height).copied().unwrap_or(NOTHING);
        let last = if height >= self.lowest[stack] { newcomer(stack) } else { NOTHING };
        Stack { top, returning: [(next, self.strides[stack]), (last, 1 << stack)] }
    }

    /// Passes a slot's wins on to the positions one discard earlier.
    fn put_back(&mut self, slot: usize, stacks: &[Stack; 4]) {
        let wins = self.wins[slot];
        let uncovered = (!slot & ALL_NEWCOMERS) as Set;
        let showing = |stack: usize| match uncovered >> stack & 1 {
            0 => newcomer(stack),
            _ => stacks[stack].top,
        };
        let mut later = uncovered;
        for stack in bits(uncovered).map(usize::from) {
            later &= later - 1;
            let beside = [1, 2, 3].map(|step| showing((stack + step) % 4));
            for (card, step) in stacks[stack].returning.into_iter().filter(|it| it.0 != NOTHING) {
                let beaten =
                    beside.iter().fold(0, |any, &top| any | self.masters.orders(card, top));
                self.wins[slot + step] |= wins & beaten;
                for other_stack in bits(later).map(usize::from) {
                    for (other, other_step) in stacks[other_stack].returning {
                        let paired = wins & self.partners.orders(card, other);
                        if paired != 0 {
                            self.wins[slot + step + other_step] |= paired;
                        }
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use cardroom_delight::IdiotsDelight;
    use rand::{SeedableRng, rngs::Xoshiro256PlusPlus, seq::SliceRandom};

    use super::{super::discards::endings, *};
    use crate::blind::last_chance;

    #[test]
    fn its_chances_are_those_of_trying_each_order_in_turn() {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut low_cards: Vec<Id> = (0..64).filter(|card| card % 16 < 6).collect();
        let mut uncertain = 0;
        for rounds in (1..=4).cycle().take(200) {
            low_cards.shuffle(&mut random);
            let undealt = Position::undealt(&low_cards[..4 * rounds + 4]);
            let position =
                low_cards.as_chunks().0[..rounds].iter().copied().fold(undealt, Position::dealt);
            let endings = endings(&position);
            let tried: Vec<_> = endings.iter().map(last_chance::<IdiotsDelight>).collect();
            assert_eq!(chances(&position, &endings), tried, "{position:?}");
            uncertain += tried.iter().filter(|&&chance| 0.0 < chance && chance < 1.0).count();
        }
        assert!(uncertain > 200, "the order should often matter, but it did {uncertain} times");
    }
}
