//! Proves the fewest moves, by trying every way to win in one number of moves after another.
//!
//! Every win has the same moves home, so only the others are counted. Sending a safe card home at
//! once never makes a win longer: whatever would have been put on it can go home instead.

use super::{
    bound::{Bound, Recent},
    failures::Failures,
    plays::{Aim, Play},
    tableau::{HOME, Step, Tableau},
};
use crate::budget::Meter;

/// What one number of moves came to.
pub enum Attempt {
    Won(Vec<Step>),
    TooFew,
    GaveUp,
}

pub struct Shortest<'a, 'b> {
    failures: Failures,
    recent: Recent,
    /// The steps of a win, last first, as they are found on the way back from it.
    steps: Vec<Step>,
    meter: &'a mut Meter<'b>,
}

/// Where a play leads, and how many moves are left there.
struct Sequel<const IN_SUIT: bool> {
    play: Play,
    tableau: Tableau<IN_SUIT>,
    moves: u8,
}

impl<'a, 'b> Shortest<'a, 'b> {
    pub fn new(meter: &'a mut Meter<'b>) -> Self {
        Self { failures: Failures::new(meter), recent: Recent::default(), steps: Vec::new(), meter }
    }

    /// Looks for a win in at most this many moves, which is more than in any attempt before.
    pub fn attempt<const IN_SUIT: bool>(&mut self, start: &Tableau<IN_SUIT>, moves: u8) -> Attempt {
        if self.wins(start, moves) {
            Attempt::Won(self.steps.drain(..).rev().collect())
        } else if self.meter.is_spent() {
            Attempt::GaveUp
        } else {
            Attempt::TooFew
        }
    }

    fn wins<const IN_SUIT: bool>(&mut self, tableau: &Tableau<IN_SUIT>, moves: u8) -> bool {
        if tableau.is_won() {
            return true;
        }
        // If it is no failure, the search ends and nothing asks again.
        self.failures.add(tableau.key, moves, self.meter);
        let mut sequels = self.sequels(tableau, moves);
        // Looking them all up together lets the processor wait for memory only once.
        sequels.retain(|next| self.meter.step() & !self.failures.has(next.tableau.key, next.moves));
        for next in &sequels {
            if self.meter.is_spent() {
                break;
            }
            if !self.failures.has(next.tableau.key, next.moves)
                && self.wins(&next.tableau, next.moves)
            {
                self.steps.extend(tableau.steps_of(next.play).into_iter().rev());
                return true;
            }
        }
        false
    }

    /// Those that the bound does not rule out.
    fn sequels<const IN_SUIT: bool>(
        &mut self,
        tableau: &Tableau<IN_SUIT>,
        moves: u8,
    ) -> Vec<Sequel<IN_SUIT>> {
        let bound = Bound::of(tableau);
        if !bound.allows(moves, &mut self.recent) {
            return Vec::new();
        }
        let mut sequels = Vec::with_capacity(8);
        tableau.for_each_play(Aim::FewestMoves, |play| {
            let left = moves.checked_sub(play.detours());
            if left.is_some_and(|left| bound.may_allow_after(play, left, &mut self.recent)) {
                // A play may stop early, and so take fewer moves than it says.
                let mut next = tableau.clone();
                let mut made = 0;
                next.make(play, |_, is_chosen| made += u8::from(is_chosen));
                let went_home = play.step.to == HOME && made > play.digs[0].count;
                sequels.push(Sequel {
                    play,
                    tableau: next,
                    moves: moves + u8::from(went_home) - made,
                });
            }
        });
        sequels
    }
}
