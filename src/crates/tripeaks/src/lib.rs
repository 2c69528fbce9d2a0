//! The rules of TriPeaks: clear three peaks onto the waste, a rank up or down at a time.
//!
//! ```
//! use cardroom_cards::Deck;
//! use cardroom_table::Game;
//! use cardroom_tripeaks::TriPeaks;
//!
//! let mut game = TriPeaks::deal(&Deck::numbered("1".parse()?))?;
//! game.play(game.read_move("5C")?)?;
//! assert_eq!(game.view().cards_left(), 27);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod position;

pub use position::{SHAPE, TriPeaks, neighbours};
