//! Writing to the standard streams.

use std::{
    fmt::Display,
    io::{self, Write},
};

use crate::store::{Folders, Store};

/// Unlike `print!`, it does not panic if standard output is closed.
pub fn print(text: impl AsRef<[u8]>) -> anyhow::Result<()> {
    Ok(io::stdout().write_all(text.as_ref())?)
}

/// A line on standard error, if that is open.
pub fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Reads from the player's saves, and passes on any notices that this raises.
pub fn open_store<T>(read: impl FnOnce(&Store) -> anyhow::Result<T>) -> anyhow::Result<T> {
    let store = Store::new(&Folders::find()?);
    let answer = read(&store);
    for notice in store.take_notices() {
        note(notice);
    }
    answer
}
