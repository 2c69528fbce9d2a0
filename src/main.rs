//! FreeCell, Idiot's Delight and their relatives for the terminal. `docs/architecture.md` maps the modules.

mod assist;
mod cli;
mod coach;
mod files;
mod games;
mod par_search;
mod play;
mod progress;
mod settings;
mod sitting;
mod store;
mod task;
#[cfg(test)]
mod testing;
mod tui;
mod wish;

fn main() -> std::process::ExitCode {
    cli::run(games::ALL)
}
