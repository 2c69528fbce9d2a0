//! The table that every game is played on: cards with an identity and a facing, piles with a role,
//! and the moves between them.
//!
//! A [`Table`] knows every card, and its [`View`] only those that the player may know. A [`Game`]
//! is a table with rules, and one that builds on cascades needs little more than its [`Building`].
//!
//! ```
//! use cardroom_table::{Facing, Move, Pile, Role, Table};
//!
//! let mut table = Table::new(&[(Role::Cascade, 2)]);
//! table.lay(Pile::Cascade(0), "KD".parse()?, Facing::Hidden);
//! table.lay(Pile::Cascade(0), "9H".parse()?, Facing::Up);
//! assert_eq!(table.view().to_string(), "C1: ??, 9♥\nC2:");
//!
//! table.make(Move::single(Pile::Cascade(0), Pile::Cascade(1)));
//! assert_eq!(table.view().to_string(), "C1: K♦\nC2: 9♥");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod building;
mod by_name;
mod card;
mod game;
mod home;
mod illegal_move;
mod inference;
mod moves;
mod notation;
mod pile;
mod setup;
mod shape;
mod stock;
mod table;
mod view;

pub use building::{Building, Carrying, Gaps, Order};
pub use card::{CardId, CardSet, Facing, SeenCard};
pub use game::{Game, Status};
pub use home::Homing;
pub use illegal_move::IllegalMove;
pub use moves::{Discard, Hand, Move, Target};
pub use notation::{Notation, Unmarked};
pub use pile::{Pile, Role};
pub use setup::{Setup, SetupError};
pub use shape::{Shape, Site};
pub use stock::{Passes, Stock};
pub use table::Table;
pub use view::{Spot, View};
