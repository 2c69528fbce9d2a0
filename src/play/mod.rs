//! A game in progress, whichever game it is and whichever front end shows it.
//!
//! Nothing here touches a file, a terminal or the clock.

mod attempt;
mod baseline;
mod fresh_start;
mod help;
mod hidden;
mod history;
mod id;
mod kind;
mod lesson;
mod par;
mod patience;
mod pick;
mod puzzle;
mod refusal;
mod score;
mod session;
mod start;
mod table;
pub mod wording;

pub use attempt::{Attempt, Grade, Mistake, PuzzleId};
pub use baseline::Baseline;
pub use fresh_start::FreshStart;
pub use help::{Help, HelpUsed};
pub use hidden::Hidden;
pub use history::{Autoplay, History, Mover, Played};
pub use id::{GameId, SaveName};
pub use kind::{About, Kind, Variant};
pub use lesson::{Lesson, LessonNumber, LessonStep};
pub use par::Par;
pub use patience::Patience;
pub use pick::{Difficulty, NoSuchDay, Pick, read_day};
pub use puzzle::{Appeal, Collection, NoPuzzle, Puzzle, PuzzleNumber, Rating, Theme};
pub use refusal::Refusal;
pub use score::{GameResult, Outcome, Score};
pub use session::{Session, Summary};
pub use start::{Origin, Start, deal_after};
pub use table::{Shape, TableId};
