//! Depth-first search, the most promising step first. No play can be taken back, so it has no cycles.

use std::cmp::Reverse;

use rand::{RngExt, SeedableRng, rngs::SmallRng};

use super::{
    plays::{Lister, Step, Which},
    position::{Layout, Position},
    positions::Positions,
};

/// How much chance adds to a step's promise, once the order is shuffled.
const NOISE: i32 = 300;
/// How long the search with a free talon may take over each position.
const STEPS_DRAWING_FREELY: u64 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Won,
    Lost,
    Unknown,
}

/// What it finds out holds for one layout, and is kept from one run to the next.
#[derive(Default)]
pub struct Search {
    won: Positions,
    lost: Positions,
    /// Those of each position on the way to this one.
    steps: Vec<Step>,
    lister: Lister,
    left: u64,
    noise: Option<SmallRng>,
    /// Whether to test each position for hope, which pays only in a long run.
    is_thorough: bool,
    /// A position that is lost with a free talon is lost with any other, and that is far quicker
    /// to prove.
    pub drawing_freely: Option<Box<Self>>,
}

impl Search {
    pub fn thorough() -> Self {
        Self { is_thorough: true, ..Self::default() }
    }

    /// From now on each run tries the steps in another order, and so escapes an early bad choice.
    pub fn shuffle(&mut self) {
        self.noise.get_or_insert_with(|| SmallRng::seed_from_u64(0));
    }

    /// Makes it ready for another layout.
    pub fn forget(&mut self) {
        self.won.clear();
        self.lost.clear();
    }

    /// How many more bytes a run of this many steps might take.
    pub fn growth(&self, steps: u64) -> usize {
        let own = self.lost.growth(2 * steps as usize);
        own + self.drawing_freely.as_ref().map_or(0, |other| other.growth(steps))
    }

    /// Tries at most so many positions, and says how many it did.
    pub fn run(&mut self, position: Position, layout: &Layout, most: u64) -> (Outcome, u64) {
        self.left = most;
        self.steps.clear();
        let outcome = self.visit(position, layout);
        (outcome, most - self.left)
    }

    fn visit(&mut self, mut position: Position, layout: &Layout) -> Outcome {
        let Some(left) = self.left.checked_sub(1) else { return Outcome::Unknown };
        self.left = left;
        position.talon.drop_needless_limit();
        position.tidy(layout);
        if position.is_as_good_as_won() || self.won.contains(&position) {
            return Outcome::Won;
        } else if self.lost.contains(&position) || self.is_thorough && position.is_hopeless(layout)
        {
            return Outcome::Lost;
        }

        let outcome = if self.is_lost_drawing_freely(position, layout) {
            Outcome::Lost
        } else {
            self.try_each_step(&position, layout)
        };
        match outcome {
            Outcome::Won => _ = self.won.insert(&position),
            Outcome::Lost => {
                self.lost.insert(&position);
                // Drawing on would come to a fresh pass, so that is lost too.
                if let Some(talon) = position.talon.turned() {
                    self.lost.insert(&Position { talon, ..position });
                }
            }
            Outcome::Unknown => {}
        }
        outcome
    }

    fn is_lost_drawing_freely(&mut self, position: Position, layout: &Layout) -> bool {
        let Some(other) = &mut self.drawing_freely else { return false };
        let most = self.left.min(STEPS_DRAWING_FREELY);
        let (outcome, steps) = other.run(position.drawing_freely(), layout, most);
        self.left -= steps;
        outcome == Outcome::Lost
    }

    fn try_each_step(&mut self, position: &Position, layout: &Layout) -> Outcome {
        let first = self.steps.len();
        self.lister.list(position, layout, Which::Needed, &mut self.steps);
        let last = self.steps.len();
        if last - first > 1 {
            for step in &mut self.steps[first..] {
                let noise = self.noise.as_mut().map_or(0, |rng| rng.random_range(0..NOISE));
                step.rank = position.promise(*step, layout) + noise;
            }
            self.steps[first..].sort_unstable_by_key(|step| Reverse(step.rank));
        }

        for index in first..last {
            let outcome = self.visit(position.after(self.steps[index], layout), layout);
            if outcome != Outcome::Lost {
                return outcome;
            }
        }
        self.steps.truncate(first);
        Outcome::Lost
    }
}
