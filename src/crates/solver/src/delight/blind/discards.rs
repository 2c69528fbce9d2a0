//! The discards that a position allows.

use cardroom_cards::Card;
use cardroom_delight::STACKS;
use cardroom_table::{Move, Pile};

use crate::{
    bits::bit,
    blind::{Id, Position, Set, higher},
};

pub const fn id(card: Card) -> Id {
    card.suit() as u8 * 16 + card.rank().value() - 1
}

/// The other cards of its rank.
pub const fn partners(card: Id) -> Set {
    (0x0001_0001_0001_0001 << (card % 16)) & !bit(card)
}

/// Every position that discards can lead to, this one first.
pub fn endings(position: &Position) -> Vec<Position> {
    let mut endings = Vec::with_capacity(32);
    let mut seen = [0_u64; 14 * 14 * 14 * 14 / 64 + 1];
    endings.push(*position);
    let mut from = 0;
    while let Some(&position) = endings.get(from) {
        for_each_discard(&position, |discard| {
            let next = after(position, discard);
            let slot = next.heights.iter().fold(0, |slot, &height| slot * 14 + usize::from(height));
            if seen[slot / 64] & 1 << (slot % 64) == 0 {
                seen[slot / 64] |= 1 << (slot % 64);
                endings.push(next);
            }
        });
        from += 1;
    }
    endings
}

pub fn after(mut position: Position, discard: Move) -> Position {
    for stack in discard.discarding() {
        position.heights[stack.index()] -= 1;
    }
    position
}

pub fn for_each_discard(position: &Position, mut visit: impl FnMut(Move)) {
    let tops = position.tops();
    let showing = tops.iter().flatten().fold(0, |set, &card| set | bit(card));
    for (stack, top) in STACKS.into_iter().zip(tops) {
        let Some(card) = top else { continue };
        if higher(card) & showing != 0 {
            visit(Move::Remove(stack));
        }
        if partners(card) & showing != 0 {
            let is_partner = |other: &Pile| {
                *other > stack && tops[other.index()].is_some_and(|it| it % 16 == card % 16)
            };
            for other in STACKS.into_iter().filter(is_partner) {
                visit(Move::RemovePair(stack, other));
            }
        }
    }
}
