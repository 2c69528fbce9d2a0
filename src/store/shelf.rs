use std::{
    cmp::Reverse,
    fs::{self, File, TryLockError},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::{Mutex, MutexGuard, PoisonError},
};

use anyhow::{Context, bail};
use cardroom_cards::DealNumber;
use jiff::Timestamp;

use super::disk;
use crate::{
    files::{
        RecordError, Recordable, Series, Text,
        journal::{self, Seal},
        read_record, start_of_record, write_record,
    },
    play::{Kind, SaveName, Session, Start, TableId, Variant},
};

const JOURNAL: &str = "journal";

/// The right to write one save, until this is dropped or the process dies.
#[derive(Debug)]
pub struct Claim {
    pub name: SaveName,
    lock: Option<File>,
    /// That of the record on disk, as long as no change since has failed to reach its journal.
    seal: Mutex<Option<Seal>>,
}

impl Claim {
    /// Where no lock can be had the game is still played, and saved if the trouble passes.
    pub fn or_unlocked(claim: io::Result<Option<Self>>, name: SaveName) -> Self {
        claim.ok().flatten().unwrap_or(Self::new(name, None))
    }

    const fn new(name: SaveName, lock: Option<File>) -> Self {
        Self { name, lock, seal: Mutex::new(None) }
    }

    fn seal(&self) -> MutexGuard<'_, Option<Seal>> {
        self.seal.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn has_journal(&self) -> bool {
        self.seal().is_some()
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
    /// The names of the current saves, the one played last first. A file's time cannot be trusted.
    order: PathBuf,
}

impl Shelf {
    pub fn new(data: &Path, kind: Kind) -> Self {
        let folder = data.join(kind.word);
        Self {
            current: folder.join("current"),
            past: folder.join("past"),
            series: folder.join("series.txt"),
            order: folder.join("order.txt"),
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

    /// The current saves, each with when it was written, the one played last first.
    pub fn current(&self) -> Vec<(SaveName, Timestamp)> {
        let saves =
            fs::read_dir(&self.current).into_iter().flatten().flatten().filter_map(|entry| {
                Some((name_of(&entry)?, entry.metadata().ok()?.modified().ok()?.try_into().ok()?))
            });
        let mut saves: Vec<_> = saves.collect();
        let order = self.order();
        saves.sort_by_key(|&(name, when)| {
            (order.iter().position(|&it| it == name).unwrap_or(usize::MAX), Reverse(when))
        });
        saves
    }

    fn order(&self) -> Vec<SaveName> {
        disk::read(&self.order)
            .iter()
            .flat_map(Text::lines)
            .filter_map(|line| line.content.parse().ok())
            .collect()
    }

    pub fn mark_played_last(&self, name: SaveName) -> io::Result<()> {
        if self.order().first() == Some(&name) {
            return Ok(());
        }
        let _turn = disk::take_turn(&self.order)?;
        let others =
            self.current().into_iter().map(|(other, _)| other).filter(|&other| other != name);
        disk::update(
            &self.order,
            &write_order(self.order()),
            &write_order([name].into_iter().chain(others)),
        )
    }

    /// When a save was written.
    pub fn time_of(&self, name: SaveName) -> Option<Timestamp> {
        self.paths(name)
            .iter()
            .find_map(|path| path.metadata().ok()?.modified().ok()?.try_into().ok())
    }

    /// The names of the saves that have been put away.
    pub fn past(&self) -> impl Iterator<Item = SaveName> {
        fs::read_dir(&self.past).into_iter().flatten().flatten().filter_map(|entry| name_of(&entry))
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
        let _turn = disk::take_turn(&self.series)?;
        let Some(mut series) = self.series() else { return Ok(()) };
        let understood = series.to_string();
        series.0.insert(table, number);
        disk::update(&self.series, &understood, &series.to_string())
    }

    /// Gives nothing if another window has the save.
    pub fn claim(&self, name: SaveName) -> io::Result<Option<Claim>> {
        let [current, _] = self.paths(name);
        let lock = disk::lock_file(&current)?;
        match lock.try_lock() {
            Ok(()) => Ok(Some(Claim::new(name, Some(lock)))),
            Err(TryLockError::WouldBlock) => Ok(None),
            // Some file systems have no locks.
            Err(TryLockError::Error(_)) => Ok(Some(Claim::new(name, None))),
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
        // A journal is emptied only after its record is replaced, so it has to be read first.
        let changes = disk::read(&path.with_extension(JOURNAL));
        let text =
            disk::read(&path).with_context(|| format!("Could not read {}", path.display()))?;
        let (fault, rest) = match read_record(&text, variant) {
            Ok(session) => {
                return Ok(changes.iter().fold(session, |game, changes| {
                    journal::apply(changes, Seal::of(text.content()), &game)
                }));
            }
            Err(RecordError::TooNew(error)) => bail!("A save is left as it is: {error}."),
            Err(RecordError::Damaged(fault, rest)) => (fault, rest),
        };
        let mended = disk::set_aside(&path).and_then(|aside| {
            match &rest {
                Some(session) => disk::replace(&path, write_record(session))?,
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
        *claim.seal() = None;
        disk::replace(&current, record)?;
        allow_missing(fs::remove_file(current.with_extension(JOURNAL)))?;
        *claim.seal() = Some(Seal::of(record));
        allow_missing(fs::remove_file(past))
    }

    pub fn add_to_journal(&self, claim: &Claim, change: &str) -> io::Result<()> {
        let ([current, _], mut sound) = (self.paths(claim.name), claim.seal());
        let seal = sound.take().ok_or_else(|| io::Error::other("an earlier move was not saved"))?;
        let mut file =
            File::options().create(true).append(true).open(current.with_extension(JOURNAL))?;
        file.write_all(format!("{seal} {change}").as_bytes())?;
        *sound = Some(seal);
        Ok(())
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

fn write_order(names: impl IntoIterator<Item = SaveName>) -> String {
    names.into_iter().map(|name| format!("{name}\n")).collect()
}

fn name_of(entry: &fs::DirEntry) -> Option<SaveName> {
    entry.file_name().to_str()?.strip_suffix(".txt")?.parse().ok()
}

fn allow_missing(result: io::Result<()>) -> io::Result<()> {
    result
        .or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}
