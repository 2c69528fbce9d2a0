use std::{
    fs::File,
    io::{Read, Seek, SeekFrom, Write},
    path::PathBuf,
};

use anyhow::Context;
use encoding_rs::UTF_8;

use super::disk;
use crate::files::{Damage, Heading, Logged, Text, TooNew};

/// In bytes.
const LAST_LINES: u64 = 8192;

/// A file that every window adds to, and none changes. No move waits for it to be read.
#[derive(Clone, Debug)]
pub struct Log {
    pub path: PathBuf,
    pub heading: Heading,
}

impl Log {
    /// Adds the lines that `write` gives, once it has seen the last that are there.
    pub fn append(&self, write: impl FnOnce(&Text) -> String) -> anyhow::Result<()> {
        let _turn = disk::take_turn(&self.path)?;
        let name = self.path.file_name().unwrap_or_default().to_string_lossy();
        let open = || File::options().create(true).read(true).append(true).open(&self.path);
        let (mut start, mut end) = (Vec::new(), Vec::new());
        open()?.take(1024).read_to_end(&mut start)?;
        self.heading.version_of(&Text::decode(&name, &start))?;
        // What is added would be unreadable in the encoding that an editor saved it in.
        if UTF_8.decode(&start).1 != UTF_8 {
            disk::replace(&self.path, disk::read(&self.path)?.content())?;
        }

        let mut file = open()?;
        let length = file.metadata()?.len();
        file.seek(SeekFrom::Start(length.saturating_sub(LAST_LINES)))?;
        file.read_to_end(&mut end)?;
        let lead = match end.last() {
            None => self.heading.line(),
            Some(b'\n') => String::new(),
            // A line that a crash cut short must not spoil the next.
            Some(_) => "\n".to_owned(),
        };
        let lines = lead + &write(&Text::decode(&name, &end));
        let written = file.write_all(lines.as_bytes()).and_then(|()| disk::sync(&file));
        // They will be written again, so no part of them may stay.
        Ok(written.inspect_err(|_| drop(file.set_len(length)))?)
    }

    /// Reads its entries. A damaged log is set aside, and its good lines take its place.
    pub fn read<T>(
        &self,
        parse: impl Fn(&Text) -> Result<Logged<T>, TooNew>,
        note: impl Fn(&str),
    ) -> anyhow::Result<Vec<T>> {
        if !self.path.exists() {
            return Ok(Vec::new());
        }
        let read = || -> anyhow::Result<_> {
            let text = disk::read(&self.path)
                .with_context(|| format!("could not read {}", self.path.display()))?;
            Ok(parse(&text)?)
        };
        if let Logged { entries, damage: None } = read()? {
            return Ok(entries);
        }
        // What looked like damage may be a line that another window was writing. A read-only
        // folder has no lock to give, and no such writer.
        let lock = disk::take_turn(&self.path);
        let log = read()?;
        if let Some(Damage { first_fault: fault, mended }) = log.damage {
            let entries = self.heading.format;
            note(&match lock.and_then(|_turn| disk::mend(&self.path, &mended)) {
                Ok(aside) => format!(
                    "The damaged {entries} ({fault}) are kept as {}. The good lines still count.",
                    aside.display()
                ),
                Err(error) => format!(
                    "The {entries} are damaged ({fault}), and could not be set aside: {error}."
                ),
            });
        }
        Ok(log.entries)
    }
}
