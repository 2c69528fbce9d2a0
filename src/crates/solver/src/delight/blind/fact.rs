//! What the evaluator is told.
//!
//! No fact names a suit, a rank or a stack, so what is learned of one holds for all. A card's
//! *place* is 0 in the deck, 1 on top of a stack, 2 under that, and so on. Its *helpers* are the
//! cards that could remove it, and its *masters* are those of them in its own suit.
//!
//! A card's *level* counts the other way: 0 in the deck, 1 at the bottom of a stack, 2 on that, and
//! so on. Its *footing* is its own level, and the lowest of a master and of a partner. The bottom
//! cards go last, so footings tell whether a game can be brought to an end.

use crate::network::Kind;

// About the whole position.

/// The deals left, and half the cards dealt.
pub const PROGRESS: Kind<2> = Kind::first([13, 8]);
/// A suit's cards in the deck and on the table, and the place of its highest.
pub const SUIT: Kind<3> = PROGRESS.then([8, 5, 5]);
/// A stack's height.
pub const STACK: Kind<1> = SUIT.then([7]);
/// A card in the deck: its masters there and on the table, and likewise its partners.
pub const UNSEEN: Kind<4> = STACK.then([4, 3, 4, 3]);
/// One with few masters: those, and its partners that are highest of their suits, next, and in all.
pub const UNSEEN_HIGH: Kind<4> = UNSEEN.then([3, 3, 3, 4]);

// About one card.

/// Its place, and its partners and masters in the deck.
pub const PLACE: Kind<3> = UNSEEN_HIGH.then([6, 4, 4]);
/// The deals left.
pub const DEALS: Kind<1> = PLACE.then([13]);
/// The higher cards of its suit in the deck, and in all.
pub const HIGHER: Kind<2> = DEALS.then([7, 4]);
/// The lower cards of its suit in the deck.
pub const LOWER: Kind<1> = HIGHER.then([9]);
/// The cards that it lies on.
pub const HEIGHT: Kind<1> = LOWER.then([7]);
/// The cards on it that are the highest of their suits, and the next highest.
pub const HIGHEST_ABOVE: Kind<2> = HEIGHT.then([4, 4]);
/// The same, of the cards under it.
pub const HIGHEST_BELOW: Kind<2> = HIGHEST_ABOVE.then([4, 4]);
/// The partners and higher cards that cannot help it, as they are in its own stack.
pub const WASTED: Kind<2> = HIGHEST_BELOW.then([4, 4]);
/// Its footing.
pub const FOOTING: Kind<3> = WASTED.then([5, 5, 5]);
/// Its dealt helpers that lie under a card which has a helper under it, and its dealt helpers in all.
pub const TANGLED: Kind<2> = FOOTING.then([3, 4]);

// About another card, as it bears on that one.

/// A partner's place and masters, and whether the card itself has none.
pub const PARTNER: Kind<3> = TANGLED.then([5, 4, 2]);
/// A master's place and masters, and the card's own place.
pub const MASTER: Kind<3> = PARTNER.then([5, 4, 4]);
/// The same, of a card whose master it is.
pub const SERVANT: Kind<3> = MASTER.then([5, 4, 4]);
/// A card on it: its masters, and its helpers in the deck and on the table.
pub const ABOVE: Kind<3> = SERVANT.then([4, 4, 2]);
/// The same, of a card under it.
pub const BELOW: Kind<3> = ABOVE.then([4, 4, 2]);
/// How it is related, as a partner, a master or a servant; and its level, masters and partners.
pub const KIN: Kind<4> = BELOW.then([3, 5, 3, 3]);
/// How it is related, in those ways or by lying under the card; and its footing.
pub const KIN_FOOTING: Kind<4> = KIN.then([4, 4, 5, 5]);

pub const FACTS: usize = KIN_FOOTING.end();
