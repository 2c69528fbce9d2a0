//! The rules and notation of FreeCell and its relatives, on any table.
//!
//! ```
//! use cardroom_cards::{Deck, Game};
//! use cardroom_freecell::{FreeCell, Move, Pile, Table};
//!
//! let mut game = FreeCell::deal(Table::STANDARD, &Deck::numbered("1".parse()?))?;
//! game.play(Move::single(Pile::Cascade(0), Pile::Open(0)))?;
//! assert!(game.to_string().contains("O1: 6♠"));
//!
//! let refusal = game.play(Move::single(Pile::Cascade(1), Pile::Cascade(2))).unwrap_err();
//! assert_eq!(refusal.to_string(), "9♣ can't go on 2♥: it needs a red 10.");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod family;
mod illegal_move;
mod inference;
mod moves;
mod notation;
mod pile;
mod position;
mod rules;
mod setup;
mod table;

pub use family::Family;
pub use illegal_move::IllegalMove;
pub use moves::{Length, Move, Target};
pub use notation::{Notation, ParseNotationError};
pub use pile::Pile;
pub use position::FreeCell;
pub use setup::{Setup, SetupError};
pub use table::{MoveRule, Table, TableError};
