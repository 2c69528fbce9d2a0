//! Klondike: an exact solver that sees every card, and a player that sees none that is face down.

mod blind;
mod cards;
mod exact;
mod hope;
mod odds;
mod plays;
mod position;
mod search;
mod talon;
mod unpack;
mod view;

pub use blind::{is_stuck, plan};
pub use exact::solve;
pub use odds::{Estimator, Odds};
