//! What the results add up to: figures, dailies, what is waiting today, the map of deals, and what
//! to say at the end of a game.
//!
//! Nothing is stored but the logs, and nothing here touches a file or the clock.

mod agenda;
mod bank;
mod charts;
mod coach_days;
mod contest;
mod dailies;
mod deals;
mod fresh_start;
mod history;
mod ledger;
mod lessons;
mod losses;
mod mistakes;
mod puzzle_streak;
mod reward;
mod share;
mod side_by_side;
mod standing;
#[cfg(test)]
mod standing_tests;
mod statistics;
mod streak;
#[cfg(test)]
mod tests;

pub use agenda::{Agenda, AgendaItem, Todo, Urgency, Which};
pub use bank::BankBeside;
pub use charts::Chart;
pub use coach_days::{CoachDay, CoachDays};
pub use contest::Contest;
pub use dailies::{Dailies, Day, Today};
pub use deals::{DealRecord, Deals};
pub use history::Filter;
pub use ledger::Ledger;
pub use losses::{Losses, PastGame};
pub use puzzle_streak::PuzzleStreak;
pub use reward::{Comparison, Reward};
pub use share::summary;
pub use side_by_side::SideBySide;
pub use standing::{Solving, Standing};
pub use statistics::{Breakdown, Statistics, Tally};
pub use streak::Streak;
