//! A game in progress, whichever game it is and whichever front end shows it.
//!
//! Nothing here touches a file, a terminal or the clock.

mod delight;
mod freecell;
mod help;
mod history;
mod id;
mod patience;
mod pick;
mod score;
mod session;
mod start;
mod statistics;
pub mod wording;

pub use help::{Help, HelpUsed};
pub use history::{Autoplay, History, Played};
pub use id::{GameId, SaveName};
pub(crate) use patience::for_kind;
pub use patience::{Kind, Patience};
pub use pick::{Difficulty, Pick};
pub use score::{GameResult, Outcome, Score};
pub use session::{Session, Summary};
pub use start::{Origin, Start};
pub use statistics::Statistics;
