//! The rules of FreeCell and its relatives, on a table of any size.
//!
//! ```
//! use cardroom_cards::Deck;
//! use cardroom_freecell::{FreeCell, Variant};
//! use cardroom_table::{Game, Move, Pile};
//!
//! let mut game = FreeCell::deal(Variant::STANDARD, &Deck::numbered("1".parse()?))?;
//! game.play(Move::single(Pile::Cascade(0), Pile::Open(0)))?;
//! assert!(game.view().to_string().contains("O1: 6♠"));
//!
//! let refusal = game.play(Move::single(Pile::Cascade(1), Pile::Cascade(2))).unwrap_err();
//! assert_eq!(refusal.to_string(), "9♣ can't go on 2♥: it needs a red 10.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod family;
mod position;
mod variant;

pub use family::Family;
pub use position::FreeCell;
pub use variant::{MoveRule, SizeError, Variant};
