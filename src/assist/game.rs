use cardroom_cards::Card;

use super::{Phrase, Unclear};
use crate::{
    active::Playable,
    play::{
        Refusal,
        wording::{count, joined, list},
    },
};

/// A move, unless it is refused before it can even be put to the rules, or is not understood.
pub type Heard<M> = Result<Result<M, Refusal>, Unclear>;

/// How the table came to be different.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Move,
    Undo,
}

impl Change {
    /// Whether to say what a pile now shows. The words for a move have said where its cards went,
    /// but those for an undo have not.
    pub fn is_news(self, before: &[Card], now: &[Card]) -> bool {
        match self {
            Self::Move => now.len() < before.len(),
            Self::Undo => now != before,
        }
    }
}

/// How a game is typed and told in the line modes.
pub trait LineGame: Playable {
    /// All that `find` says of a hidden card, to follow "is".
    const HIDING_PLACE: &str = "face down";

    /// The prompt for the rest of a move that a line has left unfinished.
    const REST_OF_A_MOVE: &str = "To";

    /// Takes the name of a regular table, as `new` may have one after it.
    fn table_named(_words: &mut Phrase) -> Option<Self::Table> {
        None
    }

    /// What `help` says about the rules and about typing a move.
    fn help(&self) -> String;

    /// Reads the move that these words start with, or stops at the first that does not fit.
    /// A line is checked before its moves are made, so what fits must not depend on the cards.
    fn read_words(&self, words: &mut Phrase) -> Heard<Self::Move>;

    /// Whether a word is a move in notation, in a game where `read_words` takes none.
    fn is_notation(_word: &str) -> bool {
        false
    }

    /// Whether such a word, with no destination after it, is meant so and starts no longer move.
    fn is_a_move_alone(&self, _word: &str) -> bool {
        false
    }

    /// After `then`, takes any words for cards that have gone home by themselves.
    fn read_autoplay(&self, _words: &mut Phrase) -> Result<(), Refusal> {
        Ok(())
    }

    /// The shortest way to type a legal move.
    fn typed(&self, mv: Self::Move) -> String;

    /// The legal moves that are worth listing one by one, and a sentence for any others.
    fn distinct_moves(&self) -> (Vec<Self::Move>, Option<&'static str>) {
        (self.legal_moves(), None)
    }

    /// The table as the protocol sends it.
    fn state(&self) -> String;

    /// The top cards, which is as much of the table as is worth hearing unasked.
    fn spoken_state(&self) -> String;

    /// Every card on the table.
    fn every_card(&self, is_spoken: bool) -> String;

    /// Sentences on what has come into view since an earlier position.
    fn news_since(&self, before: &Self, change: Change) -> Vec<String>;

    /// The line that says the game is won or lost, once it is.
    fn last_line(&self) -> Option<String>;

    /// The cards of the pile or piles that these words start by naming, in a sentence.
    fn look(&self, words: &mut Phrase) -> Option<String>;

    /// Where a card is that is not hidden, to follow "is".
    fn whereabouts(&self, card: Card) -> String;
}

/// A pile's cards in a sentence, from the top card down, since that is the one that matters.
pub fn recite(name: &str, cards: &[Card]) -> String {
    match cards {
        [] => format!("{name} is empty."),
        _ => format!("{name}: {}.", joined(cards.iter().rev(), ", ")),
    }
}

/// What a pile now shows, in a sentence.
pub fn now_showing(name: &str, top: Option<Card>) -> String {
    top.map_or_else(|| format!("{name} is empty."), |card| format!("{name} shows {card}."))
}

/// A card's place in a pile that holds it, to follow "is".
pub fn place_in(name: &str, cards: &[Card], card: Card) -> Option<String> {
    Some(match cards.iter().rev().position(|&it| it == card)? {
        0 => format!("on top of {name}"),
        covers => format!("in {name}, under {}", count(covers, "card")),
    })
}

/// The tops of the foundations, in a sentence.
pub fn spoken_home(tops: impl Iterator<Item = Card>) -> String {
    let tops = list(tops);
    format!("Home: {}.", if tops.is_empty() { "nothing" } else { &tops })
}

/// The tops of some piles that may be empty, in a sentence.
pub fn spoken_tops(tops: impl IntoIterator<Item = Option<Card>>) -> String {
    let names = tops.into_iter().map(|top| top.map_or("empty".into(), |top| top.to_string()));
    format!("Tops: {}.", list(names))
}

/// A destination that is named by a card stands for that card, not for the pile it is buried in.
pub fn check_uncovered(card: Card, top_of_its_pile: Option<Card>) -> Result<(), Refusal> {
    match top_of_its_pile {
        Some(top) if top != card => {
            Err(Refusal(format!("Nothing can go on {card}: it is under {top}.")))
        }
        _ => Ok(()),
    }
}

/// Takes `A♣ home`, `A♣, 2♣ and A♠ home`, `A♣, 2♣ and three more cards home` or `5 cards home`, as
/// those are told after a move.
pub fn read_cards_home(words: &mut Phrase, is_home: impl Fn(Card) -> bool) -> Result<(), Refusal> {
    let cards = words.attempt(|words| {
        let mut cards = Vec::from_iter(std::iter::from_fn(|| words.card()));
        let is_told = match cards[..] {
            [] => words.number().is_some() && words.takes("cards"),
            [_, ..] if words.takes("and") => match words.card() {
                Some(last) => {
                    cards.push(last);
                    true
                }
                None => words.word().is_some() && words.takes("more cards"),
            },
            // One card that is not home yet is the next move.
            [card] => is_home(card),
            _ => false,
        };
        (is_told && words.takes("home")).then_some(cards)
    });
    match cards.into_iter().flatten().find(|&card| !is_home(card)) {
        Some(card) => Err(Refusal(format!("{card} has not gone home: send one card at a time."))),
        None => Ok(()),
    }
}
