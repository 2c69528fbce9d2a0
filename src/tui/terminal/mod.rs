//! The real terminal: taking it over, reading it, painting it, and always giving it back.

mod abilities;
mod guard;
mod input;
mod painter;

pub use abilities::{Abilities, ColorDepth};
pub use guard::{Terminal, size};
pub use input::{forward_input, forward_signals};
