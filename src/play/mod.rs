//! A game in progress, whichever game it is and whichever front end shows it.
//!
//! Nothing here touches a file, a terminal or the clock.

mod delight;
mod freecell;
mod history;
mod patience;
mod session;
mod start;
pub mod wording;

pub use history::{Autoplay, History};
pub use patience::{Kind, Patience};
pub use session::Session;
pub use start::{Origin, Start};
