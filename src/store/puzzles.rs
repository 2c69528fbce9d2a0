//! Tries at puzzles, the puzzles that were left in the middle, and the player's own mistakes.

use std::{cmp::Reverse, fs, path::PathBuf};

use super::{Effect, SmallFile, Store, disk, log::Log};
use crate::{
    files::{
        ATTEMPTS, PuzzleLeft, PuzzlesLeft, Text, TooNew, read_attempts, read_record, write_attempt,
        write_record,
    },
    play::{Attempt, Kind, Mistake, PuzzleNumber, Session},
};

/// Where a puzzle that is left in the middle is kept. A streak's is no try for the rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Rated,
    Streak,
}

impl Store {
    fn log_of_attempts(&self, kind: Kind) -> Log {
        Log { path: self.path(kind, "attempts.txt"), heading: ATTEMPTS }
    }

    pub fn log_attempt(&self, kind: Kind, attempt: Attempt) {
        let log = self.log_of_attempts(kind);
        self.writer.write(log.path.clone(), Effect::Amends, move || {
            match log.append(|_| write_attempt(&attempt)) {
                // No later try would do better, and reading the log says so.
                Err(error) if error.is::<TooNew>() => Ok(()),
                outcome => outcome,
            }
        });
    }

    /// Oldest first. A log that cannot be read is only a notice.
    pub fn attempts(&self, kind: Kind) -> Vec<Attempt> {
        self.flush();
        let attempts = self.log_of_attempts(kind).read(read_attempts, |notice| self.note(notice));
        attempts
            .map_err(|error| self.note(&format!("No puzzle is counted: {error:#}.")))
            .unwrap_or_default()
    }

    fn file_of_puzzles_left(&self, kind: Kind, shelf: Shelf) -> SmallFile<PuzzlesLeft> {
        let read = move |text: &Text| PuzzlesLeft::read(text, kind);
        let name = match shelf {
            Shelf::Rated => "puzzle.txt",
            Shelf::Streak => "streak.txt",
        };
        SmallFile::new(self.path(kind, name), read, &self.writer)
    }

    /// Keeps a puzzle to go on with, ahead of any others.
    pub fn leave_puzzle(&self, kind: Kind, shelf: Shelf, left: PuzzleLeft) {
        self.file_of_puzzles_left(kind, shelf).change(Effect::Amends, move |PuzzlesLeft(all)| {
            all.retain(|it| it.number != left.number);
            all.insert(0, left.clone());
        });
    }

    pub fn forget_puzzle(&self, kind: Kind, shelf: Shelf, number: PuzzleNumber) {
        let file = self.file_of_puzzles_left(kind, shelf);
        file.change(Effect::Amends, move |PuzzlesLeft(all)| all.retain(|it| it.number != number));
    }

    /// The one played last comes first.
    pub fn puzzles_left(&self, kind: Kind, shelf: Shelf) -> Vec<PuzzleLeft> {
        self.flush();
        let note = |error| self.note(&format!("No puzzle is carried on with: {error}."));
        self.file_of_puzzles_left(kind, shelf).read().map_err(note).unwrap_or_default().0
    }

    fn mistake_path(&self, kind: Kind, mistake: Mistake) -> PathBuf {
        self.path(kind, "mistakes").join(format!("{mistake}.txt"))
    }

    /// `before` is the game with the mistake undone. It has a record of its own, as the game's
    /// may go another way.
    pub fn keep_mistake(&self, mistake: Mistake, before: &Session) {
        let path = self.mistake_path(before.kind(), mistake);
        let turn = self.path(before.kind(), "mistakes");
        let record = write_record(before);
        self.writer.write(path.clone(), Effect::Replaces, move || {
            let _turn = disk::take_turn(&turn)?;
            // Left as it is if it is the same, it keeps its place among the others.
            if !disk::read(&path).is_ok_and(|old| old.content() == record) {
                disk::replace(&path, &record)?;
            }
            Ok(())
        });
    }

    /// The newest first.
    pub fn mistakes(&self, kind: Kind) -> Vec<Mistake> {
        self.flush();
        let mut mistakes: Vec<_> = disk::names_in(&self.path(kind, "mistakes")).collect();
        let written = |mistake| fs::metadata(self.mistake_path(kind, mistake))?.modified();
        mistakes.sort_by_cached_key(|&mistake| Reverse(written(mistake).ok()));
        mistakes
    }

    /// The game just before a mistake. A record that cannot be read is only a notice.
    pub fn before_mistake(&self, kind: Kind, mistake: Mistake) -> Option<Session> {
        self.flush();
        let text = disk::read(&self.mistake_path(kind, mistake)).ok()?;
        let note = |error| self.note(&format!("A mistake is passed over: {error}."));
        let game = read_record(&text, kind).map_err(note).ok()?;
        (game.move_count() == mistake.made && game.history().after_next_step().is_some())
            .then_some(game)
    }
}
