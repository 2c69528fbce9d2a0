//! Which of the player's own mistakes are still to be solved.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Ledger;
use crate::play::{GameId, Grade, Mistake, PuzzleId, SaveName};

impl Ledger {
    /// The untried ones, newest first, and then those that were missed, the longest ago first.
    pub fn mistakes_waiting(&self) -> Vec<Mistake> {
        let mut latest_tries = FxHashMap::default();
        for (place, attempt) in self.attempts_at_puzzles.iter().enumerate() {
            if let PuzzleId::Mistake(mistake) = attempt.puzzle {
                latest_tries.insert(mistake, (place, attempt.grade));
            }
        }
        let is_solved = |it| latest_tries.get(it).is_some_and(|&(_, grade)| grade == Grade::Solved);
        let unsolved = self.mistakes.iter().filter(|it| !is_solved(it));
        let telling = self.games_on_deals_in_progress();
        let mut waiting: Vec<_> =
            unsolved.filter(|it| !telling.contains(&it.game.id)).copied().collect();
        waiting.sort_by_key(|it| latest_tries.get(it).map(|&(place, _)| place));
        waiting
    }

    /// The games that were not won and have no mistake kept, newest first.
    pub fn unexamined(&self) -> Vec<SaveName> {
        let examined: FxHashSet<_> = self.mistakes.iter().map(|it| it.game).collect();
        let unwon = self.history().into_iter().filter(|it| !it.score.is_won() && !it.is_impossible);
        let names = unwon.map(|result| result.name);
        let telling = self.games_on_deals_in_progress();
        names.filter(|name| !examined.contains(name) && !telling.contains(&name.id)).collect()
    }

    /// A puzzle from any of these would give a game away.
    pub(super) fn games_on_deals_in_progress(&self) -> FxHashSet<GameId> {
        let is_in_progress = |score| self.in_progress().any(|game| game.score.has_deal_of(score));
        let earlier = self.games().filter(|game| is_in_progress(&game.score));
        earlier.chain(self.in_progress()).map(|game| game.name.id).collect()
    }
}
