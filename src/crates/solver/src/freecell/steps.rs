//! The steps that the guided searches try from a position.

use std::hint::select_unpredictable;

use super::{
    card,
    position::Position,
    tableau::{BASE, HOME, OPEN, Step, Tableau},
};
use crate::bits::bits;

/// Which steps to try.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Breadth {
    /// The shortest solution may need any of them.
    All,
    /// Not sound, but the others are seldom needed. A run is not split, nor is a card put aside if
    /// it can go to a host, while there is room to spare. An empty cascade is used before an open.
    Likely,
}

impl<const IN_SUIT: bool> Position<IN_SUIT> {
    /// Visits each step, runs included, but for those of the card that has just moved. That is
    /// not sound, though moving a card twice running is nearly always a detour.
    #[inline(always)]
    pub fn for_each_step(&self, breadth: Breadth, mut visit: impl FnMut(Step)) {
        let tableau = &self.tableau;
        let Tableau { free_opens, empty_cascades, .. } = *tableau;
        let in_opens = tableau.in_opens();
        let is_choosy = breadth == Breadth::Likely;
        let fresh = !self.just_moved;
        let exposed = tableau.exposed();
        let guests = card::guests::<IN_SUIT>(exposed);
        // Where runs cannot move, splitting one is the only way to move it.
        let carried = if tableau.moves_runs { tableau.key.on_hosts() } else { 0 };

        for card in bits(tableau.can_go_home() & fresh) {
            visit(Step { card, to: HOME });
        }

        let mut to_open = if free_opens > 0 { exposed } else { 0 };
        if is_choosy && free_opens + empty_cascades > 1 {
            to_open &= !(guests | carried);
        }
        if is_choosy && empty_cascades > 0 {
            to_open &= !tableau.starters();
        }
        for card in bits(to_open & fresh) {
            visit(Step { card, to: OPEN });
        }

        if empty_cascades > 0 {
            let mut to_base =
                (self.in_runs & !tableau.key.at(BASE) | in_opens) & tableau.starters();
            if is_choosy {
                let can_wait = if free_opens > 0 { in_opens } else { 0 };
                to_base &= !(guests | carried | can_wait);
            }
            let longest = tableau.run_limit(free_opens, empty_cascades - 1);
            for card in bits(to_base & fresh).filter(|&card| self.covers(card) < longest) {
                visit(Step { card, to: BASE });
            }
        }

        let longest = tableau.run_limit(free_opens, empty_cascades);
        // This spares the filter, whose answers are hard to predict, most of its refusals.
        let liftable = select_unpredictable(longest == 1, exposed, self.in_runs);
        let to_host = guests & (liftable | in_opens);
        for card in bits(to_host & fresh).filter(|&card| self.covers(card) < longest) {
            // The `min` changes nothing, but lets the compiler drop what is for other places.
            for to in bits(card::hosts::<IN_SUIT>(card) & exposed) {
                visit(Step { card, to: to.min(51) });
            }
        }
    }
}
