//! What is said on standard error.

use std::{
    fmt::Display,
    io::{self, Write},
};

use crate::store::{Folders, Store};

/// A line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn note(line: impl Display) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Reads from the player's saves, and passes on any notices that this raises.
pub fn open_store<T>(read: impl FnOnce(&Store) -> anyhow::Result<T>) -> anyhow::Result<T> {
    let store = Store::new(&Folders::find()?);
    let answer = read(&store);
    store.take_notices().iter().for_each(note);
    answer
}
