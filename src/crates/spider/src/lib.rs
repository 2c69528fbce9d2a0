//! The rules of Spider, with one, two or four suits.
//!
//! ```
//! use cardroom_spider::{Spider, Suits};
//! use cardroom_table::{Game, Pile};
//!
//! let mut game = Spider::deal(Suits::Four, &Suits::Four.numbered_deck("1".parse()?))?;
//! for word in ["61", "D"] {
//!     game.play(game.read_move(word)?)?;
//! }
//! assert_eq!(game.view().top(Pile::Cascade(0)), Some("QH".parse()?));
//! assert_eq!(game.view().size(Pile::Stock), 40);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod position;
mod suits;

pub use position::{CASCADES, RUNS, Spider};
pub use suits::Suits;
