//! A player of four-stack games who sees only what a person would.
//!
//! It lists every way to end the round, and has a learned evaluator judge each. The best few then
//! race against the same imagined deals, and the winner is played. The last deal is worked out exactly.

mod judge;
mod look_ahead;
mod outlook;
mod position;
mod training;

use cardroom_cards::Card;
use cardroom_table::{Game, Move};
pub use judge::{Evaluator, Judge};
pub use look_ahead::ORDERS;
#[cfg(test)]
pub use look_ahead::last_chance;
pub use outlook::Outlook;
pub use position::{Id, Position, SUITS, Set, few, higher, lower, set_of};
pub use training::Trainer;

use crate::network::Survey;

/// What differs between the games.
pub trait Rules: Game + Sync + 'static {
    /// How the evaluator sees a position.
    type Survey: Survey;
    /// How many positions a race may judge, for a certain win with two deals left. It gets less as
    /// the chance falls and with more deals left, as there is less to gain.
    const WORK: f32;
    /// The true odds are this many times the races' own, as measured on deals past the first million.
    const ODDS_FACTOR: f32;

    /// The evaluator that ships. Behind `dyn`, it is compiled in this crate, which even tests optimise.
    fn trained() -> &'static dyn Judge;

    /// A card in the packed form.
    fn id(card: Card) -> Id;

    /// There is none if the game is plainly lost.
    fn survey(position: &Position) -> Option<Self::Survey>;

    /// Whether the game would be won if the deck were empty.
    fn is_cleared(position: &Position) -> bool;

    /// Each move worth making but the deal, with the position after it. None leads round in a circle.
    fn for_each_move(position: &Position, visit: impl FnMut(Move, Position));

    /// The positions that those moves lead to in which the round may end.
    fn endings(position: &Position) -> Vec<Position>;

    /// With one deal to come, the true chance of each of a position's endings, if the game can work
    /// those out as quickly as the evaluator would guess them.
    fn last_chances(_position: &Position, _endings: &[Position]) -> Option<Vec<f32>> {
        None
    }
}
