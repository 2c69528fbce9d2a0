//! Proves the fewest moves, by trying every way to win in one number of moves after another.
//!
//! Every win has the same moves home, so only the others are counted. Sending a safe card home at
//! once never makes a win longer: whatever would have been put on it can go home instead.

use std::hash::BuildHasher;

use rustc_hash::FxBuildHasher;

use super::{
    bound::Bound,
    plays::Aim,
    tableau::{HOME, Key, Step, Tableau},
};
use crate::budget::Meter;

/// At 24 bytes each they take 100 MB. Once the table is full, some work is done twice.
const MOST_SLOTS: usize = 1 << 22;

/// What one number of moves came to.
pub enum Attempt {
    Won(Vec<Step>),
    TooFew,
    GaveUp,
}

pub struct Shortest<'a, 'b> {
    /// Positions that were left in vain, each tagged with one more than the moves that it had.
    failures: Vec<[Key; 2]>,
    stored: usize,
    /// The steps of a win, last first, as they are found on the way back from it.
    steps: Vec<Step>,
    meter: &'a mut Meter<'b>,
}

impl<'a, 'b> Shortest<'a, 'b> {
    pub fn new(meter: &'a mut Meter<'b>) -> Self {
        Self { failures: vec![Default::default(); 1 << 10], stored: 0, steps: Vec::new(), meter }
    }

    /// Looks for a win in at most this many moves, which is more than in any attempt before.
    pub fn attempt<const IN_SUIT: bool>(&mut self, start: &Tableau<IN_SUIT>, moves: u8) -> Attempt {
        if !Bound::of(start).allows(moves) {
            return Attempt::TooFew;
        }
        match self.wins(start, moves) {
            true => Attempt::Won(self.steps.drain(..).rev().collect()),
            false if self.meter.is_spent() => Attempt::GaveUp,
            false => Attempt::TooFew,
        }
    }

    fn wins<const IN_SUIT: bool>(&mut self, tableau: &Tableau<IN_SUIT>, moves: u8) -> bool {
        if tableau.is_won() {
            return true;
        }
        self.remember(tableau.key, moves);
        let mut has_won = false;
        tableau.for_each_play(Aim::FewestMoves, |play| {
            if has_won || !self.meter.step() {
                return;
            }
            let mut next = tableau.clone();
            let mut made = 0;
            next.make(play, |_, is_chosen| made += u8::from(is_chosen));
            let made = made - u8::from(play.step.to == HOME && made > play.digs[0].count);
            let Some(left) = moves.checked_sub(made) else { return };
            has_won = !self.has_failed(next.key, left)
                && self.is_within_bound(&next, left)
                && self.wins(&next, left);
            if has_won {
                self.steps.extend(tableau.steps_of(play).into_iter().rev());
            }
        });
        has_won
    }

    fn is_within_bound<const IN_SUIT: bool>(
        &mut self,
        tableau: &Tableau<IN_SUIT>,
        moves: u8,
    ) -> bool {
        let bound = Bound::of(tableau);
        let allows = bound.allows(moves);
        if !allows && bound.takes_long_over(moves) {
            self.remember(tableau.key, moves);
        }
        allows
    }

    fn slots(&mut self, key: Key) -> &mut [Key; 2] {
        let index = FxBuildHasher.hash_one(key) as usize & (self.failures.len() - 1);
        &mut self.failures[index]
    }

    fn has_failed(&mut self, key: Key, moves: u8) -> bool {
        self.slots(key).iter().any(|slot| slot.tagged(0) == key && slot.tag() > moves)
    }

    /// A position that had more moves took more work, so it is the one to keep.
    fn remember(&mut self, key: Key, moves: u8) {
        self.stored += 1;
        if 2 * self.stored > self.failures.len() && 2 * self.failures.len() < MOST_SLOTS {
            self.grow();
        }
        let slots = self.slots(key);
        let slot = slots.iter_mut().min_by_key(|slot| (slot.tagged(0) != key, slot.tag()));
        let slot = slot.expect("there are two");
        *slot = key.tagged(moves + 1);
    }

    /// A key's new place is its old one, or as far into the new half.
    fn grow(&mut self) {
        if self.meter.may_grow(2 * size_of_val(&self.failures[..])) {
            self.failures.extend_from_within(..);
        }
    }
}
