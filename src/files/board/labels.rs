//! The labels of a board's lines, and its foundations.

use cardroom_cards::{Card, Quoted, Rank, Suit};

use crate::files::{FileError, Line, Seen};

/// What stands before a line's colon.
pub struct Label {
    /// In lower case, without its spaces or hyphens.
    pub word: String,
    pub number: Option<usize>,
}

impl Label {
    pub fn read(label: &str) -> Option<Self> {
        let word = label.trim_end_matches(|character: char| character.is_ascii_digit());
        let number = match &label[word.len()..] {
            "" => None,
            digits => Some(usize::from(digits.parse::<u16>().ok()?)),
        };
        Some(Self { word: word.to_ascii_lowercase().replace([' ', '-'], ""), number })
    }

    pub fn is_any_of(&self, words: &[&str]) -> bool {
        words.contains(&&*self.word)
    }

    pub fn is_a_cascade(&self) -> bool {
        self.is_any_of(&["", "c", "col", "column", "cascade", "pile", "stack"])
    }

    pub fn is_the_foundations(&self) -> bool {
        let words = ["foundations", "foundation", "founds", "found", "decks", "deck"];
        self.number.is_none() && self.is_any_of(&words)
    }
}

/// Reads `H-5` as the five of hearts, and `H-0` as no card.
pub fn foundation(word: &str) -> Option<Option<Card>> {
    let (suit, rank) = word.split_once('-')?;
    let suit = Suit::from_char(suit.parse().ok()?)?;
    match rank {
        "0" => Some(None),
        _ => Rank::from_symbol(rank).map(|rank| Some(Card::new(rank, suit))),
    }
}

impl Seen {
    /// The top card of each foundation that the rest of a `Foundations:` line starts.
    pub fn read_foundations(&mut self, line: Line) -> Result<Vec<Card>, FileError> {
        let mut tops = Vec::new();
        for word in line.words() {
            let Some(top) = foundation(word) else {
                let word = Quoted(word);
                let cause = format_args!("{word} is not a foundation: write it as in H-5 or C-0");
                return Err(line.error(cause));
            };
            for card in top.into_iter().flat_map(Card::up_from_the_ace) {
                self.add(card, line)?;
            }
            tops.extend(top);
        }
        Ok(tops)
    }
}
