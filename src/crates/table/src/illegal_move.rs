use cardroom_cards::{Card, Quoted, Suit};

use crate::{Order, Pile, Role};

/// Why a move is refused. It displays as a sentence for the player, and never names a hidden card.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message explains its variant and fields")]
pub enum IllegalMove {
    #[error("{} is not a move: {advice}", Quoted(.word))]
    NotAMove { word: String, advice: &'static str },
    #[error("There is no such {role}: this table has {count}.")]
    NoSuchPile { role: Role, count: usize },
    #[error("{} {} is empty.", if .0.is_numbered() { "That" } else { "The" }, .0)]
    EmptyPile(Role),
    #[error("There is no such card: {pile} {} {listed}, counted from 1.", verb_for(*.pile))]
    NoSuchCard { pile: Pile, listed: usize },
    #[error("That card is face down: it turns up when the cards on it have gone.")]
    FaceDown,
    #[error("{0} is covered: the cards on it must go first.")]
    Covered(Card),
    #[error("{0} is already there.")]
    SamePile(Card),
    #[error("{0} has nowhere to go.")]
    NowhereToGo(Card),

    #[error("No card is left there.")]
    NoCardLeft,
    #[error("{0} has not turned up yet.")]
    NotSeen(Card),
    #[error("{0} is in the {1}, under other cards.")]
    Inside(Card, Role),
    #[error("{0} has already gone.")]
    Gone(Card),
    #[error("The game is already won.")]
    AlreadyWon,

    #[error("There is nothing to draw: the stock and the waste are empty.")]
    NothingToDraw,
    #[error("There is nothing to draw: that was the last pass through the stock.")]
    NoPassLeft,
    #[error("A card leaves the stock only by a draw.")]
    NotDrawn,
    #[error("{0} can't go there: only a draw puts cards on the stock or the waste.")]
    BackToTheStock(Card),
    #[error("{0} can't go there: the stock only deals.")]
    OntoTheDeals(Card),

    #[error("{card} is covered: {cover} doesn't continue its run.")]
    NotARun { card: Card, cover: Card },
    #[error("{0} is covered: this table moves one card at a time.")]
    SingleCardOnly(Card),
    #[error("{0} is covered: only a run moves whole, from cascade to cascade.")]
    RunOffCascades(Card),
    #[error("The run from {card} has {count} cards: there is room to move only {limit}.")]
    RunTooLong { card: Card, count: usize, limit: usize },
    #[error("{card} can't go on {onto}: {}.", .order.need(*.card))]
    DoesNotBuild { card: Card, onto: Card, order: Order },
    #[error("{0} can't start a cascade: only a king can.")]
    NotAKing(Card),

    #[error("{card} can't go there: that open holds {holder}.")]
    OpenTaken { card: Card, holder: Card },
    #[error("{0} can't go to an open: none is free.")]
    NoFreeOpen(Card),

    #[error("{0} can't start a foundation: only an ace can.")]
    NotAnAce(Card),
    #[error("{card} can't go on {onto}: a foundation builds up in suit.")]
    DoesNotFollow { card: Card, onto: Card },
    #[error("{card} can't go home yet: {first} must go first.")]
    NotNextForHome { card: Card, first: Card },
    #[error("{0} can't go home: a run from king to ace in one suit goes by itself.")]
    HomeOnlyInARun(Card),
    #[error("{0} is already home.")]
    AlreadyHome(Card),
    #[error("{0} is home: cards never leave a foundation.")]
    LeavesFoundation(Card),
    #[error("No {} are home.", .0.name())]
    NoneHome(Suit),

    #[error("In this game cards are not discarded.")]
    NoDiscards,
    #[error("Discarded cards don't come back, except by undo.")]
    Discarded,

    /// By a rule of the game's own, in its words.
    #[error("{0}")]
    Other(String),
}

const fn verb_for(pile: Pile) -> &'static str {
    if matches!(pile, Pile::Waste) { "shows" } else { "holds" }
}
