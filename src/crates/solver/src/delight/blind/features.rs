//! Describes a table to the evaluator, as a list of facts that hold for it.
//!
//! No fact names a suit, a rank or a stack, so what is learned of one holds for all.

use super::table::{Id, Set, Table, higher, lower, partners};
use crate::bits::{bit, bits};

// The kinds of fact, each as how many values each of its parts has.

/// Any card: its depth, and its higher cards and partners in the deck and on the table.
const CARD: [usize; 5] = [5, 4, 3, 4, 3];
/// A card that may need a pair: its depth, its standing, and how many partners need one too.
const NEAR_TOP_OF_SUIT: [usize; 5] = [3, 3, 3, 3, 4];
/// A dealt card: its depth, that of its nearest helper, and who else could help it or needs it.
const BURIED: [usize; 4] = [4, 5, 3, 3];
/// A dealt card's use to those to come: its depth, and its lower cards and partners in the deck.
const USEFUL: [usize; 4] = [4, 7, 3, 3];
/// A dealt card's helpers, against the fewest that any card on top of it has.
const BLOCKED: [usize; 3] = [5, 5, 3];
/// A suit: its cards in the deck and on the table, and the depth of its highest.
const SUIT: [usize; 3] = [8, 5, 5];
const STACK: [usize; 2] = [7, 4];
const PROGRESS: [usize; 2] = [13, 8];
const KINDS: [&[usize]; 8] =
    [&CARD, &NEAR_TOP_OF_SUIT, &BURIED, &USEFUL, &BLOCKED, &SUIT, &STACK, &PROGRESS];

/// The number of the first fact of a kind.
const fn first_of(kind: usize) -> usize {
    let Some(earlier) = kind.checked_sub(1) else { return 0 };
    let (mut part, mut size) = (0, 1);
    while part < KINDS[earlier].len() {
        size *= KINDS[earlier][part];
        part += 1;
    }
    first_of(earlier) + size
}

pub const FACTS: usize = first_of(KINDS.len());

/// A fact's number. A part that is too large counts as the largest.
#[inline(always)]
fn fact<const KIND: usize, const PARTS: usize>(parts: [usize; PARTS]) -> usize {
    let within = parts
        .iter()
        .zip(KINDS[KIND])
        .fold(0, |number, (&part, &size)| number * size + part.min(size - 1));
    within + const { first_of(KIND) }
}

/// How many cards a set has, up to three. Few processors can be assumed to count bits quickly.
fn few(set: Set) -> usize {
    let rest = set & set.wrapping_sub(1);
    usize::from(set != 0) + usize::from(rest != 0) + usize::from(rest & rest.wrapping_sub(1) != 0)
}

/// The sets of cards that the facts are about.
struct Survey {
    unseen: Set,
    dealt: Set,
    /// The top cards, those under them, and those under those.
    at_depth: [Set; 3],
    /// The highest card left of each suit, and the next highest.
    highest: [Set; 2],
}

const SUITS: [Set; 4] = [0xffff, 0xffff << 16, 0xffff << 32, 0xffff << 48];

fn set_of<'a>(cards: impl IntoIterator<Item = &'a Id>) -> Set {
    cards.into_iter().fold(0, |set, &card| set | bit(card))
}

fn highest_of_each_suit(cards: Set) -> Set {
    SUITS
        .iter()
        .filter_map(|suit| (cards & suit).checked_ilog2())
        .fold(0, |set, card| set | 1 << card)
}

impl Survey {
    fn of(table: &Table) -> Self {
        let dealt = set_of((0..4).flat_map(|stack| table.stack(stack)));
        let at_depth = [0, 1, 2].map(|depth| {
            set_of((0..4).filter_map(|stack| table.stack(stack).iter().nth_back(depth)))
        });
        let highest = highest_of_each_suit(dealt | table.unseen);
        Self {
            unseen: table.unseen,
            dealt,
            at_depth,
            highest: [highest, highest_of_each_suit((dealt | table.unseen) & !highest)],
        }
    }

    /// How many cards lie on the shallowest of these, or 4 if none is dealt.
    fn least_depth(&self, cards: Set) -> usize {
        self.at_depth
            .iter()
            .position(|layer| layer & cards != 0)
            .unwrap_or(3 + usize::from(cards & self.dealt == 0))
    }

    /// Returns the cards that could remove this one. `place` is 0 in the deck and 1 on top of a stack.
    #[inline(always)]
    fn describe_card(
        &self,
        card: Id,
        place: usize,
        own_stack: Set,
        visit: &mut impl FnMut(usize),
    ) -> Set {
        let Self { unseen, dealt, highest, .. } = *self;
        let [higher, partners] =
            [higher(card), partners(card)].map(|cards| cards & (dealt | unseen) & !own_stack);
        visit(fact::<0, _>([
            place,
            few(higher & unseen),
            few(higher & dealt),
            few(partners & unseen),
            few(partners & dealt),
        ]));
        if few(higher) < 3 {
            visit(fact::<1, _>([
                place,
                few(higher),
                few(partners & highest[0]),
                few(partners & highest[1]),
                few(partners),
            ]));
        }
        higher | partners
    }

    #[inline(always)]
    fn describe_stack(&self, cards: &[Id], visit: &mut impl FnMut(usize)) -> bool {
        let (own_stack, mut fewest_above) = (set_of(cards), 4);
        for (depth, &card) in cards.iter().rev().enumerate() {
            let helpers = self.describe_card(card, depth + 1, own_stack, visit);
            let (to_come, helped) =
                (helpers & self.unseen, (partners(card) | lower(card)) & self.dealt & !own_stack);
            let standing = few(higher(card) & (self.dealt | self.unseen));
            let freedom = few(to_come) + usize::from(helpers & self.dealt != 0);
            visit(fact::<2, _>([depth, self.least_depth(helpers), few(to_come), few(helped)]));
            visit(fact::<3, _>([
                depth,
                (lower(card) & self.unseen).count_ones() as usize,
                few(partners(card) & self.unseen),
                standing,
            ]));
            visit(fact::<4, _>([freedom, fewest_above, standing]));
            fewest_above = fewest_above.min(freedom);
            if helpers == 0 {
                return false;
            }
        }
        visit(fact::<6, _>([cards.len(), fewest_above.saturating_sub(1)]));
        true
    }
}

/// Visits each fact. It stops and says false if some card has nothing left that could remove it.
#[inline]
pub fn describe(table: &Table, mut visit: impl FnMut(usize)) -> bool {
    let survey = Survey::of(table);
    for suit in SUITS {
        let [unseen, dealt] =
            [survey.unseen, survey.dealt].map(|cards| (cards & suit).count_ones() as usize);
        visit(fact::<5, _>([unseen, dealt, survey.least_depth(survey.highest[0] & suit)]));
    }
    visit(fact::<7, _>([table.deals_left(), survey.dealt.count_ones() as usize / 2]));
    (0..4).all(|stack| survey.describe_stack(table.stack(stack), &mut visit))
        && bits(survey.unseen).all(|card| survey.describe_card(card, 0, 0, &mut visit) != 0)
}
