//! Spider: a beam search that sees every card, and a player that sees none that is hidden.

mod beam;
mod blind;
mod board;
mod cascade;
mod cost;
mod seen;

pub use blind::{Plan, Trainer, is_stuck, plan, share_kept};
pub use seen::{solve, solve_short};
