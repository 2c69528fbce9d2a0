use cardroom_cards::Card;

use crate::{Pile, Table};

/// The rule that a move breaks. It displays as a sentence for the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[expect(missing_docs, reason = "each message explains its variant and fields")]
pub enum IllegalMove {
    #[error("There is no such {}: this table has {}.", .pile.kind(), piles_like(*.pile, *.table))]
    NoSuchPile { pile: Pile, table: Table },
    #[error("That {} is empty.", .0.kind())]
    EmptyPile(Pile),
    #[error("There is no such card: {pile} holds {held}, counted from 1.")]
    NoSuchCard { pile: Pile, held: usize },
    #[error("{0} is already there.")]
    SamePile(Card),
    #[error("{0} is home: cards never leave a foundation.")]
    LeavesFoundation(Card),
    #[error("{card} is covered: {cover} doesn't continue its run.")]
    NotARun { card: Card, cover: Card },
    #[error("{0} is covered: this table moves one card at a time.")]
    SingleCardOnly(Card),
    #[error("{0} is covered: only a cascade takes more than one card.")]
    RunOffCascades(Card),
    #[error("The run from {card} has {count} cards: there is room to move only {limit}.")]
    RunTooLong { card: Card, count: usize, limit: usize },
    #[error("{card} can't go on {onto}: {}.", .card.cascade_need())]
    DoesNotBuild { card: Card, onto: Card },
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
    #[error("{0} has nowhere to go.")]
    NowhereToGo(Card),
    #[error("{card} can't go on {onto}: cascades build down in suit, so {}.", need_in_suit(*.card))]
    NotInSuit { card: Card, onto: Card },
    #[error("{0} can't start a cascade: in this game only a king can.")]
    NotAKing(Card),
}

fn piles_like(pile: Pile, table: Table) -> usize {
    match pile {
        Pile::Foundation(_) => Pile::FOUNDATIONS.len(),
        Pile::Open(_) => table.opens(),
        Pile::Cascade(_) => table.cascades(),
    }
}

fn need_in_suit(card: Card) -> String {
    let Some(rank) = card.rank().above() else { return card.cascade_need() };
    format!("it needs {}", Card::new(rank, card.suit()))
}
