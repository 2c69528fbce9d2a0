//! FreeCell and Idiot's Delight for the terminal. `docs/architecture.md` maps the modules.

mod assist;
mod cli;
mod coach;
mod files;
mod games;
mod play;
mod settings;
mod sitting;
mod store;
#[cfg(test)]
mod testing;
mod tui;

fn main() -> std::process::ExitCode {
    cli::run(games::ALL)
}
