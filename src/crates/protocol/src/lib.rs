//! Line controllers for patience games, over any reader and writer.
//!
//! ```
//! use cardroom_cards::Deck;
//! use cardroom_protocol::Ending;
//! use cardroom_protocol::freecell::{Controller, Options, Rules};
//!
//! let deck: Vec<_> = Deck::new().cards().collect();
//! let mut output = Vec::new();
//! let mut controller = Controller::new("C1 7 O1 q".as_bytes(), &mut output);
//! let ending = controller.play_game(&deck, &mut Rules::default(), Options::new(8, 4))?;
//!
//! assert_eq!(ending, Ending::Quit);
//! assert!(String::from_utf8(output)?.contains("O1: 10♣"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod aces_up;
pub mod cascades;
pub mod delight;
mod dialogue;
pub mod freecell;
pub mod rows;
pub mod stacks;
mod words;

pub use dialogue::{COULD_NOT_START, Dialogue, Ending, Error, INVALID_MOVE, QUIT, last_line};
pub use words::Words;
