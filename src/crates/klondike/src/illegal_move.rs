use cardroom_cards::{Card, Suit};

use crate::Pile;

/// The rule that a move breaks. It displays as a sentence for the player, and never names a
/// face-down card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message explains its variant and fields")]
pub enum IllegalMove {
    #[error("There is nothing to draw: the stock and the waste are empty.")]
    NothingToDraw,
    #[error("There is no such pile: the table has one waste, 4 foundations and 7 cascades.")]
    NoSuchPile,
    #[error("{} is empty.", named(*.0))]
    EmptyPile(Pile),
    #[error("No {} are home.", .0.name())]
    NoneHome(Suit),
    #[error("There is no such card: {pile} shows {shown}, counted from 1.")]
    NoSuchCard { pile: Pile, shown: usize },
    #[error("That card is face down: it turns up when the cards on it have gone.")]
    FaceDown,
    #[error("A card leaves the stock only by a draw.")]
    NotDrawn,
    #[error("{0} is already there.")]
    SamePile(Card),
    #[error("{0} is already home.")]
    AlreadyHome(Card),
    #[error("{0} is covered: only a run moves whole, from cascade to cascade.")]
    Covered(Card),
    #[error("{0} can't go there: only a draw puts cards on the stock or the waste.")]
    BackToTheStock(Card),
    #[error("{card} can't go on {onto}: {}.", .card.cascade_need())]
    DoesNotBuild { card: Card, onto: Card },
    #[error("{0} can't start a cascade: only a king can.")]
    NotAKing(Card),
    #[error("{0} can't start a foundation: only an ace can.")]
    NotAnAce(Card),
    #[error("{card} can't go on {onto}: a foundation builds up in suit.")]
    DoesNotFollow { card: Card, onto: Card },
    #[error("{card} can't go home yet: {first} must go first.")]
    NotNextForHome { card: Card, first: Card },
    #[error("{0} has nowhere to go.")]
    NowhereToGo(Card),
}

const fn named(pile: Pile) -> &'static str {
    match pile {
        Pile::Stock => "The stock",
        Pile::Waste => "The waste",
        Pile::Foundation(_) => "That foundation",
        Pile::Cascade(_) => "That cascade",
    }
}
