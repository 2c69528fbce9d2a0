//! What Idiot's Delight shares with Aces Up: a deck, four stacks, a discard pile and the notation.

use cardroom_cards::{Card, Deck};
use cardroom_table::{
    Facing, IllegalMove as Refusal, Move, Pile, Role, Stock, Table, Target, View,
};

use crate::IllegalMove;

/// The stacks, from the left.
pub const STACKS: [Pile; 4] =
    [Pile::Cascade(0), Pile::Cascade(1), Pile::Cascade(2), Pile::Cascade(3)];

/// A deck that cannot be dealt in whole rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the deck must have 4, 8, 12 or another multiple of four cards, and it has {0}")]
pub struct DeckSizeError(usize);

/// Deals the first four cards of a deck that lies in this way. It may be any multiple of four.
pub fn deal(deck: &Deck, facing: Facing) -> Result<Table, DeckSizeError> {
    if deck.size() == 0 || !deck.size().is_multiple_of(STACKS.len()) {
        return Err(DeckSizeError(deck.size()));
    }
    let piles = [(Role::Stock, 1), (Role::Cascade, STACKS.len()), (Role::Discards, 1)];
    let mut table = Table::new(&piles).with_stock(Stock { facing, ..Stock::HIDDEN });
    table.lay_stock(deck.cards());
    table.make(Move::Deal);
    Ok(table)
}

/// The cards still to be dealt, the next first, hidden or not.
pub fn undealt(table: &Table) -> impl Iterator<Item = Card> {
    table.cards(Pile::Stock).iter().rev().copied()
}

/// The same as the player knows them, by suit and rank.
pub fn in_the_deck(view: View) -> Vec<Card> {
    let mut cards = [&view.unseen()[..], view.known(Pile::Stock)].concat();
    cards.sort_unstable();
    cards
}

/// Each two stacks, in the order 1-2, 1-3, 1-4, 2-3, 2-4, 3-4.
pub fn pairs() -> impl Iterator<Item = (Pile, Pile)> {
    (0..4).flat_map(|left| (left + 1..4).map(move |right| (STACKS[left], STACKS[right])))
}

/// The card that a stack shows, or the refusal that any other pile gets.
pub fn check_top(view: View, stack: Pile) -> Result<Card, IllegalMove> {
    if !STACKS.contains(&stack) {
        return Err(IllegalMove::NoSuchStack);
    }
    view.top(stack).ok_or(IllegalMove::EmptyStack(stack.number()))
}

/// The same for a pile that a player would pick up from.
pub fn check_source(view: View, pile: Pile) -> Result<Card, Refusal> {
    if pile == Pile::Discards { Err(Refusal::Discarded) } else { Ok(check_top(view, pile)?) }
}

/// The stack or the discard pile that a player would put a card on.
pub fn check_target(target: Target) -> Result<Pile, IllegalMove> {
    match target {
        Target::Pile(Pile::Stock) => Err(IllegalMove::BackOnTheDeck),
        Target::Pile(pile) if pile == Pile::Discards || STACKS.contains(&pile) => Ok(pile),
        _ => Err(IllegalMove::NoSuchStack),
    }
}

/// The tops of the stacks, with `--` for an empty one: `9H, --, 8C, 10H,`.
pub fn tops(view: View) -> String {
    STACKS.map(|stack| view.top(stack).map_or("--,".into(), |top| format!("{top:#},"))).join(" ")
}

/// A move as it is written: `D`, `S3`, `R13` or `M13`.
pub fn notation(mv: Move) -> String {
    match mv {
        Move::Deal => "D".to_owned(),
        Move::Remove(stack) => format!("S{}", stack.number()),
        Move::RemovePair(one, other) => format!("R{}{}", one.number(), other.number()),
        Move::Carry { from, to, .. } => format!("M{}{}", from.number(), to.number()),
    }
}

/// Reads such a word in either case, or refuses it with some advice.
pub fn read_move(word: &str, advice: &'static str) -> Result<Move, Refusal> {
    let mut chars = word.chars();
    let letter = chars.next().map(|letter| letter.to_ascii_uppercase());
    let stacks: Option<Vec<_>> = chars.map(|digit| Some(STACKS["1234".find(digit)?])).collect();
    match (letter, stacks.as_deref()) {
        (Some('D'), Some([])) => Ok(Move::Deal),
        (Some('S'), Some(&[stack])) => Ok(Move::Remove(stack)),
        (Some('R'), Some(&[one, other])) => Ok(Move::RemovePair(one, other)),
        (Some('M'), Some(&[from, to])) => Ok(Move::single(from, to)),
        _ => Err(Refusal::NotAMove { word: word.to_owned(), advice }),
    }
}
