//! Following the hints of a game with hidden cards.

use cardroom_solver::Cancel;
use cardroom_table::Move;

use crate::play::{Difficulty, HiddenCoach, Position, Round};

/// A game that was played as the hints would play it.
pub struct BlindPlay {
    pub rounds: Vec<Round>,
    pub end: Position,
}

impl BlindPlay {
    pub fn moves(&self) -> Vec<Move> {
        self.rounds.iter().flat_map(|round| &round.moves).copied().collect()
    }
}

impl Position {
    /// Asks the coach for hidden games, if that is this game's, and shows it only what is seen.
    pub(super) fn unseeing<T>(&self, ask: impl FnOnce(&dyn HiddenCoach) -> T) -> Option<T> {
        self.as_seen().coach()?.hidden().map(ask)
    }

    /// Follows the hints for as long as they have a move.
    pub fn follow_hints(&self, cancel: &Cancel) -> Option<BlindPlay> {
        self.follow(|coach| Some(coach.plan()), cancel)
    }

    fn follow(
        &self,
        plan: fn(&dyn HiddenCoach) -> Option<Round>,
        cancel: &Cancel,
    ) -> Option<BlindPlay> {
        let mut play = BlindPlay { rounds: Vec::new(), end: self.clone() };
        loop {
            let round = play.end.unseeing(plan)??;
            if round.moves.is_empty() || cancel.is_cancelled() {
                return Some(play);
            }
            for &mv in &round.moves {
                play.end.play(mv).expect("a plan rests on the cards in view");
            }
            play.rounds.push(round);
        }
    }

    /// In a game whose losses are scored, how many cards following the hints leaves at the end.
    pub fn left_by_hints(&self) -> Option<usize> {
        let play = self.kind().scores_losses.then(|| self.follow_hints(&Cancel::default()))??;
        Some(play.end.cards_left())
    }

    /// A deal is easy if the hints win it, and hard if they fall far short.
    pub(super) fn is_rated_by_hints(&self, difficulty: Difficulty, cancel: &Cancel) -> bool {
        let is_so_rated = |BlindPlay { end, .. }| match end.unseeing(|coach| coach.is_near_miss()) {
            _ if end.is_won() => difficulty == Difficulty::Easy,
            Some(true) => difficulty == Difficulty::Medium,
            _ => difficulty == Difficulty::Hard,
        };
        // A glance rules out most deals.
        self.follow(|coach| coach.glance(), cancel).is_none_or(is_so_rated)
            && self.follow_hints(cancel).is_some_and(is_so_rated)
            && !cancel.is_cancelled()
    }
}
