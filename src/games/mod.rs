//! The games. Each folder implements every layer's trait for one model; no layer names a game.

pub mod delight;
pub mod freecell;

pub use delight::DELIGHT;
pub use freecell::FREECELL;

/// In the order of the menu. A game that lacks any part does not compile here.
pub const ALL: crate::cli::Games = &[&FREECELL, &DELIGHT];
