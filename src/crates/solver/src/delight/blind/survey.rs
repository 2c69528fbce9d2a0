//! Describes a position to the evaluator, as groups of facts: one for the whole position, and one for each
//! card that matters.

use super::{discards::partners, fact};
use crate::{
    bits::{bit, bits},
    blind::{self, Fact, Id, Position, SUITS, Set, count, few, higher, lower, set_of},
};

fn highest_of_each_suit(cards: Set) -> Set {
    let highest = SUITS.iter().filter_map(|suit| (cards & suit).checked_ilog2());
    highest.fold(0, |set, card| set | 1 << card)
}

/// What is known of one card.
#[derive(Clone, Copy, Default)]
struct Standing {
    above: Set,
    below: Set,
    helpers: Set,
    place: u8,
    masters: u8,
}

pub struct Survey {
    heights: [u8; 4],
    unseen: Set,
    dealt: Set,
    /// The highest card left of each suit, and the next highest.
    highest: [Set; 2],
    standings: [Standing; 64],
}

impl Survey {
    /// There is none if the game is plainly lost, as some card has no helper left.
    pub fn of(position: &Position) -> Option<Self> {
        let stacks = [0, 1, 2, 3].map(|stack| position.stack(stack));
        let dealt = set_of(stacks.into_iter().flatten());
        let left = dealt | position.unseen;
        let mut standings = [Standing::default(); 64];
        let mut note = |card: Id, place, above: Set, below: Set| {
            let others = left & !above & !below;
            let helpers = (higher(card) | partners(card)) & others;
            let masters = few(higher(card) & others) as u8;
            standings[usize::from(card)] = Standing { above, below, helpers, place, masters };
            (helpers != 0).then_some(())
        };
        for cards in stacks {
            let (mut above, mut below) = (0, set_of(cards));
            for (place, &card) in (1..).zip(cards.iter().rev()) {
                below ^= bit(card);
                note(card, place, above, below)?;
                above |= bit(card);
            }
        }
        bits(position.unseen).try_for_each(|card| note(card, 0, 0, 0))?;
        let highest = highest_of_each_suit(left);
        let highest = [highest, highest_of_each_suit(left & !highest)];
        Some(Self { heights: position.heights, unseen: position.unseen, dealt, highest, standings })
    }
}

impl blind::Survey for Survey {
    const FACTS: usize = fact::FACTS;

    fn deals_left(&self) -> usize {
        self.unseen.count_ones() as usize / 4
    }

    /// A card matters if it is dealt, or so high in its suit that it may need a partner.
    fn for_each_group(&self, mut visit: impl FnMut(&[Fact])) {
        let mut facts = Vec::with_capacity(128);
        self.describe_table(&mut facts);
        visit(&facts);
        for card in bits(self.dealt | self.highest[0] | self.highest[1]) {
            facts.clear();
            self.describe_card(card, &mut facts);
            visit(&facts);
        }
    }
}

impl Survey {
    const fn standing(&self, card: Id) -> &Standing {
        &self.standings[card as usize % 64]
    }

    fn describe_table(&self, facts: &mut Vec<Fact>) {
        let Self { unseen, dealt, highest, .. } = *self;
        let left = dealt | unseen;
        facts.push(fact::PROGRESS.of([count(unseen) / 4, count(dealt) / 2]));
        for suit in SUITS {
            let place = bits(highest[0] & suit).next().map_or(0, |card| self.standing(card).place);
            facts.push(fact::SUIT.of([count(unseen & suit), count(dealt & suit), place.into()]));
        }
        for height in self.heights {
            facts.push(fact::STACK.of([height.into()]));
        }
        for card in bits(unseen) {
            let masters = higher(card) & left;
            let partners = partners(card) & left;
            facts.push(fact::UNSEEN.of(
                [masters & unseen, masters & dealt, partners & unseen, partners & dealt].map(few),
            ));
            if few(masters) < 3 {
                facts.push(fact::UNSEEN_HIGH.of(
                    [masters, partners & highest[0], partners & highest[1], partners].map(few),
                ));
            }
        }
    }

    fn describe_card(&self, card: Id, facts: &mut Vec<Fact>) {
        let Self { unseen, dealt, highest, .. } = *self;
        let Standing { above, below, helpers, place, masters } = *self.standing(card);
        let place = usize::from(place);
        let own_stack = above | below;
        let higher = higher(card);
        let lower = lower(card);
        let partners = partners(card);

        facts.push(fact::PLACE.of([place, few(partners & unseen), few(higher & unseen)]));
        facts.push(fact::DEALS.of([count(unseen) / 4]));
        facts.push(fact::HIGHER.of([count(higher & unseen), few(higher & (dealt | unseen))]));
        facts.push(fact::LOWER.of([count(lower & unseen)]));
        facts.push(fact::HEIGHT.of([count(below)]));
        facts.push(fact::HIGHEST_ABOVE.of(highest.map(|cards| few(cards & above))));
        facts.push(fact::HIGHEST_BELOW.of(highest.map(|cards| few(cards & below))));
        facts.push(fact::WASTED.of([few(partners & own_stack), few(higher & own_stack)]));

        let mut digging = usize::MAX;
        let mut tangled = 0;
        for helper in bits(helpers & dealt) {
            let covers = || bits(self.standing(helper).above).map(|cover| self.standing(cover));
            digging =
                digging.min(covers().map(|it| 4 - usize::from(it.masters)).sum::<usize>().min(8));
            tangled += usize::from(covers().any(|it| it.helpers & below != 0));
        }
        facts.push(fact::DIGGING.of([digging, place]));
        facts.push(fact::TANGLED.of([tangled, few(helpers & dealt)]));

        let beside = |other, own| {
            let other = self.standing(other);
            [other.place.into(), other.masters.into(), own]
        };
        let needs = |other| {
            let other = self.standing(other);
            [other.masters.into(), few(other.helpers & unseen), few(other.helpers & dealt)]
        };
        bits(partners & helpers)
            .for_each(|it| facts.push(fact::PARTNER.of(beside(it, usize::from(masters == 0)))));
        bits(higher & helpers & dealt)
            .for_each(|it| facts.push(fact::MASTER.of(beside(it, place))));
        bits(lower & dealt & !own_stack)
            .for_each(|it| facts.push(fact::SERVANT.of(beside(it, place))));
        bits(above).for_each(|it| facts.push(fact::ABOVE.of(needs(it))));
        bits(below).for_each(|it| facts.push(fact::BELOW.of(needs(it))));
    }
}
