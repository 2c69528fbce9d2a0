use std::{fmt::Display, fs::File, io, path::PathBuf, sync::Arc};

use super::{
    disk,
    writer::{Effect, Writer},
};
use crate::files::{FileError, Salvaged, Text, TooNew};

type Parse<T> = dyn Fn(&Text) -> Result<Salvaged<T>, TooNew> + Send + Sync;

/// A file that every window shares, and changes by writing it whole. It need not be there yet.
/// A damaged one is set aside with a notice, and its good lines take its place.
pub struct SmallFile<T> {
    path: PathBuf,
    /// The file whose lock is taken for a change.
    turn: PathBuf,
    parse: Arc<Parse<T>>,
    writer: Writer,
}

impl<T: Default + Display + 'static> SmallFile<T> {
    pub fn new(
        path: PathBuf,
        parse: impl Fn(&Text) -> Result<Salvaged<T>, TooNew> + Send + Sync + 'static,
        writer: &Writer,
    ) -> Self {
        Self { turn: path.clone(), path, parse: Arc::new(parse), writer: writer.clone() }
    }

    /// For one of many in a folder, which share a lock.
    pub fn among_many(mut self) -> Self {
        self.turn.pop();
        self
    }

    /// What it holds now, without waiting for any write.
    pub fn read(&self) -> anyhow::Result<T> {
        if let Salvaged { content, fault: None } = self.salvage()? {
            return Ok(content);
        }
        // Another window may have mended it since. A read-only folder has no lock to give.
        let turn = disk::take_turn(&self.turn);
        let Salvaged { content, fault } = self.salvage()?;
        if let Some(fault) = fault
            && let Err(error) = turn.and_then(|turn| self.mend(&content, &fault, &turn))
        {
            let notice =
                format!("A file is damaged ({fault}), and could not be set aside: {error}.");
            self.writer.note(&notice);
        }
        Ok(content)
    }

    /// Has it changed by the writing thread.
    pub fn change(self, effect: Effect, change: impl Fn(&mut T) + Send + 'static) {
        self.writer.clone().write(self.path.clone(), effect, move || self.change_now(&change));
    }

    /// A file from a later release is left as it is.
    pub fn change_now(&self, change: impl FnOnce(&mut T)) -> anyhow::Result<()> {
        let turn = disk::take_turn(&self.turn)?;
        let Salvaged { mut content, fault } = match self.salvage() {
            Err(error) if error.is::<TooNew>() => return Ok(()),
            salvaged => salvaged?,
        };
        if let Some(fault) = fault {
            self.mend(&content, &fault, &turn)?;
        }
        let before = content.to_string();
        change(&mut content);
        let after = content.to_string();
        if after != before {
            disk::replace(&self.path, after)?;
        }
        Ok(())
    }

    fn salvage(&self) -> anyhow::Result<Salvaged<T>> {
        if !self.path.exists() {
            return Ok(Salvaged { content: T::default(), fault: None });
        }
        Ok((self.parse)(&disk::read(&self.path)?)?)
    }

    fn mend(&self, content: &T, fault: &FileError, _turn: &File) -> io::Result<()> {
        let aside = disk::mend(&self.path, &content.to_string())?;
        self.writer.note(&format!(
            "A damaged file ({fault}) is kept as {}. Its good lines still count.",
            aside.display()
        ));
        Ok(())
    }
}
