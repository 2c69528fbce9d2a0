//! Klondike: an exact solver that sees every card, and a player that sees none that is hidden.

mod blind;
mod cards;
mod exact;
mod hope;
mod limited;
mod odds;
mod plays;
mod position;
mod positions;
mod race;
mod search;
mod talon;
mod unpack;
mod view;

pub use blind::{is_stuck, plan};
pub use exact::{is_lost, solve};
pub use odds::{Estimator, Odds};
