//! `cardroom export`.

use std::io::Write;

use anyhow::Context;

use super::open_store;
use crate::{
    play::{Session, Variant},
    store::Storable,
};

/// Prints what `write` makes of the game played last.
pub fn run<G: Storable>(
    variant: Variant<G>,
    write: fn(&Session<G>) -> String,
    output: &mut impl Write,
) -> anyhow::Result<()> {
    let session = open_store(|store| {
        store
            .latest(variant)
            .with_context(|| format!("there is no game of {} to export", variant.kind))
    })?;
    Ok(output.write_all(write(&session).as_bytes())?)
}

pub fn board<G: Storable>(session: &Session<G>) -> String {
    session.position().write_board().join("\n") + "\n"
}
