//! Describes a position to the evaluator, as groups of facts: one for the whole position, and one for each
//! card that matters.

use super::{discards::partners, fact};
use crate::{
    bits::{bit, bits, count},
    blind::{Id, Position, SUITS, Set, few, higher, lower, set_of},
    network::{self, Fact},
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
    partners: u8,
    footing: [u8; 3],
}

/// How another card bears on the one that is being described.
#[derive(Clone, Copy)]
enum Relation {
    Partner,
    Master,
    Servant,
    Below,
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
        let up_to_level = [0, 1, 2].map(|level| {
            position.unseen | set_of(stacks.iter().flat_map(|cards| cards.iter().take(level)))
        });
        // 0 for no cards, and otherwise one more than the lowest of their levels.
        let lowest = |cards: Set| {
            let missed = up_to_level.iter().filter(|&&low| low & cards == 0).count();
            u8::from(cards != 0) * (1 + missed as u8)
        };
        let mut standings = [Standing::default(); 64];
        let mut note = |card: Id, place, level, above: Set, below: Set| {
            let others = left & !above & !below;
            let masters = higher(card) & others;
            let partners = partners(card) & others;
            let helpers = masters | partners;
            standings[usize::from(card)] = Standing {
                above,
                below,
                helpers,
                place,
                masters: few(masters) as u8,
                partners: few(partners) as u8,
                footing: [level, lowest(masters), lowest(partners)],
            };
            (helpers != 0).then_some(())
        };
        for cards in stacks {
            let (mut above, mut below) = (0, set_of(cards));
            for (place, &card) in (1..).zip(cards.iter().rev()) {
                below ^= bit(card);
                note(card, place, cards.len() as u8 + 1 - place, above, below)?;
                above |= bit(card);
            }
        }
        for card in bits(position.unseen) {
            note(card, 0, 0, 0, 0)?;
        }
        let highest = highest_of_each_suit(left);
        let highest = [highest, highest_of_each_suit(left & !highest)];
        Some(Self { heights: position.heights, unseen: position.unseen, dealt, highest, standings })
    }
}

impl network::Survey for Survey {
    const FACTS: usize = fact::FACTS;

    fn stage(&self) -> usize {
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
            self.describe_others(card, &mut facts);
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
        let Standing { above, below, helpers, place, footing, .. } = *self.standing(card);
        let own_stack = above | below;
        let higher = higher(card);
        let partners = partners(card);

        facts.push(fact::PLACE.of([place.into(), few(partners & unseen), few(higher & unseen)]));
        facts.push(fact::DEALS.of([count(unseen) / 4]));
        facts.push(fact::HIGHER.of([count(higher & unseen), few(higher & (dealt | unseen))]));
        facts.push(fact::LOWER.of([count(lower(card) & unseen)]));
        facts.push(fact::HEIGHT.of([usize::from(footing[0].saturating_sub(1))]));
        facts.push(fact::HIGHEST_ABOVE.of(highest.map(|cards| few(cards & above))));
        facts.push(fact::HIGHEST_BELOW.of(highest.map(|cards| few(cards & below))));
        facts.push(fact::WASTED.of([few(partners & own_stack), few(higher & own_stack)]));
        facts.push(fact::FOOTING.of(footing.map(usize::from)));

        let is_tangled = |&helper: &Id| {
            bits(self.standing(helper).above).any(|cover| self.standing(cover).helpers & below != 0)
        };
        let tangled = bits(helpers & dealt).filter(is_tangled).count();
        facts.push(fact::TANGLED.of([tangled, few(helpers & dealt)]));
    }

    /// The cards that bear on this one.
    fn describe_others(&self, card: Id, facts: &mut Vec<Fact>) {
        let Self { unseen, dealt, highest, .. } = *self;
        let Standing { above, below, helpers, place, masters, .. } = *self.standing(card);
        let beside = |it: &Standing, own: u8| [it.place, it.masters, own].map(usize::from);
        let needs =
            |it: &Standing| [it.masters.into(), few(it.helpers & unseen), few(it.helpers & dealt)];
        let footing = |relation: Relation, it: &Standing| {
            let [level, master, partner] = it.footing.map(usize::from);
            fact::KIN_FOOTING.of([relation as usize, level, master, partner])
        };
        let kin = |relation: Relation, it: &Standing| {
            fact::KIN.of([relation as u8, it.footing[0], it.masters, it.partners].map(usize::from))
        };
        let standings = |cards: Set| bits(cards).map(|card| self.standing(card));
        let notable = (dealt | highest[0] | highest[1]) & !above & !below;

        for it in standings(partners(card) & helpers) {
            let first = fact::PARTNER.of(beside(it, u8::from(masters == 0)));
            facts.extend([first, kin(Relation::Partner, it), footing(Relation::Partner, it)]);
        }
        for it in standings(higher(card) & notable) {
            let first = fact::MASTER.of(beside(it, place));
            facts.extend([first, kin(Relation::Master, it), footing(Relation::Master, it)]);
        }
        for it in standings(lower(card) & notable) {
            let first = fact::SERVANT.of(beside(it, place));
            facts.extend([first, kin(Relation::Servant, it), footing(Relation::Servant, it)]);
        }
        for it in standings(below) {
            facts.extend([fact::BELOW.of(needs(it)), footing(Relation::Below, it)]);
        }
        facts.extend(standings(above).map(|it| fact::ABOVE.of(needs(it))));
    }
}
