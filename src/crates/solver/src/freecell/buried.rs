//! The cards of a lost game that no line of play ever uncovers.
//!
//! The complete search passes over most positions, but each is one that it does visit with some
//! cards moved to the opens, or with fewer sent home. So a card can be uncovered only if, somewhere
//! in that search, it has no more cards on it than there are free opens.

use std::ops::ControlFlow;

use cardroom_cards::Card;
use cardroom_freecell::FreeCell;

use super::{
    card::{self, Set},
    complete::Complete,
    rounds::start,
    tableau::Tableau,
    weights::QUICK,
};
use crate::{
    Verdict,
    bits::{bit, bits},
    budget::Meter,
};

pub fn buried<const IN_SUIT: bool>(game: &FreeCell, meter: &mut Meter) -> Vec<Card> {
    let first = start::<IN_SUIT>(game, &QUICK).tableau;
    let mut buried = out_of_reach(&first);
    let verdict = Complete::without_twins(&first).watch(usize::MAX, meter, |tableau| {
        buried &= out_of_reach(tableau);
        if buried == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    if verdict != Verdict::Unwinnable {
        return Vec::new();
    }
    let mut cards: Vec<_> = Card::all().filter(|&it| buried & bit(card::id(it)) != 0).collect();
    cards.sort_by_key(|card| card.rank());
    cards
}

/// The cards that the free opens are too few to uncover.
fn out_of_reach<const IN_SUIT: bool>(tableau: &Tableau<IN_SUIT>) -> Set {
    let within_reach = usize::from(tableau.free_opens) + 1;
    let deeper = |top| tableau.down_from(top).skip(within_reach);
    bits(tableau.exposed()).flat_map(deeper).fold(0, |set, card| set | bit(card))
}
