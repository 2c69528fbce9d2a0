//! The rules and notation of Klondike, drawing one card or three.
//!
//! ```
//! use cardroom_cards::{Deck, Game};
//! use cardroom_klondike::{Draw, Klondike, Notation, Pile};
//!
//! let mut game = Klondike::deal(Draw::One, &Deck::numbered("1".parse()?))?;
//! for word in ["7h", "D"] {
//!     game.play(word.parse::<Notation>()?.resolve(&game)?)?;
//! }
//! assert_eq!(game.top(Pile::Foundation(0)), Some("AS".parse()?));
//! assert_eq!(game.top(Pile::Waste), Some("4H".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod autoplay;
mod dead_end;
mod illegal_move;
mod inference;
mod moves;
mod notation;
mod pile;
mod position;
mod rules;
mod setup;

pub use illegal_move::IllegalMove;
pub use moves::{Draw, Move, Target};
pub use notation::{Notation, ParseNotationError};
pub use pile::Pile;
pub use position::Klondike;
pub use setup::{Setup, SetupError};
