//! Describes a position to the evaluator.
//!
//! No fact names a suit or a stack, so what is learned of one holds for all. A card's *masters* are
//! the higher cards of its suit, and its *strength* is 0 for an ace, and otherwise one more than its
//! masters in the deck.

use super::ACE;
use crate::{
    bits::{bit, bits, count},
    blind::{Id, Position, SUITS, Set, few, higher, lower, set_of},
    network::{self, Fact, Kind},
};

// About the whole position.
/// The deals left, and the cards dealt.
const PROGRESS: Kind<2> = Kind::first([13, 16]);
/// A stack's height, and whether an ace is at its bottom.
const STACK: Kind<2> = PROGRESS.then([7, 2]);
/// A suit's cards in the deck and on the table, and its ace's place: 0 in the deck, 1 on top and so on.
const SUIT: Kind<3> = STACK.then([9, 4, 4]);
/// A card in the deck: its masters there, on top of stacks, and covered.
const UNSEEN: Kind<3> = SUIT.then([6, 2, 3]);

// About one dealt card.
/// The cards on it and under it, and its strength.
const PLACE: Kind<3> = UNSEEN.then([6, 5, 7]);
/// The deals left, and its strength.
const DEALS: Kind<2> = PLACE.then([13, 3]);
/// The lower cards of its suit in the deck, and the cards on it.
const LOWER: Kind<2> = DEALS.then([10, 3]);
/// Its masters on it, under it, and in other stacks.
const MASTERS: Kind<3> = LOWER.then([3, 3, 4]);
/// The gaps, and the other stacks with no ace or with an ace alone.
const ROOM: Kind<3> = MASTERS.then([3, 4, 4]);

// About another card, as it bears on that one.
/// A master in another stack: the cards on it, its strength, and the cards on the card itself.
const MASTER: Kind<3> = ROOM.then([5, 5, 3]);
/// The same, of a card whose master it is.
const SERVANT: Kind<3> = MASTER.then([5, 5, 3]);
/// A card on it: its strength, its masters in other stacks, and whether it is of the same suit.
const ABOVE: Kind<3> = SERVANT.then([7, 3, 2]);
/// The same, of a card under it.
const BELOW: Kind<3> = ABOVE.then([7, 3, 2]);

const ACES: Set = 0x0001_0001_0001_0001 << ACE;

pub struct Survey {
    position: Position,
    stacks: [Set; 4],
    dealt: Set,
    /// By card: those on it, and those under it.
    around: [(Set, Set); 64],
}

impl Survey {
    pub fn of(position: &Position) -> Self {
        let stacks = [0, 1, 2, 3].map(|stack| set_of(position.stack(stack)));
        let mut around = [(0, 0); 64];
        for (stack, mut above) in stacks.into_iter().enumerate() {
            let mut below = 0;
            for &card in position.stack(stack) {
                above ^= bit(card);
                around[usize::from(card)] = (above, below);
                below |= bit(card);
            }
        }
        let dealt = stacks.iter().fold(0, |all, stack| all | stack);
        Self { position: *position, stacks, dealt, around }
    }

    fn covers(&self, card: Id) -> usize {
        count(self.around[usize::from(card)].0)
    }

    fn strength(&self, card: Id) -> usize {
        usize::from(card % 16 != ACE) + count(higher(card) & self.position.unseen)
    }

    /// The dealt cards that are not in its stack.
    fn elsewhere(&self, card: Id) -> Set {
        let (above, below) = self.around[usize::from(card)];
        self.dealt & !(above | below | bit(card))
    }

    fn describe_table(&self, facts: &mut Vec<Fact>) {
        let position = &self.position;
        let dealt = self.dealt;
        let unseen = self.position.unseen;
        let tops = set_of(position.tops().iter().flatten());
        facts.push(PROGRESS.of([position.deals_left(), count(dealt)]));
        for stack in [0, 1, 2, 3].map(|stack| position.stack(stack)) {
            facts.push(
                STACK.of([stack.len(), stack.first().is_some_and(|card| card % 16 == ACE).into()]),
            );
        }
        for suit in SUITS {
            let ace = bits(suit & ACES & dealt).next().map_or(0, |ace| 1 + self.covers(ace));
            facts.push(SUIT.of([count(unseen & suit), count(dealt & suit), ace]));
        }
        for masters in bits(unseen).map(higher) {
            facts.push(UNSEEN.of([
                count(masters & unseen),
                few(masters & tops),
                few(masters & dealt & !tops),
            ]));
        }
    }

    fn describe_card(&self, card: Id, facts: &mut Vec<Fact>) {
        let (above, below) = self.around[usize::from(card)];
        let elsewhere = self.elsewhere(card);
        let covers = self.covers(card);
        let strength = self.strength(card);
        let others = |is: fn(Set) -> bool| {
            self.stacks.iter().filter(|&&stack| stack & bit(card) == 0 && is(stack)).count()
        };
        facts.extend([
            PLACE.of([covers, count(below), strength]),
            DEALS.of([self.position.deals_left(), strength]),
            LOWER.of([count(lower(card) & self.position.unseen), covers]),
            MASTERS.of([above, below, elsewhere].map(|cards| few(cards & higher(card)))),
            ROOM.of([
                others(|it| it == 0),
                others(|it| it & ACES == 0),
                others(|it| it != 0 && it & !ACES == 0),
            ]),
        ]);
        let beside = |other| [self.covers(other), self.strength(other), covers];
        facts.extend(bits(higher(card) & elsewhere).map(|other| MASTER.of(beside(other))));
        facts.extend(bits(lower(card) & elsewhere).map(|other| SERVANT.of(beside(other))));
        let needs = |other: Id| {
            [
                self.strength(other),
                few(higher(other) & self.elsewhere(other)),
                (other / 16 == card / 16).into(),
            ]
        };
        facts.extend(bits(above).map(|other| ABOVE.of(needs(other))));
        facts.extend(bits(below).map(|other| BELOW.of(needs(other))));
    }
}

impl network::Survey for Survey {
    const FACTS: usize = BELOW.end();

    fn stage(&self) -> usize {
        self.position.deals_left()
    }

    fn for_each_group(&self, mut visit: impl FnMut(&[Fact])) {
        let mut facts = Vec::with_capacity(64);
        self.describe_table(&mut facts);
        visit(&facts);
        for card in bits(self.dealt) {
            facts.clear();
            self.describe_card(card, &mut facts);
            visit(&facts);
        }
    }
}
