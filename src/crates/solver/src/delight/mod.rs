//! Idiot's Delight: an exact solver that knows the deck, and a player that does not.

mod blind;
mod exact;

pub use blind::Reason;
pub use exact::solve;
