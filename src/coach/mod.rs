//! Hints, the verdict, the way back from a lost game, and choosing a deal, for both front ends.
//!
//! Everything here is a plain function of a position, with a budget counted in work. It claims
//! no more than a solver proved, and believes no win until the rules have replayed it.

mod account;
mod blame;
mod blind;
mod choices;
mod dead_end;
mod dealer;
mod findings;
mod goal;
mod judge;
#[cfg(test)]
mod judge_tests;
mod line;
mod live_verdict;
mod position;
mod post_mortem;
#[cfg(test)]
mod reason_tests;
#[cfg(test)]
mod tests;
mod way_out;

pub use blind::BlindPlay;
pub use choices::{Choice, choices};
pub use dead_end::DeadEnd;
pub use dealer::{Dealer, NoDeal, first_possible};
pub use findings::{Course, Findings, Note};
pub use judge::Judgement;
pub use line::{Line, NoLine};
pub use live_verdict::LiveVerdict;
pub use post_mortem::{PostMortem, Rewind, Turn};
