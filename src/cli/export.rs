//! `cardroom export`.

use std::io::Write;

use anyhow::Context;

use super::open_store;
use crate::{
    files::{Recordable, write_record},
    play::Variant,
};

pub fn run<G: Recordable>(
    variant: Variant<G>,
    as_board: bool,
    output: &mut impl Write,
) -> anyhow::Result<()> {
    let session = open_store(|store| {
        store
            .latest(variant)
            .with_context(|| format!("there is no game of {} to export", variant.kind))
    })?;
    let text = if as_board {
        session.position().write_board().join("\n") + "\n"
    } else {
        write_record(&session)
    };
    Ok(output.write_all(text.as_bytes())?)
}
