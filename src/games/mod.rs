//! The games. Here each model gets every layer's trait, so that no layer names a game.

pub mod aces_up;
pub mod delight;
pub mod freecell;
pub mod klondike;
#[cfg(test)]
mod lesson_tests;
pub mod stacks;

pub use aces_up::ACES_UP;
pub use delight::DELIGHT;
pub use freecell::{
    FREECELL,
    relatives::{BAKERS, EIGHT_OFF, SEAHAVEN},
};
pub use klondike::KLONDIKE;

/// In the order of the menu. A game that lacks any part does not compile here.
pub const ALL: crate::cli::Games =
    &[&FREECELL, &DELIGHT, &BAKERS, &EIGHT_OFF, &SEAHAVEN, &ACES_UP, &KLONDIKE];
