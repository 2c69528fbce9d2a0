//! The rules and notation of Aces Up: discard all but the aces, with gaps to move cards into.
//!
//! ```
//! use cardroom_aces_up::AcesUp;
//! use cardroom_cards::{Deck, Game};
//!
//! let cards = ["AS", "2S", "3H", "4D", "AH", "AD", "AC", "5C"].map(|word| word.parse().unwrap());
//! let mut game = AcesUp::new(Deck::from_cards(cards)?)?;
//! game.play("S2".parse()?)?;
//! game.play("M12".parse()?)?;
//! assert_eq!(game.to_string(), "--, AS, 3H, 4D,");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod moves;
mod rules;

pub use moves::{IllegalMove, Move, ParseMoveError};
pub use rules::AcesUp;
