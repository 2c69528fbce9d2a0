//! Playing cards, decks and numbered deals.
//!
//! ```
//! use cardroom_cards::{DealNumber, Deck};
//!
//! let mut deck = Deck::numbered(DealNumber::try_from(1)?);
//! assert_eq!(deck.deal(), Some("JD".parse()?));
//! assert_eq!(deck.size(), 51);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod card;
mod deal_number;
mod deck;
mod lists;
mod quoted;
mod rank;
mod suit;

pub use card::{Card, ParseCardError};
pub use deal_number::{DealNumber, DealNumberError};
pub use deck::{Deck, DeckError};
pub use lists::{either, list};
pub use quoted::{Escaped, Quoted};
pub use rank::Rank;
pub use suit::{Color, Suit};
