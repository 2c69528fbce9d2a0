//! The search that may answer "unwinnable": it visits every position that can be reached, and
//! remembers each by its whole key.

use std::{hash::BuildHasher, ops::ControlFlow};

use rustc_hash::{FxBuildHasher, FxHashSet};

use super::{
    permit::Permit,
    plays::{Aim, Play},
    tableau::{Key, Step, Tableau},
    twins::Twins,
};
use crate::{Verdict, budget::Meter};

/// Many small tables grow in short pauses, where one would keep a cancelled search waiting.
const TABLES: usize = 181;
/// Just under the size at which a table would double again. At 25 bytes a slot they then take
/// 600 MB in all, and the holes that their growth leaves can add half as much.
const MOST_IN_A_TABLE: usize = 114_000;
const CHECK_EVERY: usize = 8192;

/// A search of more positions than this asks the [`Twins`] before it goes on from one.
const LARGE: usize = 400_000;
/// A search of more positions than this needs a [`Permit`], if it may grow much further.
const DEEP: usize = 1_000_000;

#[derive(Clone, Copy)]
enum Task {
    Try(Play),
    /// Take back a step by making this one, as everything after it has been tried.
    TakeBack(Step),
    /// The same, for a safe step that followed by itself.
    TakeBackSafe(Step),
}

/// A depth-first search that can be paused.
pub struct Complete<const IN_SUIT: bool> {
    tableau: Tableau<IN_SUIT>,
    tasks: Vec<Task>,
    seen: Vec<FxHashSet<Key>>,
    size: usize,
    is_full: bool,
    /// The size at which to make sure of more memory.
    next_check: usize,
    permit: Option<Permit>,
    twins: Vec<Twins>,
}

impl<const IN_SUIT: bool> Complete<IN_SUIT> {
    pub fn new(start: &Tableau<IN_SUIT>) -> Self {
        Self { twins: Twins::all(start), ..Self::without_twins(start) }
    }

    /// A search that goes on even from positions that are known to be lost.
    pub fn without_twins(start: &Tableau<IN_SUIT>) -> Self {
        let mut search = Self {
            tableau: start.clone(),
            tasks: Vec::new(),
            seen: vec![FxHashSet::default(); TABLES],
            size: 0,
            is_full: false,
            next_check: CHECK_EVERY,
            permit: None,
            twins: Vec::new(),
        };
        search.add_if_new(start.key);
        search.expand();
        search
    }

    /// Carries on until it holds `most` positions.
    pub fn search(&mut self, most: usize, meter: &mut Meter) -> Verdict<Step> {
        self.watch(most, meter, |_| ControlFlow::Continue(()))
    }

    /// The same, showing each position after the first to a watcher, who may call it off.
    pub fn watch(
        &mut self,
        most: usize,
        meter: &mut Meter,
        mut watcher: impl FnMut(&Tableau<IN_SUIT>) -> ControlFlow<()>,
    ) -> Verdict<Step> {
        while self.size < most && !self.is_full && !meter.is_spent() {
            // A search with a modest budget never waits: its caller knows what it can take.
            if self.size >= DEEP && self.permit.is_none() && meter.left() > 2 * DEEP as u64 {
                self.permit = Permit::wait(meter);
            }
            if self.size >= self.next_check {
                self.next_check = self.size + CHECK_EVERY;
                if !meter.may_grow(self.room_to_grow()) {
                    break;
                }
            }
            match self.tasks.pop() {
                None => return Verdict::Unwinnable,
                Some(Task::TakeBack(undo) | Task::TakeBackSafe(undo)) => {
                    _ = self.tableau.shift(undo)
                }
                Some(Task::Try(play)) => {
                    meter.step();
                    self.enter(play, meter);
                    if self.tableau.is_won() {
                        return Verdict::Winnable(self.path());
                    } else if watcher(&self.tableau).is_break() {
                        break;
                    }
                }
            }
        }
        Verdict::Unknown
    }

    pub const fn is_full(&self) -> bool {
        self.is_full
    }

    /// The bytes that the next [`CHECK_EVERY`] positions may take.
    fn room_to_grow(&self) -> usize {
        let tables = self.seen.iter();
        let nearly_full =
            tables.filter(|table| table.capacity() - table.len() < 2 * CHECK_EVERY / TABLES);
        nearly_full.map(|table| table.capacity() * 64).sum::<usize>()
            + 2 * size_of_val(&self.tasks[..])
    }

    fn enter(&mut self, play: Play, meter: &mut Meter) {
        let tasks = &mut self.tasks;
        self.tableau.make_and_tidy(play, |undo, is_chosen| {
            tasks.push(if is_chosen { Task::TakeBack(undo) } else { Task::TakeBackSafe(undo) })
        });

        let is_proved_lost = |twins: &mut Twins| twins.proves_lost(self.tableau.key, meter);
        if self.size < LARGE || !self.twins.iter_mut().any(is_proved_lost) {
            self.expand();
        }
    }

    /// A position counts as seen once it has a task, so that tasks cannot far outnumber positions.
    fn expand(&mut self) {
        let tableau = self.tableau.clone();
        tableau.for_each_play(Aim::AnyWin, |play| {
            let mut next = tableau.clone();
            next.make_and_tidy(play, |_, _| ());
            if self.add_if_new(next.key) {
                self.tasks.push(Task::Try(play));
            }
        });
    }

    /// The steps that were chosen on the way here.
    fn path(&self) -> Vec<Step> {
        let mut tableau = self.tableau.clone();
        let mut steps = Vec::new();
        for &task in self.tasks.iter().rev() {
            match task {
                Task::Try(_) => {}
                Task::TakeBack(undo) => steps.push(tableau.shift(undo)),
                Task::TakeBackSafe(undo) => _ = tableau.shift(undo),
            }
        }
        steps.reverse();
        steps
    }

    fn add_if_new(&mut self, key: Key) -> bool {
        let table = &mut self.seen[FxBuildHasher.hash_one(key) as usize % TABLES];
        let is_new = table.insert(key);
        self.is_full |= table.len() >= MOST_IN_A_TABLE;
        self.size += usize::from(is_new);
        is_new
    }
}

#[cfg(test)]
mod tests {
    use cardroom_cards::Deck;
    use cardroom_freecell::{FreeCell, Variant};

    use super::*;
    use crate::{
        Budget,
        freecell::{
            rounds::start,
            tableau::{BASE, HOME},
            weights::QUICK,
        },
    };

    #[test]
    fn it_stops_before_any_table_doubles_past_its_share_of_memory() {
        let game = FreeCell::deal(Variant::STANDARD, &Deck::numbered(11982.try_into().unwrap()));
        let mut search = Complete::new(&start::<false>(&game.unwrap(), &QUICK).tableau);
        // Keys with every card at a base or home, as no position of this deal has them.
        let fillers = (0_u64..).map(|number| {
            (0..52).fold(Key::default(), |key, card| {
                key.after::<false>(Step { card, to: [BASE, HOME][(number >> card & 1) as usize] })
            })
        });
        search.seen[0].extend(fillers.take(MOST_IN_A_TABLE - 10));
        let capacity = search.seen[0].capacity();
        assert_eq!(search.search(usize::MAX, &mut Budget::default().meter()), Verdict::Unknown);
        assert!(search.is_full());
        assert_eq!(search.seen[0].capacity(), capacity);
    }
}
