//! FreeCell, Idiot's Delight, their relatives and Klondike for the terminal.

fn main() -> std::process::ExitCode {
    cardroom::run()
}
