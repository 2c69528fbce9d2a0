use std::{
    cmp::Reverse,
    fs::{self, File, TryLockError},
    io,
    path::{Path, PathBuf},
};

use anyhow::{Context, bail};
use cardroom_cards::DealNumber;
use jiff::Timestamp;

use super::disk;
use crate::{
    files::{RecordError, Recordable, Series, read_record, start_of_record, write_record},
    play::{Kind, SaveName, Session, Start, TableId, Variant},
};

/// The right to write one save, until this is dropped or the process dies.
#[derive(Debug)]
pub struct Claim {
    pub name: SaveName,
    lock: Option<File>,
}

impl Claim {
    /// Where no lock can be had the game is still played, and saved if the trouble passes.
    pub fn or_unlocked(claim: io::Result<Option<Self>>, name: SaveName) -> Self {
        claim.ok().flatten().unwrap_or(Self { name, lock: None })
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        // Closing would not do: a child process that is just starting shares the file.
        let _ = self.lock.as_ref().map(File::unlock);
    }
}

/// One kind's saves: the few in `current`, and in `past` every game that was put away.
#[derive(Clone, Debug)]
pub struct Shelf {
    current: PathBuf,
    past: PathBuf,
    series: PathBuf,
}

impl Shelf {
    pub fn new(data: &Path, kind: Kind) -> Self {
        let folder = data.join(kind.word);
        Self {
            current: folder.join("current"),
            past: folder.join("past"),
            series: folder.join("series.txt"),
        }
    }

    fn paths(&self, name: SaveName) -> [PathBuf; 2] {
        [&self.current, &self.past].map(|folder| folder.join(format!("{name}.txt")))
    }

    pub fn has(&self, name: SaveName) -> bool {
        self.paths(name).iter().any(|path| path.exists())
    }

    pub fn has_past(&self) -> bool {
        self.past.exists()
    }

    /// The current saves, each with when it was written, newest first.
    pub fn current(&self) -> Vec<(SaveName, Timestamp)> {
        let saves =
            fs::read_dir(&self.current).into_iter().flatten().flatten().filter_map(|entry| {
                Some((name_of(&entry)?, entry.metadata().ok()?.modified().ok()?.try_into().ok()?))
            });
        let mut saves: Vec<_> = saves.collect();
        saves.sort_by_key(|&(_, when)| Reverse(when));
        saves
    }

    /// The names of all its saves.
    pub fn names(&self) -> impl Iterator<Item = SaveName> {
        let folders = [&self.current, &self.past].into_iter().flat_map(fs::read_dir);
        folders.flatten().flatten().filter_map(|entry| name_of(&entry))
    }

    /// How a saved game began, if that can be read.
    pub fn start_of<G: Recordable>(&self, variant: Variant<G>, name: SaveName) -> Option<Start<G>> {
        start_of_record(
            &self.paths(name).iter().rev().find_map(|path| disk::read(path).ok())?,
            variant,
        )
    }

    /// There is none if a later release wrote it.
    pub fn series(&self) -> Option<Series> {
        disk::read(&self.series).map_or(Some(Series::default()), |text| Series::read(&text).ok())
    }

    pub fn set_place_in_series(&self, table: TableId, number: DealNumber) -> io::Result<()> {
        let Some(mut series) = self.series() else { return Ok(()) };
        match series.0.insert(table, number) == Some(number) {
            true => Ok(()),
            false => disk::replace(&self.series, &series.to_string()),
        }
    }

    /// Gives nothing if another window has the save.
    pub fn claim(&self, name: SaveName) -> io::Result<Option<Claim>> {
        let [current, _] = self.paths(name);
        let lock = disk::lock_file(&current)?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Claim { name, lock: Some(lock) })),
            Err(TryLockError::WouldBlock) => Ok(None),
            Err(TryLockError::Error(error)) => Err(error),
        }
    }

    /// Reads a save. A damaged one is set aside, and its good lines take its place.
    pub fn read<G: Recordable>(
        &self,
        variant: Variant<G>,
        name: SaveName,
        note: impl Fn(String),
    ) -> anyhow::Result<Session<G>> {
        let path = self
            .paths(name)
            .into_iter()
            .find(|path| path.exists())
            .context("That game's file is gone.")?;
        let text =
            disk::read(&path).with_context(|| format!("Could not read {}", path.display()))?;
        let (fault, rest) = match read_record(&text, variant) {
            Ok(session) => return Ok(session),
            Err(RecordError::TooNew(error)) => bail!("A save is left as it is: {error}."),
            Err(RecordError::Damaged(fault, rest)) => (fault, rest),
        };
        let mended = disk::set_aside(&path).and_then(|aside| {
            match &rest {
                Some(session) => disk::replace(&path, &write_record(session))?,
                None => fs::remove_file(&path)?,
            }
            Ok(aside)
        });
        let aside = mended
            .with_context(|| format!("A save is damaged ({fault}), and could not be set aside"))?;
        let notice = format!("A damaged save ({fault}) is kept as {}.", aside.display());
        let Some(session) = rest else { bail!(notice) };
        note(format!("{notice} The game goes on from its good lines."));
        Ok(*session)
    }

    pub fn write(&self, claim: &Claim, record: &str) -> io::Result<()> {
        let [current, past] = self.paths(claim.name);
        disk::replace(&current, record)?;
        allow_missing(fs::remove_file(past))
    }

    /// Moves a save to the past, or deletes it if it was never played.
    pub fn put_away(&self, claim: &Claim, was_played: bool) -> io::Result<()> {
        let [current, past] = self.paths(claim.name);
        if was_played {
            disk::make_folder_for(&past)?;
        }
        allow_missing(if was_played {
            fs::rename(&current, past)
        } else {
            fs::remove_file(&current)
        })?;
        allow_missing(fs::remove_file(current.with_extension("lock")))
    }
}

fn name_of(entry: &fs::DirEntry) -> Option<SaveName> {
    entry.file_name().to_str()?.strip_suffix(".txt")?.parse().ok()
}

fn allow_missing(result: io::Result<()>) -> io::Result<()> {
    result
        .or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
