//! `cardroom completions`.

use std::io::Write;

use clap::CommandFactory;
use clap_complete::Shell;

use super::args::Cli;

pub fn run(shell: Shell, output: &mut impl Write) -> anyhow::Result<()> {
    // clap_complete panics on a writer that fails, as a closed pipe would.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Cli::command(), "cardroom", &mut script);
    Ok(output.write_all(&script)?)
}
