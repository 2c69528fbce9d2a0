//! The rules of Aces Up: discard all but the aces, with gaps to move cards into.
//!
//! ```
//! use cardroom_aces_up::AcesUp;
//! use cardroom_cards::Deck;
//! use cardroom_delight::stacks::tops;
//! use cardroom_table::Game;
//!
//! let cards = ["AS", "2S", "3H", "4D", "AH", "AD", "AC", "5C"].map(|word| word.parse().unwrap());
//! let mut game = AcesUp::new(&Deck::from_cards(cards)?)?;
//! for word in ["S2", "M12"] {
//!     game.play(game.read_move(word)?)?;
//! }
//! assert_eq!(tops(game.view()), "--, AS, 3H, 4D,");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod illegal_move;
mod rules;

pub use illegal_move::IllegalMove;
pub use rules::AcesUp;
