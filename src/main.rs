//! Patience for the terminal.

fn main() -> std::process::ExitCode {
    cardroom::run()
}
