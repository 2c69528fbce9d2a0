//! `cardroom completions`.

use std::io::Write;

use clap_complete::Shell;

use super::{call, list::Games};

pub fn run(shell: Shell, games: Games, output: &mut impl Write) -> anyhow::Result<()> {
    // clap_complete panics on a writer that fails, as a closed pipe would.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut call::command(games), "cardroom", &mut script);
    Ok(output.write_all(&script)?)
}
