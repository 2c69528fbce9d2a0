//! crossterm's commands as text, for the thread that writes to the terminal.

use crossterm::Command;

/// On Windows too, where `queue!` would call the console at once for some of them.
pub fn ansi(command: impl Command) -> String {
    let mut text = String::new();
    command.write_ansi(&mut text).expect("a String takes any text");
    text
}
