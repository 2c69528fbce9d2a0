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
mod table;
mod view;

pub use illegal_move::IllegalMove;
pub use moves::{Move, ParseMoveError};
pub use position::IdiotsDelight;
pub use stack::Stack;
pub use table::{DeckSizeError, Table};
pub use view::View;
