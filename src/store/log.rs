use std::{
    fs::File,
    io::{self, Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use anyhow::Context;

use super::disk;
use crate::{
    files::{Damage, RESULTS, Text, read_results, write_result},
    play::{GameResult, Kind},
};

/// The results of every window, in one file that is only added to. No move waits for it to be read.
#[derive(Clone, Debug)]
pub struct Log(PathBuf);

impl Log {
    pub fn new(data: &Path) -> Self {
        Self(data.join("results.txt"))
    }

    fn lock(&self) -> io::Result<File> {
        let lock = disk::lock_file(&self.0)?;
        lock.lock().map(|()| lock)
    }

    pub fn append(&self, results: &[GameResult]) -> anyhow::Result<()> {
        let _lock = self.lock()?;
        let mut file = File::options().create(true).read(true).append(true).open(&self.0)?;
        let (mut start, mut end) = (Vec::new(), [b'\n']);
        (&file).take(1024).read_to_end(&mut start)?;
        let is_empty = start.is_empty();
        RESULTS.version_of(&Text::decode("results.txt", start))?;

        let mut lines = if is_empty { RESULTS.line() } else { String::new() };
        if !is_empty {
            file.seek(SeekFrom::End(-1))?;
            file.read_exact(&mut end)?;
        }
        // A line that a full disk cut short must not spoil the next.
        lines += if end == [b'\n'] { "" } else { "\n" };
        lines.extend(results.iter().map(write_result));
        file.write_all(lines.as_bytes())?;
        Ok(file.sync_data()?)
    }

    /// Reads these games' results. A damaged log is set aside, and its good lines take its place.
    pub fn read(&self, kinds: &[Kind], note: impl Fn(String)) -> anyhow::Result<Vec<GameResult>> {
        if !self.0.exists() {
            return Ok(Vec::new());
        }
        // A read-only folder has no lock to give, and no writer to keep out.
        let lock = self.lock();
        let text =
            disk::read(&self.0).with_context(|| format!("could not read {}", self.0.display()))?;
        let log = read_results(&text, kinds)?;
        if let Some(Damage { first_fault: fault, mended }) = log.damage {
            let mend = |_: &File| {
                disk::set_aside(&self.0)
                    .and_then(|aside| disk::replace(&self.0, &mended).map(|()| aside))
            };
            note(match lock.and_then(|lock| mend(&lock)) {
                Ok(aside) => format!(
                    "The damaged results ({fault}) are kept as {}. The good lines still count.",
                    aside.display()
                ),
                Err(error) => format!(
                    "The results are damaged ({fault}), and could not be set aside: {error}."
                ),
            });
        }
        Ok(log.results)
    }
}
