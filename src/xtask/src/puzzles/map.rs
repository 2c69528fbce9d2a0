//! The positions around a puzzle. Each thing about one is worked out once, when it is first asked.

use std::{collections::VecDeque, ops::RangeInclusive};

use cardroom::for_puzzles::{Appeal, Choice, Effort, Goal, Position, choices};
use cardroom_solver::Cancel;
use cardroom_table::Move;
use rustc_hash::{FxHashMap, FxHashSet};

/// A theme is given up as unproved past so many, where each takes several searches.
const MOST_PLACES: usize = 300;
/// How many winnable positions may lie nearer than the goal. More would be a maze.
const PLACES_NEARER: usize = 100;

/// A position on a [`Map`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Place(usize);

impl Place {
    pub const START: Self = Self(0);
}

/// A step from one place to another.
#[derive(Clone, Copy, Debug)]
pub struct Way {
    pub draws: usize,
    pub mv: Move,
    pub to: Place,
}

/// A position, and the steps from it that keep it winnable and that do not.
pub struct Fork {
    pub game: Position,
    pub winning: Vec<Way>,
    pub losing: Vec<Way>,
}

struct Known {
    position: Position,
    appeal: f32,
    is_plainly_safe: bool,
    is_solved: Option<bool>,
    ways: Option<Vec<Way>>,
    can_be_won: Option<bool>,
}

pub struct Map {
    known: Vec<Known>,
    places: FxHashMap<u64, Place>,
    goal: Goal,
    appeal: Appeal,
}

impl Map {
    pub fn new(start: Position, goal: Goal, appeal: Appeal) -> Self {
        let mut map = Self { known: Vec::new(), places: FxHashMap::default(), goal, appeal };
        map.place_of(start);
        map
    }

    fn place_of(&mut self, position: Position) -> Place {
        *self.places.entry(position.fingerprint()).or_insert_with(|| {
            self.known.push(Known {
                appeal: (self.appeal)(&position),
                is_plainly_safe: position.is_plainly_safe(),
                position,
                is_solved: None,
                ways: None,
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

    pub fn position(&self, Place(index): Place) -> &Position {
        &self.known[index].position
    }

    /// Whether a model player may stop here. Safety takes too long to prove at every step.
    pub fn is_the_goal(&mut self, place: Place) -> bool {
        if self.goal == Goal::Safety { self.is_plainly_safe(place) } else { self.is_solved(place) }
    }

    fn is_solved(&mut self, Place(index): Place) -> bool {
        let Known { position, is_solved: known, .. } = &mut self.known[index];
        *known.get_or_insert_with(|| self.goal.is_reached(position, &Cancel::default()))
    }

    fn ways(&mut self, Place(index): Place) -> Vec<Way> {
        if let Some(ways) = &self.known[index].ways {
            return ways.clone();
        }
        let choices = choices(&self.known[index].position).into_iter();
        let ways =
            choices.map(|Choice { draws, mv, next }| Way { draws, mv, to: self.place_of(next) });
        let ways = ways.collect();
        self.known[index].ways.insert(ways).clone()
    }

    /// Where one step can lead.
    pub fn next(&mut self, place: Place) -> Vec<Place> {
        self.ways(place).iter().map(|way| way.to).collect()
    }

    pub fn fork(&mut self, place: Place) -> Fork {
        let (winning, losing) = self.ways(place).into_iter().partition(|it| self.can_be_won(it.to));
        Fork { game: self.position(place).clone(), winning, losing }
    }

    /// Whether every way to the goal has a step of this sort, by trying every line that has none.
    pub fn needs(&mut self, is_of_the_sort: impl Fn(&Fork, Way) -> bool) -> bool {
        let mut seen = FxHashSet::from_iter([Place::START]);
        let mut unexplored = vec![Place::START];
        while let Some(place) = unexplored.pop() {
            if self.is_the_goal(place) || (self.goal != Goal::Safety && seen.len() > MOST_PLACES) {
                return false;
            }
            let fork = self.fork(place);
            let others = fork.winning.iter().filter(|&&way| !is_of_the_sort(&fork, way));
            let mut others = Vec::from_iter(others.map(|way| way.to).filter(|&to| seen.insert(to)));
            others.sort_by(|&one, &other| self.appeal(one).total_cmp(&self.appeal(other)));
            unexplored.extend(others);
        }
        true
    }

    /// Unless it is proved lost. A doubt can only keep a theme from being proved.
    pub fn can_be_won(&mut self, Place(index): Place) -> bool {
        let Known { position, can_be_won: known, .. } = &mut self.known[index];
        *known.get_or_insert_with(|| !is_lost(position))
    }

    /// The shortest way to the goal, if it has so many steps and is not lost among many others.
    pub fn shortest_way(&mut self, steps: RangeInclusive<usize>) -> Option<Vec<Place>> {
        let mut seen = FxHashSet::from_iter([Place::START]);
        let mut lines = VecDeque::from([vec![Place::START]]);
        while let Some(line) = lines.pop_front().filter(|it| it.len() <= *steps.end()) {
            for way in self.fork(*line.last()?).winning.into_iter().filter(|it| seen.insert(it.to))
            {
                let longer = [&line[..], &[way.to]].concat();
                if self.is_the_goal(way.to) {
                    return steps.contains(&line.len()).then_some(longer);
                }
                lines.push_back(longer);
            }
            if seen.len() > PLACES_NEARER {
                break;
            }
        }
        None
    }

    /// A line to a win, cut off where it is safe, if that is after so many steps.
    pub fn until_safe(
        &mut self,
        line: &[Place],
        steps: RangeInclusive<usize>,
    ) -> Option<Vec<Place>> {
        let line = &line[..line.len().min(steps.end() + 1)];
        if !self.is_solved(*line.last()?) {
            return None;
        }
        let in_danger = line.partition_point(|&place| !self.is_solved(place));
        steps.contains(&in_danger).then(|| line[..=in_danger].to_vec())
    }
}

/// Whether a win is proved.
pub fn can_be_won(position: &Position) -> bool {
    position.is_proved_winnable(Effort::Verdict, &Cancel::default())
}

/// Whether a loss is proved.
pub fn is_lost(position: &Position) -> bool {
    position.is_proved_lost(&Cancel::default())
}
