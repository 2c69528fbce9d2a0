use std::{
    fs::File,
    io::{Read, Seek, SeekFrom, Write},
    path::{Path, PathBuf},
};

use anyhow::Context;
use encoding_rs::UTF_8;

use super::disk;
use crate::{
    files::{Damage, IMPOSSIBLE, RESULTS, Results, Text, essence, read_results, write_result},
    play::{GameResult, Kind},
};

/// In bytes.
const LAST_LINES: u64 = 8192;

/// The results of every window, in one file that is only added to. No move waits for it to be read.
#[derive(Clone, Debug)]
pub struct Log(PathBuf);

impl Log {
    pub fn new(data: &Path) -> Self {
        Self(data.join("results.txt"))
    }

    /// Adds those results that are not among the last lines already.
    pub fn append(&self, results: &[GameResult]) -> anyhow::Result<()> {
        let _turn = disk::take_turn(&self.0)?;
        let open = || File::options().create(true).read(true).append(true).open(&self.0);
        let (mut start, mut end) = (Vec::new(), Vec::new());
        open()?.take(1024).read_to_end(&mut start)?;
        RESULTS.version_of(&Text::decode("results.txt", &start))?;
        // What is added would be unreadable in the encoding that an editor saved it in.
        if UTF_8.decode(&start).1 != UTF_8 {
            disk::replace(&self.0, disk::read(&self.0)?.content())?;
        }

        let mut file = open()?;
        file.seek(SeekFrom::Start(file.metadata()?.len().saturating_sub(LAST_LINES)))?;
        file.read_to_end(&mut end)?;
        let mut lines = match end.last() {
            None => RESULTS.line(),
            Some(b'\n') => String::new(),
            // A line that a full disk cut short must not spoil the next.
            Some(_) => "\n".to_owned(),
        };
        let end = Text::decode("results.txt", &end);
        for result in results {
            let essence = essence(result);
            let mut repeats = end.lines().filter(|line| line.content.contains(&essence));
            // A result is logged again only to say that its deal was impossible.
            if !repeats.any(|line| !result.is_impossible || line.content.contains(IMPOSSIBLE)) {
                lines += &write_result(result);
            }
        }
        file.write_all(lines.as_bytes())?;
        Ok(disk::sync(&file)?)
    }

    /// Reads these games' results. A damaged log is set aside, and its good lines take its place.
    pub fn read(&self, kinds: &[Kind], note: impl Fn(String)) -> anyhow::Result<Vec<GameResult>> {
        if !self.0.exists() {
            return Ok(Vec::new());
        }
        let read = || -> anyhow::Result<_> {
            let text = disk::read(&self.0)
                .with_context(|| format!("could not read {}", self.0.display()))?;
            Ok(read_results(&text, kinds)?)
        };
        if let Results { results, damage: None } = read()? {
            return Ok(results);
        }
        // What looked like damage may be a line that another window was writing. A read-only
        // folder has no lock to give, and no such writer.
        let lock = disk::take_turn(&self.0);
        let log = read()?;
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
