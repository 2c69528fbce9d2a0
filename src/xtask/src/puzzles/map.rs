//! The positions around a puzzle. Each thing about one is worked out once, when it is first asked.

use std::ops::RangeInclusive;

use cardroom::for_puzzles::{Appeal, Effort, Position, choices, is_safe};
use cardroom_solver::{Cancel, Verdict};
use cardroom_table::Move;
use rustc_hash::{FxHashMap, FxHashSet};

/// A position on a [`Map`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Place(usize);

impl Place {
    pub const START: Self = Self(0);
}

struct Known {
    position: Position,
    appeal: f32,
    is_plainly_safe: bool,
    next: Option<Vec<Place>>,
    can_be_won: Option<bool>,
}

pub struct Map {
    known: Vec<Known>,
    places: FxHashMap<u64, Place>,
    appeal: Appeal,
}

impl Map {
    pub fn new(start: Position, appeal: Appeal) -> Self {
        let mut map = Self { known: Vec::new(), places: FxHashMap::default(), appeal };
        map.place_of(start);
        map
    }

    fn place_of(&mut self, position: Position) -> Place {
        *self.places.entry(position.fingerprint()).or_insert_with(|| {
            self.known.push(Known {
                appeal: (self.appeal)(&position),
                is_plainly_safe: position.is_plainly_safe(),
                position,
                next: None,
                can_be_won: None,
            });
            Place(self.known.len() - 1)
        })
    }

    pub fn appeal(&self, Place(index): Place) -> f32 {
        self.known[index].appeal
    }

    pub fn is_plainly_safe(&self, Place(index): Place) -> bool {
        self.known[index].is_plainly_safe
    }

    /// Where one step can lead.
    pub fn next(&mut self, Place(index): Place) -> Vec<Place> {
        if let Some(next) = &self.known[index].next {
            return next.clone();
        }
        let choices = choices(&self.known[index].position);
        let next = choices.into_iter().map(|(_, after)| self.place_of(after)).collect();
        self.known[index].next.insert(next).clone()
    }

    pub fn can_be_won(&mut self, Place(index): Place) -> bool {
        let Known { position, can_be_won: known, .. } = &mut self.known[index];
        *known.get_or_insert_with(|| can_be_won(position))
    }

    /// A line to a win, cut off where the puzzle would be called solved, if that is after so many steps.
    pub fn until_safe(&self, line: &[Place], steps: RangeInclusive<usize>) -> Option<Vec<Place>> {
        let is_in_danger = |&Place(index): &Place| !is_safe(&self.known[index].position);
        let line = &line[..line.len().min(steps.end() + 1)];
        if is_in_danger(line.last()?) {
            return None;
        }
        let in_danger = line.partition_point(is_in_danger);
        steps.contains(&in_danger).then(|| line[..=in_danger].to_vec())
    }
}

pub fn can_be_won(position: &Position) -> bool {
    match position.solve(Effort::Unlimited, &Cancel::default()) {
        Verdict::Winnable(_) => true,
        Verdict::Unwinnable => false,
        Verdict::Unknown => panic!("the solver did not settle {position:?}"),
    }
}

/// Whether every win has a move of this sort, by trying every line that has none.
pub fn needs(
    start: &Position,
    appeal: Appeal,
    is_of_the_sort: impl Fn(&Position, Move) -> bool,
) -> bool {
    let mut seen = FxHashSet::default();
    let mut unexplored = vec![start.clone()];
    while let Some(position) = unexplored.pop() {
        if position.is_won() {
            return false;
        }
        let mut others = choices(&position);
        others.retain(|(mv, next)| {
            !is_of_the_sort(&position, *mv) && seen.insert(next.fingerprint())
        });
        others.sort_by(|(_, one), (_, other)| appeal(one).total_cmp(&appeal(other)));
        unexplored.extend(others.into_iter().map(|(_, next)| next));
    }
    true
}
