//! A lower bound on the moves that are not home, after Paul and Helmert (2016).
//!
//! Suppose that there were opens without end. A card would still have to move aside if it lay on
//! one that must go home before it, or if it closed a longer cycle of "lies on" and "goes home
//! before". One move may carry a whole run, but no move is the first for cards of two runs. So the
//! bound is the fewest runs whose moving breaks every cycle.

use std::hint::select_unpredictable;

use super::{
    card::{self, Id, Set},
    tableau::Tableau,
};
use crate::bits::{bit, bits};

pub struct Bound {
    /// By card: those that lie on it.
    above: [Set; 64],
    /// By card: its whole run.
    run: [Set; 64],
    next: [Id; 4],
    /// How many runs lie on a lower card of one of their suits, and so must move.
    forced: u8,
    /// The cards of the other runs.
    staying: Set,
}

impl Bound {
    #[inline(always)]
    pub fn of<const IN_SUIT: bool>(tableau: &Tableau<IN_SUIT>) -> Self {
        let mut bound =
            Self { above: [0; _], run: [0; _], next: tableau.next, forced: 0, staying: 0 };
        let mut runs = [0; 64];
        for top in bits(tableau.exposed()) {
            let mut above = 0;
            let mut blockers = 0;
            let mut run = 0;
            let mut count = 0;
            for card in tableau.down_from(top) {
                bound.above[usize::from(card) % 64] = above;
                blockers |= above & card::higher_in_suit(card);
                above |= bit(card);
                run |= bit(card);
                runs[count % 64] = run;
                let ends = tableau.key.on_hosts() & bit(card) == 0;
                count += usize::from(ends);
                run = if ends { 0 } else { run };
            }
            for &run in &runs[..count] {
                if run & blockers == 0 {
                    bound.staying |= run;
                    for card in bits(run) {
                        bound.run[usize::from(card) % 64] = run;
                    }
                } else {
                    bound.forced += 1;
                }
            }
        }
        bound
    }

    /// Whether the bound is at most this.
    pub fn allows(&self, moves: u8) -> bool {
        moves
            .checked_sub(self.forced)
            .is_some_and(|spare| self.can_finish(self.next, self.staying, 0, spare))
    }

    /// Whether that answer takes longer to work out than to look up.
    pub const fn takes_long_over(&self, moves: u8) -> bool {
        moves >= self.forced + 2
    }

    /// Whether every card can go home, if `spare` more runs move aside and none of those that are `fixed`.
    fn can_finish(&self, mut next: [Id; 4], mut staying: Set, mut fixed: Set, spare: u8) -> bool {
        loop {
            let before = next;
            for card in &mut next {
                while *card < 52 && self.above[usize::from(*card) % 64] & staying == 0 {
                    staying &= !bit(*card);
                    *card += 4;
                }
            }
            if staying == 0 {
                return true;
            }
            if next == before {
                break;
            }
        }
        if spare == 0 {
            return false;
        }
        // Each suit that is left waits for a card of another, so following those leads to a cycle.
        // One that is fixed leaves fewer ways to break it.
        let blockers = next.map(|card| {
            let above = self.above[usize::from(card) % 64] & staying;
            (select_unpredictable(above & fixed == 0, above, above & fixed) | 1).ilog2() as Id
        });
        let onward = |suit: usize| card::suit(blockers[suit]);
        let first = onward(onward(onward(card::suit(staying.ilog2() as Id))));
        let mut suit = first;
        loop {
            let run = self.run[usize::from(blockers[suit]) % 64];
            if run & fixed == 0 && self.can_finish(next, staying & !run, fixed, spare - 1) {
                return true;
            }
            fixed |= run;
            suit = onward(suit);
            if suit == first {
                return false;
            }
        }
    }
}
