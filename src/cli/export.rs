//! `cardroom export`.

use std::io::Write;

use anyhow::Context;

use super::notes::open_store;
use crate::{
    files::Recordable,
    play::{Session, Variant},
};

/// Prints what `write` makes of the game played last.
pub fn run<G: Recordable>(
    variant: Variant<G>,
    write: fn(&Session<G>) -> String,
    output: &mut impl Write,
) -> anyhow::Result<()> {
    let latest = open_store(|store| Ok(store.current(variant).next()))?;
    let saved =
        latest.with_context(|| format!("there is no game of {} to export", variant.kind))?;
    Ok(output.write_all(write(&saved.session).as_bytes())?)
}

pub fn board<G: Recordable>(session: &Session<G>) -> String {
    session.position().write_board().join("\n") + "\n"
}
