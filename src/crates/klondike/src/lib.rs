//! The rules of Klondike, drawing one card or three, with or without a limit on the passes.
//!
//! ```
//! use cardroom_cards::Deck;
//! use cardroom_klondike::{Draw, Klondike};
//! use cardroom_table::{Game, Passes, Pile};
//!
//! let mut game = Klondike::deal(Draw::One, Passes::Unlimited, &Deck::numbered("1".parse()?))?;
//! for word in ["7h", "D"] {
//!     game.play(game.read_move(word)?)?;
//! }
//! assert_eq!(game.view().top(Pile::Foundation(0)), Some("AS".parse()?));
//! assert_eq!(game.view().top(Pile::Waste), Some("4H".parse()?));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod autoplay;
mod dead_end;
mod position;

pub use position::{CASCADES, Draw, Klondike};
