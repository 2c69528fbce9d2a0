//! What the player sees, packed for trying many things quickly.

use cardroom_cards::Card;
use cardroom_delight::{STACKS, stacks::in_the_deck};
use cardroom_table::View;

use crate::bits::{bit, bits};

/// A card as 16 × suit + its place in that suit from the lowest, so that each suit is a quarter of a set.
pub type Id = u8;
pub type Set = u64;

pub const SUITS: [Set; 4] = [0xffff, 0xffff << 16, 0xffff << 32, 0xffff << 48];

pub const fn higher(card: Id) -> Set {
    (0xffff << (card / 16 * 16)) & !((2 << card) - 1)
}

pub const fn lower(card: Id) -> Set {
    (0xffff << (card / 16 * 16)) & (bit(card) - 1)
}

pub fn set_of<'a>(cards: impl IntoIterator<Item = &'a Id>) -> Set {
    cards.into_iter().fold(0, |set, &card| set | bit(card))
}

#[derive(Clone, Copy, Debug)]
pub struct Position {
    cards: [[Id; 13]; 4],
    pub heights: [u8; 4],
    pub unseen: Set,
}

impl Position {
    pub fn undealt(deck: &[Id]) -> Self {
        Self { cards: [[0; _]; _], heights: [0; _], unseen: set_of(deck) }
    }

    pub fn of(view: View, id: fn(Card) -> Id) -> Self {
        let mut position =
            Self::undealt(&in_the_deck(view).into_iter().map(id).collect::<Vec<_>>());
        for stack in STACKS {
            for &card in view.shown(stack) {
                position.push(stack.index(), id(card));
            }
        }
        position
    }

    pub fn push(&mut self, stack: usize, card: Id) {
        self.cards[stack][usize::from(self.heights[stack])] = card;
        self.heights[stack] += 1;
    }

    pub fn stack(&self, stack: usize) -> &[Id] {
        &self.cards[stack][..self.heights[stack].into()]
    }

    pub const fn deals_left(&self) -> usize {
        self.unseen.count_ones() as usize / 4
    }

    pub fn unseen_cards(&self) -> Vec<Id> {
        bits(self.unseen).collect()
    }

    pub fn dealt(mut self, cards: [Id; 4]) -> Self {
        for (stack, card) in cards.into_iter().enumerate() {
            self.push(stack, card);
            self.unseen &= !bit(card);
        }
        self
    }

    pub fn tops(&self) -> [Option<Id>; 4] {
        [0, 1, 2, 3].map(|stack| self.stack(stack).last().copied())
    }

    pub fn cards_dealt(&self) -> u8 {
        self.heights.iter().sum()
    }

    /// What tells it from the other positions of its round. The order of the stacks does not, as the
    /// deck treats them all alike.
    pub fn key(&self) -> [Set; 4] {
        let mut stacks = [0, 1, 2, 3].map(|stack| set_of(self.stack(stack)));
        stacks.sort_unstable();
        stacks
    }
}

/// How many cards a set has, up to three. Not every processor counts bits quickly.
pub fn few(set: Set) -> usize {
    let rest = set & set.wrapping_sub(1);
    usize::from(set != 0) + usize::from(rest != 0) + usize::from(rest & rest.wrapping_sub(1) != 0)
}
