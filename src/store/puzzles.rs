//! Tries at puzzles, the puzzle that was left in the middle, and the player's own mistakes.

use std::{cmp::Reverse, fs, io, path::PathBuf};

use super::{Store, disk, log::Log};
use crate::{
    files::{
        ATTEMPTS, PuzzleLeft, Recordable, read_attempts, read_record, write_attempt, write_record,
    },
    play::{Attempt, Kind, Mistake, Session, Variant},
};

impl Store {
    fn log_of_attempts(&self, kind: Kind) -> Log {
        Log { path: self.path(kind, "attempts.txt"), heading: ATTEMPTS }
    }

    pub fn log_attempt(&self, kind: Kind, attempt: Attempt) {
        let log = self.log_of_attempts(kind);
        self.writer
            .write(move || log.append(|_| write_attempt(&attempt)).map_err(io::Error::other));
    }

    /// Oldest first. A log that cannot be read is only a notice.
    pub fn attempts(&self, kind: Kind) -> Vec<Attempt> {
        self.flush();
        let attempts = self.log_of_attempts(kind).read(read_attempts, |notice| self.note(notice));
        attempts
            .map_err(|error| self.note(&format!("No puzzle is counted: {error:#}.")))
            .unwrap_or_default()
    }

    /// Keeps a puzzle to go on with, or with none forgets the last.
    pub fn leave_puzzle<G: Recordable>(&self, kind: Kind, left: Option<&PuzzleLeft<G>>) {
        let path = self.path(kind, "puzzle.txt");
        let content = left.map(PuzzleLeft::write);
        self.writer.write(move || {
            let _turn = disk::take_turn(&path)?;
            let old = disk::read(&path);
            match content {
                _ if old.is_ok_and(|old| PuzzleLeft::<G>::check_version(&old).is_err()) => Ok(()),
                Some(content) => disk::replace(&path, content),
                None => disk::remove(&path),
            }
        });
    }

    /// A damaged file is set aside. How the try went is safe in the log.
    pub fn puzzle_left<G: Recordable>(&self, variant: Variant<G>) -> Option<PuzzleLeft<G>> {
        self.flush();
        let path = self.path(variant.kind, "puzzle.txt");
        let text = disk::read(&path).ok()?;
        if let Err(too_new) = PuzzleLeft::<G>::check_version(&text) {
            self.note(&format!("A puzzle is left as it is: {too_new}."));
            return None;
        }
        let moved_aside = || disk::set_aside(&path).and_then(|to| disk::remove(&path).map(|()| to));
        let set_aside = |fault| match moved_aside() {
            Ok(aside) => format!("A damaged puzzle ({fault}) is kept as {}.", aside.display()),
            Err(error) => {
                format!("A puzzle is damaged ({fault}), and could not be set aside: {error}.")
            }
        };
        PuzzleLeft::read(&text, variant).map_err(|fault| self.note(&set_aside(fault))).ok()
    }

    fn mistake_path(&self, kind: Kind, mistake: Mistake) -> PathBuf {
        self.path(kind, "mistakes").join(format!("{mistake}.txt"))
    }

    /// `before` is the game with the mistake undone. It has a record of its own, as the game's
    /// may go another way.
    pub fn keep_mistake<G: Recordable>(&self, mistake: Mistake, before: &Session<G>) {
        let path = self.mistake_path(before.kind(), mistake);
        let turn = self.path(before.kind(), "mistakes");
        let record = write_record(before);
        self.writer.write(move || {
            let _turn = disk::take_turn(&turn)?;
            // Left as it is if it is the same, it keeps its place among the others.
            disk::update(&path, |_| true, &record)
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
    pub fn before_mistake<G: Recordable>(
        &self,
        variant: Variant<G>,
        mistake: Mistake,
    ) -> Option<Session<G>> {
        self.flush();
        let text = disk::read(&self.mistake_path(variant.kind, mistake)).ok()?;
        let note = |error| self.note(&format!("A mistake is passed over: {error}."));
        let game = read_record(&text, variant).map_err(note).ok()?;
        (game.move_count() == mistake.made && game.history().after_next_step().is_some())
            .then_some(game)
    }
}
