//! A game in progress, whichever game it is and whichever front end shows it.
//!
//! Nothing here touches a file, a terminal or the clock.

mod attempt;
mod baseline;
mod cause;
mod coach_score;
mod coaching;
mod fresh_start;
mod help;
mod history;
mod id;
mod kind;
mod lesson;
mod odds;
mod options;
mod par;
mod patience;
mod pick;
mod points;
mod position;
mod puzzle;
mod refusal;
mod remark;
mod score;
mod session;
mod start;
mod table_option;
mod tally;
pub mod wording;

pub use attempt::{Attempt, Grade, Mistake, PuzzleId};
pub use baseline::Baseline;
pub use cause::{Blame, Cause, CauseOf};
pub use coach_score::CoachScore;
pub use coaching::{Coaching, Effort, HiddenCoach, OpenCoach, Round, Solver};
pub use fresh_start::FreshStart;
pub use help::{Help, HelpUsed};
pub use history::{Autoplay, History, Mover, Played};
pub use id::{GameId, SaveName};
pub use kind::{About, Billing, Crib, Games, Kind, Places};
pub use lesson::{Lesson, LessonNumber, LessonStep};
pub use odds::{Chance, Odds};
pub use options::{Options, TableId};
pub use par::Par;
pub use patience::{DRAWS, Patience, TextDialogue, hash_of};
pub use pick::{Difficulty, NoSuchDay, Pick, read_day};
pub use points::{Points, Scoring, Totals};
pub use position::Position;
pub use puzzle::{Appeal, Collection, Goal, NoPuzzle, Puzzle, PuzzleNumber, Rating, Theme};
pub use refusal::Refusal;
pub use remark::{Contrast, Hint, IS_SAFE, Remark};
pub use score::{GameResult, Outcome, Score};
pub use session::{Session, Summary};
pub use start::{Origin, Start, deal_after};
pub use table_option::{BadValue, TableOption, Values};
pub use tally::Tally;
