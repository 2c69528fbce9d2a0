//! Solvers for FreeCell, Idiot's Delight, their relatives, Klondike, Spider, Pyramid and TriPeaks.
//!
//! They are deterministic: a [`Budget`] counts work, not time. Which solution they find, and how
//! much work a step is, may change from one release to the next.
//!
//! ```
//! use cardroom_cards::Deck;
//! use cardroom_freecell::{FreeCell, Variant};
//! use cardroom_solver::{Budget, Verdict, freecell::Solver};
//! use cardroom_table::Game;
//!
//! let mut game = FreeCell::deal(Variant::STANDARD, &Deck::numbered("617".parse()?))?;
//! let Verdict::Winnable(moves) = Solver::new().solve(&game, &Budget::default())? else {
//!     panic!("deal 617 can be won");
//! };
//! for mv in moves {
//!     game.play(mv)?;
//! }
//! assert!(game.is_won());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod aces_up;
mod bits;
mod blind;
mod budget;
pub mod delight;
pub mod freecell;
pub mod klondike;
mod network;
mod odds;
pub mod pyramid;
pub mod rows;
mod sight;
pub mod spider;
mod tripeaks;
mod verdict;

pub use blind::{Outlook, Rules as BlindRules, Trainer};
pub use budget::{Budget, Cancel, has_room};
pub use network::Training;
pub use sight::Sight;
pub use verdict::Verdict;
