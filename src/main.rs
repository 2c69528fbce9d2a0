//! FreeCell, Idiot's Delight and their relatives for the terminal. `docs/architecture.md` maps the modules.

mod active;
mod assist;
mod background;
mod cli;
mod coach;
mod files;
mod games;
mod play;
mod progress;
#[cfg(test)]
mod puzzle_maker;
mod settings;
mod store;
#[cfg(test)]
mod testing;
mod tui;

fn main() -> std::process::ExitCode {
    cli::run(games::ALL)
}
