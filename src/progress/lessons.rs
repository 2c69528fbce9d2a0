//! Which lessons the player has finished.

use super::Ledger;
use crate::play::{Lesson, PuzzleId};

impl Ledger {
    pub fn has_learnt(&self, lesson: Lesson) -> bool {
        self.attempts_at_puzzles.iter().any(|it| it.puzzle == PuzzleId::Lesson(lesson.number))
    }

    /// The first that is not finished, or else the very first. Whoever has won knows the rules.
    pub fn next_lesson(&self) -> Lesson {
        let has_won = self.history().iter().any(|result| result.score.is_won());
        let lessons = || self.kind.lessons();
        let unlearnt = lessons().skip(has_won.into()).find(|&it| !self.has_learnt(it));
        unlearnt.or(lessons().next()).expect("every game has a lesson")
    }
}
