//! What the player sees, packed for trying many things quickly.

use cardroom_cards::Card;
use cardroom_delight::{Move, Stack, View};

use crate::bits::{bit, bits};

/// A card as 16 × suit + (rank − 1), so that each suit is a quarter of a set.
pub type Id = u8;
pub type Set = u64;

pub const fn id(card: Card) -> Id {
    card.suit() as u8 * 16 + card.rank().value() - 1
}

/// The other cards of its rank.
pub const fn partners(card: Id) -> Set {
    (0x0001_0001_0001_0001 << (card % 16)) & !bit(card)
}

pub const fn higher(card: Id) -> Set {
    (0xffff << (card / 16 * 16)) & !((2 << card) - 1)
}

pub const fn lower(card: Id) -> Set {
    (0xffff << (card / 16 * 16)) & (bit(card) - 1)
}

pub fn set_of<'a>(cards: impl IntoIterator<Item = &'a Id>) -> Set {
    cards.into_iter().fold(0, |set, &card| set | bit(card))
}

/// How many cards each stack has.
pub type Heights = [u8; 4];

#[derive(Clone, Copy, Debug)]
pub struct Position {
    cards: [[Id; 13]; 4],
    pub heights: Heights,
    pub unseen: Set,
}

/// A way to end the round: the heights left, and the last discard with the ending it follows.
#[derive(Clone, Copy, Debug)]
pub struct Ending {
    pub heights: Heights,
    pub after: Option<(usize, Move)>,
}

impl Position {
    pub fn undealt(deck: &[Id]) -> Self {
        Self { cards: [[0; _]; _], heights: [0; _], unseen: set_of(deck) }
    }

    pub fn of(view: &View) -> Self {
        let mut position =
            Self::undealt(&view.unseen().iter().copied().map(id).collect::<Vec<_>>());
        for stack in Stack::ALL {
            view.stack(stack).iter().for_each(|&card| position.push(stack.index(), id(card)));
        }
        position
    }

    fn push(&mut self, stack: usize, card: Id) {
        self.cards[stack][usize::from(self.heights[stack])] = card;
        self.heights[stack] += 1;
    }

    pub fn stack(&self, stack: usize) -> &[Id] {
        &self.cards[stack][..self.heights[stack].into()]
    }

    pub const fn cut_to(self, heights: Heights) -> Self {
        Self { heights, ..self }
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

    /// Every position that discards can lead to, this one first.
    pub fn endings(&self) -> Vec<Ending> {
        let mut endings = Vec::with_capacity(32);
        endings.push(Ending { heights: self.heights, after: None });
        let mut seen = [0_u64; 14 * 14 * 14 * 14 / 64 + 1];
        let mut from = 0;
        while let Some(&Ending { heights, .. }) = endings.get(from) {
            self.cut_to(heights).for_each_discard(|discard| {
                let mut heights = heights;
                discard.discarding().for_each(|stack| heights[stack.index()] -= 1);
                let slot = heights.iter().fold(0, |slot, &height| slot * 14 + usize::from(height));
                if seen[slot / 64] & 1 << (slot % 64) == 0 {
                    seen[slot / 64] |= 1 << (slot % 64);
                    endings.push(Ending { heights, after: Some((from, discard)) });
                }
            });
            from += 1;
        }
        endings
    }

    pub fn for_each_discard(&self, mut visit: impl FnMut(Move)) {
        let tops = [0, 1, 2, 3].map(|stack| self.stack(stack).last().copied());
        let showing = tops.iter().flatten().fold(0, |set, &card| set | bit(card));
        for (stack, top) in Stack::ALL.into_iter().zip(tops) {
            let Some(card) = top else { continue };
            if higher(card) & showing != 0 {
                visit(Move::RemoveLow(stack));
            }
            if partners(card) & showing != 0 {
                let is_partner = |other: &Stack| {
                    *other > stack && tops[other.index()].is_some_and(|it| it % 16 == card % 16)
                };
                Stack::ALL
                    .into_iter()
                    .filter(is_partner)
                    .for_each(|other| visit(Move::RemovePair(stack, other)));
            }
        }
    }
}
