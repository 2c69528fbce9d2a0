//! The game as a puzzle about order.

use cardroom_cards::Card;
use cardroom_delight::{IdiotsDelight, STACKS, stacks::undealt};
use cardroom_table::{Game, Pile};

use crate::bits::bit;

/// A card's number: those on the table come first, then the deck in order.
pub type Id = u8;
/// Things that have happened: bits 0 to 51 are discards, and the twelve above them are deals.
pub type Events = u64;

pub const CARDS: Events = (1 << 52) - 1;

/// What does not change while the puzzle is solved. Each list is by card.
pub struct Puzzle {
    pub stack: Vec<Pile>,
    /// The deals that bring it onto the table.
    pub arrival: Vec<Events>,
    /// The cards that land on its stack after it.
    pub above: Vec<Events>,
    /// The cards of its rank on other stacks.
    pub partners: Vec<Events>,
    /// The higher cards of its suit on other stacks.
    pub higher: Vec<Events>,
    /// By number of deals, the cards that have arrived.
    arrived: [Events; 13],
}

impl Puzzle {
    pub fn of(game: &IdiotsDelight) -> Self {
        let on_table = STACKS
            .into_iter()
            .flat_map(|stack| game.view().shown(stack).iter().map(move |&card| (card, stack, 0)));
        let to_come = undealt(game.table()).enumerate();
        let in_deck = to_come.map(|(index, card)| (card, STACKS[index % 4], index / 4 + 1));
        let cards: Vec<(Card, Pile, usize)> = on_table.chain(in_deck).collect();
        let those = |holds: &dyn Fn(usize) -> bool| {
            (0..cards.len()).filter(|&id| holds(id)).fold(0, |set, id| set | bit(id as Id))
        };
        let elsewhere = |related: fn(Card, Card) -> bool| {
            let others = |&(card, stack, _): &(Card, Pile, usize)| {
                those(&|other| cards[other].1 != stack && related(card, cards[other].0))
            };
            cards.iter().map(others).collect()
        };
        Self {
            stack: cards.iter().map(|&(_, stack, _)| stack).collect(),
            arrival: cards.iter().map(|&(.., deals)| ((1 << deals) - 1) << 52).collect(),
            above: (0..cards.len())
                .map(|id| those(&|other| other > id && cards[other].1 == cards[id].1))
                .collect(),
            partners: elsewhere(|card, other| other.rank() == card.rank()),
            higher: elsewhere(|card, other| {
                other.suit() == card.suit() && other.rank() > card.rank()
            }),
            arrived: std::array::from_fn(|deals| those(&|id| cards[id].2 <= deals)),
        }
    }

    pub const fn all_cards(&self) -> Events {
        self.arrived[12]
    }

    /// The cards that the deals among these events have brought.
    pub const fn arrived_by(&self, events: Events) -> Events {
        self.arrived[12_u32.saturating_sub(events.leading_zeros()) as usize]
    }
}
