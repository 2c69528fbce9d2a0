//! The rules of Pyramid: clear 28 cards in pairs that add up to 13.
//!
//! ```
//! use cardroom_cards::Deck;
//! use cardroom_pyramid::Pyramid;
//! use cardroom_table::Game;
//!
//! let mut game = Pyramid::deal(&Deck::numbered("1".parse()?))?;
//! game.play(game.read_move("AS+QH")?)?;
//! assert_eq!(game.view().cards_left(), 26);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod position;
mod stranded;

pub use position::{Pyramid, SHAPE};
pub use stranded::Stranded;
