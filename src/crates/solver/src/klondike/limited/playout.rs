//! Plays one guess out, to see how many cards get home.

use std::cmp::Reverse;

use super::super::{
    plays::{Lister, Step, Which},
    position::{Layout, Position},
    positions::Positions,
};

/// As many as are home when the game is won.
pub const ALL_HOME: u32 = 52;

/// Room to work in, which is kept from one guess to the next.
#[derive(Default)]
pub struct Playout {
    lister: Lister,
    /// Those of each position on the way to this one.
    steps: Vec<Step>,
    seen: Positions,
    /// The positions tried so far, and how many there will be when this search has to stop.
    pub spent: u64,
    last: u64,
}

impl Playout {
    /// Goes through the rest of the stock as a player who does not know it would: the most
    /// promising step that shows, or else a draw. A search would know what is coming.
    pub fn draw_to_the_end(&mut self, mut position: Position, layout: &Layout) -> Position {
        loop {
            self.spent += 1;
            position.tidy(layout);
            self.lister.list(&position.without_draws(), layout, Which::Needed, &mut self.steps);
            match self.steps.drain(..).max_by_key(|&step| position.promise(step, layout)) {
                Some(step) => position = position.after(step, layout),
                None if position.talon.draw_once() => {}
                None => return position,
            }
        }
    }

    /// The most cards that a search of so many positions gets home.
    pub fn most_home(&mut self, position: Position, layout: &Layout, positions: u64) -> u32 {
        self.seen.clear();
        self.last = self.spent + positions;
        self.visit(position, layout)
    }

    /// Whether the last search had to stop before it had tried everything.
    pub const fn was_cut_short(&self) -> bool {
        self.spent == self.last
    }

    fn visit(&mut self, mut position: Position, layout: &Layout) -> u32 {
        position.talon.drop_needless_limit();
        position.tidy(layout);
        if position.is_as_good_as_won() {
            return ALL_HOME;
        } else if self.was_cut_short() || !self.seen.insert(&position) {
            return position.count_home();
        }
        self.spent += 1;

        let first = self.steps.len();
        self.lister.list(&position, layout, Which::All, &mut self.steps);
        let mut most = Position { home: self.lister.most_home(), ..position }.count_home();
        self.steps[first..].sort_by_cached_key(|&step| Reverse(position.promise(step, layout)));
        for index in first..self.steps.len() {
            most = most.max(self.visit(position.after(self.steps[index], layout), layout));
            if most == ALL_HOME || self.was_cut_short() {
                break;
            }
        }
        self.steps.truncate(first);
        most
    }
}
