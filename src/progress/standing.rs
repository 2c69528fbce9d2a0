//! How a player stands with a game's puzzles: their rating, their results, and what to try next.

use std::{cmp::Ordering, fmt};

use rustc_hash::{FxHashMap, FxHashSet};
use skillratings::{
    Outcomes,
    glicko2::{Glicko2Config, Glicko2Rating, glicko2},
};

use super::PuzzleStreak;
use crate::play::{
    Attempt, Collection, Grade, Puzzle, PuzzleId, PuzzleNumber, Rating, Theme, wording::joined,
};

/// Low in the range, so that a newcomer's first puzzles can be solved.
const NEWCOMER: Glicko2Rating = Glicko2Rating { rating: 900.0, ..Glicko2Rating::new() };
/// A lower rating would take too long to climb out of. Lichess stops here too.
const LOWEST: Rating = Rating(400);
/// How far a puzzle's computed rating is trusted.
const PUZZLE_DEVIATION: f64 = 120.0;
/// A rating with more deviation than this is provisional.
const SETTLED: f64 = 110.0;
/// How many other tries come before a puzzle that was missed comes back.
const COMES_BACK_AFTER: usize = 8;
/// The next puzzle is any of so many that are nearest to the rating.
const NEAREST: usize = 8;
/// Within so many points of the rating, it matters more that a puzzle is unlike the last.
const NEAR_ENOUGH: u16 = 150;
/// How much of the curve is told in words.
const SPOKEN_CURVE: usize = 10;

/// A try that counts, and what it did to the rating.
#[derive(Clone, Copy, Debug)]
struct FirstTry {
    attempt: Attempt,
    change: Change,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Change {
    pub from: Rating,
    pub to: Rating,
}

impl fmt::Display for Change {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let points = self.to.0.abs_diff(self.from.0);
        match self.to.cmp(&self.from) {
            Ordering::Less => write!(f, "{}, down {points}", self.to),
            Ordering::Equal => write!(f, "{}, as it was", self.to),
            Ordering::Greater => write!(f, "{}, up {points}", self.to),
        }
    }
}

/// First tries, and how many of them solved their puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Solving {
    pub tried: usize,
    pub solved: usize,
}

#[derive(Clone, Copy, Debug)]
struct LatestTry {
    /// How many tries at any puzzle came before it.
    place: usize,
    is_solved: bool,
    is_first: bool,
}

#[derive(Clone, Debug)]
pub struct Standing {
    pub collection: &'static Collection,
    player: Glicko2Rating,
    first_tries: Vec<FirstTry>,
    latest_tries: FxHashMap<PuzzleNumber, LatestTry>,
    tries: usize,
    /// A first try at one of these would be no test.
    met_in_streaks: FxHashSet<PuzzleNumber>,
    pub streak: PuzzleStreak,
}

impl Standing {
    pub fn of(collection: &'static Collection, attempts: &[Attempt]) -> Self {
        let mut standing = Self {
            collection,
            player: NEWCOMER,
            first_tries: Vec::new(),
            latest_tries: FxHashMap::default(),
            tries: 0,
            met_in_streaks: FxHashSet::default(),
            streak: PuzzleStreak::of(collection, attempts),
        };
        for &attempt in attempts {
            standing.add(attempt);
        }
        standing
    }

    fn add(&mut self, attempt: Attempt) {
        if let PuzzleId::InStreak { number, .. } = attempt.puzzle {
            self.met_in_streaks.insert(number);
        }
        let PuzzleId::Numbered(number, rating) = attempt.puzzle else { return };
        let is_solved = attempt.grade == Grade::Solved;
        let is_first = !self.latest_tries.contains_key(&number);
        self.latest_tries.insert(number, LatestTry { place: self.tries, is_solved, is_first });
        self.tries += 1;
        if is_first {
            let from = self.rating();
            self.player = rated(self.player, rating, is_solved);
            self.first_tries.push(FirstTry { attempt, change: Change { from, to: self.rating() } });
        }
    }

    pub fn rating(&self) -> Rating {
        Rating(self.player.rating.round() as u16)
    }

    pub fn is_provisional(&self) -> bool {
        self.player.deviation > SETTLED
    }

    /// The rating, with a question mark while it is provisional.
    pub fn rating_text(&self) -> String {
        format!("{}{}", self.rating(), if self.is_provisional() { "?" } else { "" })
    }

    /// The rating at the start, and after each try that counts.
    pub fn curve(&self) -> Vec<Rating> {
        let start = self.first_tries.first().map_or(self.rating(), |it| it.change.from);
        [start].into_iter().chain(self.first_tries.iter().map(|it| it.change.to)).collect()
    }

    pub fn best(&self) -> Rating {
        self.curve().into_iter().fold(self.rating(), Rating::max)
    }

    /// What a try did to the rating, if it is one that counts.
    pub fn change_by(&self, attempt: Attempt) -> Option<Change> {
        self.first_tries.iter().find(|it| it.attempt == attempt).map(|it| it.change)
    }

    pub fn has_tried(&self, number: PuzzleNumber) -> bool {
        self.latest_tries.contains_key(&number)
    }

    /// Whether its latest try solved it.
    pub fn is_solved(&self, number: PuzzleNumber) -> bool {
        self.latest_tries.get(&number).is_some_and(|it| it.is_solved)
    }

    pub fn has_tried_all(&self, theme: Option<&'static Theme>) -> bool {
        self.puzzles_of(theme).all(|puzzle| self.has_tried(puzzle.number))
    }

    fn puzzles_of(&self, theme: Option<&'static Theme>) -> impl Iterator<Item = Puzzle> {
        let has_the_theme = move |it: &Puzzle| theme.is_none_or(|theme| it.themes.contains(&theme));
        self.collection.all().filter(has_the_theme)
    }

    pub fn overall(&self) -> Solving {
        self.among(|_| true)
    }

    pub fn by_theme(&self) -> Vec<(&'static Theme, Solving)> {
        let themes: FxHashMap<_, _> =
            self.collection.all().map(|it| (it.number, it.themes)).collect();
        let with =
            |theme| self.among(|number| themes.get(&number).is_some_and(|it| it.contains(&theme)));
        self.collection.themes.iter().map(|&theme| (theme, with(theme))).collect()
    }

    fn among(&self, is_meant: impl Fn(PuzzleNumber) -> bool) -> Solving {
        let attempts = self.first_tries.iter().map(|it| it.attempt);
        let meant = attempts.filter(|it| it.puzzle.number().is_some_and(&is_meant));
        let solved = meant.clone().filter(|it| it.grade == Grade::Solved).count();
        Solving { tried: meant.count(), solved }
    }

    /// The puzzles that would do as the next, with a theme if one is asked for. `shown` has those
    /// of this sitting, oldest first, whether they were tried or passed over.
    pub fn next_puzzles(
        &self,
        theme: Option<&'static Theme>,
        besides: Option<PuzzleNumber>,
        shown: &[PuzzleNumber],
    ) -> Vec<Puzzle> {
        let (mut fresh, met): (Vec<_>, Vec<_>) = (self.puzzles_of(theme))
            .filter(|it| Some(it.number) != besides)
            .partition(|it| !self.has_tried(it.number) && !shown.contains(&it.number));
        if fresh.is_empty() {
            return Vec::from_iter(met.into_iter().min_by_key(|it| self.turn_of(it.number, shown)));
        }
        let tried =
            met.into_iter().filter_map(|it| Some((*self.latest_tries.get(&it.number)?, it)));
        match tried.min_by_key(|(latest, _)| (latest.is_solved, latest.place)) {
            Some((latest, again)) if self.is_due(latest, besides) => vec![again],
            _ => {
                let last = shown.last().copied().or(self.last_tried().map(|(number, _)| number));
                let last = last.and_then(|number| self.collection.get(number));
                fresh.sort_by_cached_key(|it| {
                    let likeness = last.as_ref().map_or(0, |last| it.likeness_to(last));
                    let distance = it.rating.0.abs_diff(self.rating().0);
                    let is_spoilt = self.met_in_streaks.contains(&it.number);
                    (is_spoilt, distance.max(NEAR_ENOUGH), likeness, distance)
                });
                fresh.truncate(NEAREST);
                fresh
            }
        }
    }

    /// Once none is new, the unsolved come first and then the longest unseen, but none comes twice
    /// in a short while. The least of these is next.
    fn turn_of(&self, number: PuzzleNumber, shown: &[PuzzleNumber]) -> impl Ord + use<> {
        let last_shown = shown.iter().position(|&it| it == number);
        let just_shown = last_shown.filter(|place| shown.len() - place <= COMES_BACK_AFTER);
        let last_tried = self.latest_tries.get(&number).map(|it| it.place);
        (just_shown, self.is_solved(number), last_shown, last_tried)
    }

    fn last_tried(&self) -> Option<(PuzzleNumber, LatestTry)> {
        self.latest_tries.iter().map(|(&number, &it)| (number, it)).max_by_key(|(_, it)| it.place)
    }

    /// Puzzles that come back take turns with fresh ones, however many were missed. None comes
    /// back to a player who is passing over the `last` untried.
    fn is_due(&self, latest: LatestTry, last: Option<PuzzleNumber>) -> bool {
        let is_its_turn = (self.last_tried())
            .is_some_and(|(number, it)| it.is_first && last.is_none_or(|last| last == number));
        !latest.is_solved && self.tries - latest.place > COMES_BACK_AFTER && is_its_turn
    }

    /// All of it in words, or nothing until a puzzle is tried.
    pub fn sentences(&self) -> Vec<String> {
        let PuzzleStreak { solved, best, .. } = self.streak;
        let streak = (best > 0).then(|| format!("Streak of puzzles: {solved}. Best: {best}."));
        self.about_the_rating().into_iter().chain(streak).collect()
    }

    fn about_the_rating(&self) -> Vec<String> {
        let Solving { tried: tried @ 1.., solved } = self.overall() else { return Vec::new() };
        let provisional = if self.is_provisional() { ", provisional" } else { "" };
        let mut sentences = vec![
            format!("Puzzle rating: {}{provisional}. Best: {}.", self.rating(), self.best()),
            format!("Solved at the first try: {solved} of {tried}."),
        ];
        let curve = self.curve();
        let lately = &curve[curve.len().saturating_sub(SPOKEN_CURVE)..];
        sentences.push(format!("The rating lately, oldest first: {}.", joined(lately, ", ")));
        for (theme, Solving { tried, solved }) in self.by_theme() {
            if tried > 0 {
                sentences.push(format!("\"{}\": {solved} of {tried}.", theme.name));
            }
        }
        sentences
    }
}

/// Each try is a rating period of its own. It moves the rating by a point at least, however
/// expected it was, so that it is seen to count.
fn rated(player: Glicko2Rating, puzzle: Rating, is_solved: bool) -> Glicko2Rating {
    let puzzle = Glicko2Rating { rating: puzzle.0.into(), deviation: PUZZLE_DEVIATION, ..NEWCOMER };
    let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
    let (after, _) = glicko2(&player, &puzzle, &outcome, &Glicko2Config::new());
    let rating = if is_solved {
        after.rating.max(player.rating + 1.0)
    } else {
        after.rating.min(player.rating - 1.0)
    };
    Glicko2Rating { rating: rating.clamp(LOWEST.0.into(), Rating::MAX.0.into()), ..after }
}
