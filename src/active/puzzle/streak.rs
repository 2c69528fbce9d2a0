//! The puzzle that a streak has got to.

use super::{ActiveGame, Found, Posed, PuzzleInHand};
use crate::{
    play::{Grade, History, Kind, NoPuzzle, Puzzle, Refusal},
    progress::PuzzleStreak,
    store::{Shelf, Store},
};

/// To follow "No hint".
pub const NO_HELP_IN_A_STREAK: &str = "a streak is played without help";

pub(super) struct InStreak {
    pub puzzle: Puzzle,
    /// As it stood before this puzzle.
    pub before: PuzzleStreak,
}

/// Changes no game. The puzzle has any moves that were made in it.
pub(super) fn next_in_streak(kind: Kind, store: &Store) -> Result<Found, NoPuzzle> {
    let before = PuzzleStreak::of(kind.collection()?, &store.attempts(kind));
    let (puzzle, start) = kind.puzzle(before.next_puzzle().number)?;
    let left =
        store.puzzles_left(kind, Shelf::Streak).into_iter().find(|it| it.number == puzzle.number);
    let history = left.map_or_else(|| History::new(start), |it| it.history);
    Ok(Found::new(Posed::Streak(InStreak { puzzle, before }), history))
}

/// How a streak stands, with the puzzle in hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StreakScore {
    pub solved: usize,
    pub best: usize,
    pub has_a_skip: bool,
}

impl PuzzleInHand {
    pub fn streak(&self) -> Option<StreakScore> {
        let Posed::Streak(InStreak { before, .. }) = &self.posed else { return None };
        let solved = before.solved + usize::from(self.grade == Some(Grade::Solved));
        Some(StreakScore { solved, best: before.best.max(solved), has_a_skip: before.has_a_skip() })
    }

    /// Whether a streak hangs on what the player does next.
    pub const fn holds_a_streak(&self) -> bool {
        matches!(self.posed, Posed::Streak(_)) && self.grade.is_none()
    }

    /// Whether passing over it would take a streak's one skip.
    pub fn can_be_skipped(&self) -> bool {
        self.holds_a_streak() && self.streak().is_some_and(|it| it.has_a_skip)
    }

    /// How its streak stands, in a sentence or two.
    pub fn streak_news(&self) -> Option<String> {
        let Posed::Streak(InStreak { before, .. }) = &self.posed else { return None };
        let StreakScore { solved, best, has_a_skip } = self.streak()?;
        Some(match self.grade {
            Some(Grade::Solved) if solved > before.best => format!("Streak: {solved}, a new best."),
            Some(Grade::Solved) => format!("Streak: {solved}. Your best is {best}."),
            Some(_) => format!("The streak ends at {solved}. Your best is {best}."),
            None => {
                let skip = if has_a_skip { "one skip" } else { "no skip" };
                format!("Streak: {solved}, with {skip} left. Your best is {best}.")
            }
        })
    }
}

impl ActiveGame {
    pub fn holds_a_streak(&self) -> bool {
        self.puzzle().is_some_and(PuzzleInHand::holds_a_streak)
    }

    /// Comes before asking for the next puzzle. If a streak hangs on this one, that takes its skip.
    pub fn pass_over(&mut self) -> Result<(), Refusal> {
        if self.puzzle().is_some_and(PuzzleInHand::can_be_skipped) {
            self.grade_try(Grade::Skipped);
            self.save_puzzle();
        } else if self.holds_a_streak() {
            return Err(Refusal("This streak has had its skip.".to_owned()));
        }
        Ok(())
    }
}
