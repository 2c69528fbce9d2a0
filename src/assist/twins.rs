//! Asking which of several cards with one face a move means.

use cardroom_cards::Card;
use cardroom_table::Pile;

use super::{Phrase, hearing::pile};
use crate::play::{Position, wording::either};

/// A card that a move names, and that several piles offer.
pub struct Twins {
    pub card: Card,
    pub piles: Vec<Pile>,
    /// How many bytes of the line follow its name.
    pub bytes_after: usize,
}

/// A move that waits to be told which twin it means.
pub struct Question {
    card: Card,
    piles: Vec<Pile>,
    /// The move's words, on either side of the place for the answer.
    before: String,
    after: String,
}

impl Question {
    /// The move is the start of `line`, and `rest` follows it.
    pub fn new(Twins { card, piles, bytes_after }: Twins, line: Phrase, rest: Phrase) -> Self {
        let (before, after) = line.0.split_at(line.0.len() - bytes_after);
        let after = &after[..after.len() - rest.0.len()];
        Self { card, piles, before: before.trim_end().into(), after: after.trim_end().into() }
    }

    pub fn in_words(&self, position: &Position) -> String {
        let names = Vec::from_iter(self.piles.iter().map(|&it| position.kind().pile_name(it)));
        let (card, choice, first) = (self.card, either(&names), &names[0]);
        format!("Which {card}: the one in {choice}? Say its pile, as in: {first}.")
    }

    /// The whole move, if these words only name a pile.
    pub fn answered(&self, mut words: Phrase, position: &Position) -> Option<String> {
        words.takes("the one");
        words.attempt(|words| {
            words.attempt(|words| words.card().filter(|&card| card == self.card));
            words.takes_any(&["from", "in"]).then_some(())
        });
        // Any other number is a move in notation.
        let offered = |number| self.piles.iter().copied().find(|it| it.number() == number);
        let named = pile(&mut words, position).and_then(Result::ok);
        let named = named.or_else(|| offered(words.number()?)).filter(|_| words.is_empty())?;
        Some(format!("{} in {named} {}", self.before, self.after).trim_end().to_owned())
    }
}
