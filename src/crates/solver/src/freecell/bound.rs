//! A lower bound on the moves that are not home, after Paul and Helmert (2016).
//!
//! Suppose that there were opens without end. A card would still have to move aside if it lay on
//! one that must go home before it, or if it closed a longer cycle of "lies on" and "goes home
//! before". One move may carry a whole run, but no move is the first for cards of two runs. So the
//! bound is the fewest runs whose moving breaks every cycle.

use std::{hash::BuildHasher, hint::select_unpredictable, ops::Range};

use rustc_hash::FxBuildHasher;

use super::{
    card::{self, Id, Set},
    plays::Play,
    tableau::{BASE, Key, Step, Tableau},
};
use crate::bits::{bit, bits};

pub struct Bound<'a, const IN_SUIT: bool> {
    tableau: &'a Tableau<IN_SUIT>,
    /// By card: those that lie on it.
    above: [Set; 64],
    /// By card: its whole run.
    run: [Set; 64],
    /// A run that lies on a lower card of one of its suits must move. This has the deepest card of
    /// each such run that does.
    forcing: Set,
    /// The cards of the other runs.
    staying: Set,
}

/// How many staying runs had to move, in the positions of one search that were met lately. Most
/// positions differ from those only in their other cards. Fewer runs than the start of a range
/// are too few, and its end is enough.
pub struct Recent(Vec<(Key, Range<u8>)>);

const RECENT: usize = 1 << 17;

impl Default for Recent {
    fn default() -> Self {
        Self(vec![(Key::default(), 0..0); RECENT])
    }
}

impl<'a, const IN_SUIT: bool> Bound<'a, IN_SUIT> {
    #[inline(always)]
    pub fn of(tableau: &'a Tableau<IN_SUIT>) -> Self {
        let mut bound = Self { tableau, above: [0; _], run: [0; _], forcing: 0, staying: 0 };
        let mut runs = [0; 64];
        let mut count = 0;
        let mut blockers = 0;
        for top in bits(tableau.exposed()) {
            let mut above = 0;
            let mut run = 0;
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
        }
        for &run in &runs[..count] {
            // Ranks fall along a run, so its highest bit is its deepest card.
            bound.forcing |= (run & blockers).checked_ilog2().map_or(0, |deepest| 1 << deepest);
            bound.staying |= select_unpredictable(run & blockers == 0, run, 0);
            for card in bits(run) {
                bound.run[usize::from(card) % 64] = run;
            }
        }
        bound
    }

    /// Whether the bound is at most this.
    pub fn allows(&self, moves: u8, recent: &mut Recent) -> bool {
        let spare = moves.checked_sub(self.forcing.count_ones() as u8);
        spare.is_some_and(|spare| self.is_enough(self.staying, spare, recent))
    }

    /// Whether the bound may be at most this after a play. That takes far less work than making
    /// the play. It leaves out any cycles that the cards close where they land.
    #[inline(always)]
    pub fn may_allow_after(&self, play: Play, moves: u8, recent: &mut Recent) -> bool {
        let Step { card, to } = play.step;
        let lifted = self.above[usize::from(card) % 64] | bit(card);
        let dug = self.above[usize::from(to) % 64];
        let forcing = self.forcing & !(lifted | dug);
        let mut forced = forcing.count_ones() as u8;
        let mut staying = self.staying & !(lifted | dug);
        if forced > moves {
            return false;
        }
        let hosts_run = self.run[usize::from(to) % 64];
        if to < BASE && hosts_run & forcing == 0 {
            let is_alone = !self.tableau.moves_runs || dug & bit(card) != 0;
            let run = if is_alone { 0 } else { lifted & self.run[usize::from(card) % 64] };
            let blocked = |set, under| set | card::higher_in_suit(under);
            if (run | bit(card)) & self.tableau.down_from(to).fold(0, blocked) != 0 {
                forced += 1;
                staying &= !hosts_run;
            }
        }
        forced <= moves && self.is_enough(staying, moves - forced, recent)
    }

    /// Whether moving so many runs of these cards is enough, once all others have moved.
    #[inline(always)]
    fn is_enough(&self, staying: Set, spare: u8, recent: &mut Recent) -> bool {
        let key = self.tableau.key.of_only(staying);
        let (known, fewest) = &mut recent.0[FxBuildHasher.hash_one(key) as usize % RECENT];
        if *known != key {
            (*known, *fewest) = (key, 0..u8::MAX);
        }
        if fewest.contains(&spare) {
            if self.can_finish(self.tableau.next_by_suit(), staying, 0, spare) {
                fewest.end = spare;
            } else {
                fewest.start = spare + 1;
            }
        }
        spare >= fewest.end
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

#[cfg(test)]
mod tests {
    use cardroom_cards::Deck;
    use cardroom_freecell::{FreeCell, MoveRule, Variant};
    use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};

    use super::*;
    use crate::freecell::{plays::Aim, rounds::start, tableau::OPEN, weights::QUICK};

    /// The bound after a whole play, with no autoplay and nothing remembered.
    fn bound_after(tableau: &Tableau<false>, play: Play) -> u8 {
        let mut next = tableau.clone();
        for dig in play.digs {
            for card in tableau.down_from(dig.top).take(dig.count.into()) {
                next.shift(Step { card, to: OPEN });
            }
        }
        next.shift(play.step);
        let bound = Bound::of(&next);
        let is_enough =
            |&spare: &u8| bound.can_finish(next.next_by_suit(), bound.staying, 0, spare);
        bound.forcing.count_ones() as u8 + (0..).find(is_enough).unwrap()
    }

    #[test]
    fn no_play_is_ruled_out_that_the_bound_after_it_allows_and_most_others_are() {
        let dice = &mut StdRng::seed_from_u64(1);
        let (mut tried, mut ruled_out) = (0, 0);
        let rules = [MoveRule::Runs, MoveRule::SingleCard].into_iter().cycle();
        for (number, rule) in (1..=60_u64).zip(rules) {
            let table = Variant::STANDARD.resized(9, 6, rule).unwrap();
            let game = FreeCell::deal(table, &Deck::numbered(number.try_into().unwrap())).unwrap();
            let mut tableau = start::<false>(&game, &QUICK).tableau;
            let recent = &mut Recent::default();
            for _ in 0..40 {
                let mut plays = Vec::new();
                tableau.for_each_play(Aim::FewestMoves, |play| plays.push(play));
                let bound = Bound::of(&tableau);
                for &play in &plays {
                    let needed = bound_after(&tableau, play);
                    assert!(bound.may_allow_after(play, needed, recent), "{number}: {play:?}");
                    let too_few = needed.saturating_sub(1);
                    ruled_out += usize::from(!bound.may_allow_after(play, too_few, recent));
                    tried += 1;
                }
                // Filling the opens would soon end the game.
                plays.retain(|play| play.detours() <= 2);
                let Some(&play) = plays.choose(dice) else { break };
                tableau.make(play, |_, _| ());
            }
        }
        assert!(tried > 5000 && 2 * ruled_out > tried, "{ruled_out} of {tried}");
    }
}
