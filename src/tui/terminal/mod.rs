//! The real terminal: taking it over, reading it, painting it, and always giving it back.

mod abilities;
#[cfg(any(windows, test))]
mod burst;
mod display;
mod guard;
mod output;
mod painter;
#[cfg(unix)]
mod reader;
#[cfg_attr(unix, path = "unix.rs")]
#[cfg_attr(windows, path = "windows.rs")]
mod system;

pub use abilities::{Abilities, ColorDepth, Host, Signs};
#[cfg(test)]
pub use display::Display;
pub use guard::{Parting, Terminal, window};
pub use output::Output;
pub use system::{forward_signals, wait_for_terminal};
