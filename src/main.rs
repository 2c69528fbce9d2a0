//! FreeCell, Idiot's Delight, their relatives, Klondike and Spider for the terminal.

fn main() -> std::process::ExitCode {
    cardroom::run()
}
