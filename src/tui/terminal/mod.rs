//! The real terminal: taking it over, reading it, painting it, and always giving it back.

mod display;
mod guard;
mod input;
mod output;
mod painter;
mod pen;
mod reader;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;
mod tmux;

#[cfg(test)]
pub use display::Display;
pub use guard::{Exit, FullScreen, window};
pub use output::Output;
pub use system::{forward_signals, has_keyboard, wait_for_terminal};
