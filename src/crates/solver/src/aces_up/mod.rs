//! Aces Up: an exact solver that knows the deck. [`Outlook`](crate::Outlook) plays without it.

mod blind;
mod exact;
mod survey;

use cardroom_cards::Card;
pub use exact::solve;

use crate::blind::Id;

/// Aces are high.
const fn id(card: Card) -> Id {
    card.suit() as u8 * 16 + (card.rank().value() + 11) % 13
}

const ACE: Id = 12;
