//! The rules and notation of Idiot's Delight: four stacks, cleared by pairs and by higher cards.
//!
//! ```
//! use cardroom_cards::{Deck, Game};
//! use cardroom_delight::IdiotsDelight;
//!
//! let cards = ["9H", "JC", "8C", "7H"].map(|word| word.parse().unwrap());
//! let mut game = IdiotsDelight::new(Deck::from_cards(cards)?)?;
//! game.remove_low_card()?;
//! game.play("S3".parse()?)?;
//! assert_eq!(game.to_string(), "9H, JC, --, --,");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod illegal_move;
mod moves;
mod position;
mod rules;
mod stack;
mod view;

pub use illegal_move::IllegalMove;
pub use moves::{Move, ParseMoveError};
pub use position::{DeckSizeError, IdiotsDelight};
pub use stack::Stack;
pub use view::View;
