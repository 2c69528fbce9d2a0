//! Moves that name their cards, as in `9H` or `6H+7D`. Cards that lie in rows are played so.

use cardroom_cards::Card;

use crate::{IllegalMove, Move, Pile, Role, Spot, View};

impl View<'_> {
    /// The pile that has this card on top. A hidden card gets the same refusal wherever it is.
    pub fn pile_under(self, card: Card) -> Result<Pile, IllegalMove> {
        match self.find(card).next() {
            None => Err(IllegalMove::NotSeen(card)),
            Some(Spot { pile: Pile::Discards, .. }) => Err(IllegalMove::Gone(card)),
            Some(Spot { pile, depth: 1 }) => Ok(pile),
            Some(Spot { pile, .. }) => Err(IllegalMove::Inside(card, pile.role())),
        }
    }

    /// The move that takes one card: to the discards if there are any, and else to the waste.
    pub const fn taking(self, pile: Pile) -> Move {
        if self.uses(Role::Discards) { Move::Remove(pile) } else { Move::single(pile, Pile::Waste) }
    }

    /// The move that discards two cards together. It may still be refused.
    pub fn pairing(self, one: Card, other: Card) -> Result<Move, IllegalMove> {
        Ok(Move::pair(self.pile_under(one)?, self.pile_under(other)?))
    }

    pub(crate) fn write_by_name(self, mv: Move, text: &mut String) {
        let names = Vec::from_iter(self.cards_moved(mv).iter().map(|card| card.short_name()));
        *text += &if mv == Move::Deal { "D".to_owned() } else { names.join("+") };
    }

    pub(crate) fn read_by_name(self, word: &str) -> Result<Move, IllegalMove> {
        let cards: Result<Vec<Card>, _> = word.split('+').map(str::parse).collect();
        let advice = if self.uses(Role::Discards) {
            "write D, a card, or two with + between them, as in KS or 6H+7D"
        } else {
            "write D or a card, as in 9H"
        };
        match cards.as_deref() {
            _ if word.eq_ignore_ascii_case("d") => Ok(Move::Deal),
            Ok(&[card]) => Ok(self.taking(self.pile_under(card)?)),
            Ok(&[one, other]) => self.pairing(one, other),
            _ => Err(IllegalMove::NotAMove { word: word.to_owned(), advice }),
        }
    }
}
