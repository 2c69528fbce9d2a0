//! Cards in files, and the titles above them.

use std::fmt::Display;

use cardroom_cards::{Card, DealNumber, Deck, ParseCardError, Rank, Suit};

use super::{FileError, Line, Text};
use crate::play::{Kind, Options, wording::list};

/// Only a file may put the suit first: typed, `c3` is a pile and `s3` a move.
pub fn read_card(word: &str) -> Result<Card, ParseCardError> {
    let mut chars = word.chars();
    match (chars.next().and_then(Suit::from_char), Rank::from_symbol(chars.as_str())) {
        (Some(suit), Some(rank)) => Ok(Card::new(rank, suit)),
        _ => word.parse(),
    }
}

/// A title starts with no card, is mostly not cards, and is more than slips of the pen.
pub fn is_title(line: Line) -> bool {
    let is_card = |word: &str| read_card(word).is_ok();
    let is_a_slip = |word: &str| {
        let short = word.replace("10", "T");
        let belongs = |character: char| {
            Suit::from_char(character).is_some()
                || Rank::from_symbol(&character.to_string()).is_some()
        };
        (2..=3).contains(&short.chars().count())
            && short.chars().filter(|&character| !belongs(character)).count() < 2
            && word.parse::<u64>().is_err()
    };
    !line.words().take(1).any(is_card)
        && line.words().filter(|word| is_card(word)).count() * 2 < line.words().count()
        && !line.words().all(is_a_slip)
}

/// The cards read so far, each with its line, so that a repeat can name both places.
pub struct Seen {
    cards: Vec<(Card, usize)>,
    deck: Deck,
    /// How often the game has a card.
    copies: usize,
    kind: Kind,
}

impl Seen {
    pub fn for_game(options: Options) -> Self {
        let deck = (options.kind().deck)(options, DealNumber::MIN);
        let copies = deck.cards().map(|card| deck.cards().filter(|&it| it == card).count()).max();
        Self { cards: Vec::new(), deck, copies: copies.unwrap_or_default(), kind: options.kind() }
    }

    /// Where a game's options choose its cards, those are the likely cause of a wrong one.
    fn for_this_table(&self) -> String {
        format!(
            "this table's {}",
            list(self.kind.options.iter().map(|it| format!("--{}", it.name)))
        )
    }

    pub fn read(&mut self, word: &str, line: Line) -> Result<Card, FileError> {
        let card = read_card(word).map_err(|error| line.error(error))?;
        self.add(card, line).map(|()| card)
    }

    pub fn read_line(&mut self, line: Line) -> Result<Vec<Card>, FileError> {
        line.words().map(|word| self.read(word, line)).collect()
    }

    /// A fault on the line that a card was read from.
    pub fn error_at(&self, card: Card, text: &Text, cause: impl Display) -> FileError {
        let number = self.cards.iter().find(|&&(seen, _)| seen == card).map(|&(_, number)| number);
        match text.lines().find(|line| Some(line.number) == number) {
            Some(line) => line.error(cause),
            None => text.error(cause),
        }
    }

    pub fn add(&mut self, card: Card, line: Line) -> Result<(), FileError> {
        if !self.deck.cards().any(|it| it == card) {
            return Err(
                line.error(format_args!("{card} is not used with {}", self.for_this_table()))
            );
        }
        let earlier = Vec::from_iter(self.cards.iter().filter(|&&(seen, _)| seen == card));
        if let Some((_, first)) = earlier.first().filter(|_| earlier.len() >= self.copies) {
            let fault = match self.copies {
                1 => "is repeated".to_owned(),
                _ => format!("is there too often for {}", self.for_this_table()),
            };
            return Err(line.error(format_args!("{card} {fault}: it is first on line {first}")));
        }
        self.cards.push((card, line.number));
        Ok(())
    }
}
