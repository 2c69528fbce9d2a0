//! The rules and notation of Idiot's Delight: four stacks, cleared by pairs and by higher cards.
//!
//! ```
//! use cardroom_cards::Deck;
//! use cardroom_delight::IdiotsDelight;
//! use cardroom_table::Game;
//!
//! let cards = ["9H", "JC", "8C", "7H"].map(|word| word.parse().unwrap());
//! let mut game = IdiotsDelight::new(Deck::from_cards(cards)?)?;
//! game.remove_low_card()?;
//! game.play(game.read_move("S3")?)?;
//! assert_eq!(game.to_string(), "9H, JC, --, --,");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod illegal_move;
mod rules;
pub mod stacks;

pub use illegal_move::IllegalMove;
pub use rules::IdiotsDelight;
pub use stacks::{DeckSizeError, STACKS};
