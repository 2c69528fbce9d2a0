use std::{
    cmp::Reverse,
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, bail};
use jiff::Timestamp;

use super::disk;
use crate::{
    files::{Order, RecordError, journal, read_record, start_of_record, write_record},
    play::{Kind, SaveName, Session, Start},
};

const JOURNAL: &str = "journal";

/// The right to change one save, until this is dropped or the process dies.
#[derive(Debug)]
pub struct SaveLock(File);

impl Drop for SaveLock {
    fn drop(&mut self) {
        // Closing would not do: a child process that is just starting shares the file.
        let _ = self.0.unlock();
    }
}

/// One kind's saves: the few in `current`, and in `past` every game that was put away.
#[derive(Clone, Debug)]
pub struct SaveFolder(PathBuf);

impl SaveFolder {
    pub fn new(data: &Path, kind: Kind) -> Self {
        Self(data.join(kind.word))
    }

    pub fn current_path(&self, name: SaveName) -> PathBuf {
        self.0.join("current").join(format!("{name}.txt"))
    }

    fn past_path(&self, name: SaveName) -> PathBuf {
        self.0.join("past").join(format!("{name}.txt"))
    }

    /// Where a save is, if it is anywhere.
    pub fn path_of(&self, name: SaveName) -> Option<PathBuf> {
        [self.current_path(name), self.past_path(name)].into_iter().find(|path| path.exists())
    }

    /// When a save was written.
    pub fn time_of(&self, name: SaveName) -> Option<Timestamp> {
        self.path_of(name)?.metadata().ok()?.modified().ok()?.try_into().ok()
    }

    pub fn has_past(&self) -> bool {
        self.0.join("past").exists()
    }

    /// The saves that have been put away.
    pub fn past(&self) -> impl Iterator<Item = SaveName> + use<> {
        disk::names_in(&self.0.join("past"))
    }

    /// The current saves, the one played last first.
    pub fn current(&self, Order(order): &Order) -> Vec<SaveName> {
        let mut names: Vec<_> = disk::names_in(&self.0.join("current")).collect();
        names.sort_by_cached_key(|&name| {
            let place = order.iter().position(|&it| it == name);
            (place.unwrap_or(usize::MAX), Reverse(self.time_of(name)))
        });
        names
    }

    /// Gives nothing if another window has the save.
    pub fn lock(&self, name: SaveName) -> io::Result<Option<SaveLock>> {
        let file = disk::lock_file(&self.current_path(name))?;
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => Ok(None),
            // Any other error is from a file system that has no locks.
            _ => Ok(Some(SaveLock(file))),
        }
    }

    /// How a saved game began, if that can be read.
    pub fn start_of(&self, kind: Kind, name: SaveName) -> Option<Start> {
        start_of_record(&disk::read(&self.path_of(name)?).ok()?, kind)
    }

    /// Reads a save. A damaged one is set aside and its good lines take its place, but only under
    /// its lock: the one that is `held`, or else one that is taken for the purpose.
    pub fn read(
        &self,
        kind: Kind,
        name: SaveName,
        held: Option<&SaveLock>,
        note: &dyn Fn(&str),
    ) -> anyhow::Result<Session> {
        let path = self.path_of(name).context("That game's file is gone.")?;
        let text =
            disk::read(&path).with_context(|| format!("Could not read {}", path.display()))?;
        let (fault, good_part) = match read_record(&text, kind) {
            Ok(session) => {
                return Ok(match disk::read(&path.with_extension(JOURNAL)) {
                    Ok(changes) => journal::apply(&changes, &text, &session),
                    Err(_) => session,
                });
            }
            Err(RecordError::TooNew(error)) => bail!("A save is left as it is: {error}."),
            Err(RecordError::Damaged(fault, good_part)) => (fault, good_part.map(|it| *it)),
        };
        let unmended = || format!("A save is damaged ({fault}), and could not be set aside");
        if held.is_none() {
            return match self.lock(name).with_context(unmended)? {
                Some(lock) => self.read(kind, name, Some(&lock), note),
                // The window that has it will write it afresh.
                None => good_part.with_context(unmended),
            };
        }
        let aside = disk::set_aside(&path).with_context(unmended)?;
        let notice = format!("A damaged save ({fault}) is kept as {}.", aside.display());
        let Some(session) = good_part else {
            fs::remove_file(&path).with_context(unmended)?;
            bail!(notice)
        };
        disk::replace(&path, write_record(&session)).with_context(unmended)?;
        note(&format!("{notice} The game goes on from its good lines."));
        Ok(session)
    }

    pub fn has_journal(&self, name: SaveName) -> bool {
        self.current_path(name).with_extension(JOURNAL).exists()
    }

    pub fn write(&self, name: SaveName, record: &str) -> io::Result<()> {
        let path = self.current_path(name);
        disk::replace(&path, record)?;
        disk::remove(&path.with_extension(JOURNAL))?;
        disk::remove(&self.past_path(name))
    }

    pub fn move_to_past(&self, name: SaveName) -> io::Result<()> {
        let past = self.past_path(name);
        disk::make_folder_for(&past)?;
        disk::allow_missing(disk::rename(&self.current_path(name), &past))?;
        self.delete(name)
    }

    /// Deletes a current save, with its lock.
    pub fn delete(&self, name: SaveName) -> io::Result<()> {
        let path = self.current_path(name);
        disk::remove(&path)?;
        disk::remove(&path.with_extension("lock"))
    }
}
