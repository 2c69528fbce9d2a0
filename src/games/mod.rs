//! The games. No other module names one.

mod aces_up;
pub mod delight;
pub mod freecell;
pub mod klondike;
#[cfg(test)]
mod lesson_tests;
mod pyramid;
mod rows;
#[cfg(test)]
mod rule_tests;
mod spider;
mod stacks;
mod tripeaks;

pub use aces_up::ACES_UP;
pub use delight::DELIGHT;
pub use freecell::{
    FREECELL,
    relatives::{BAKERS, EIGHT_OFF, SEAHAVEN},
};
pub use klondike::KLONDIKE;
pub use pyramid::PYRAMID;
pub use spider::SPIDER;
pub use tripeaks::TRIPEAKS;

use crate::play::Games;

/// In the order of the menu: those that most people know come first.
pub const ALL: Games =
    &[KLONDIKE, SPIDER, FREECELL, PYRAMID, TRIPEAKS, DELIGHT, BAKERS, EIGHT_OFF, SEAHAVEN, ACES_UP];
