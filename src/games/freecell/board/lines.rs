//! What each line of a board holds.

use cardroom_cards::{Card, Rank, Suit};

use crate::files::{self, Line};

const FOUNDATION_WORDS: [&str; 6] =
    ["foundations", "foundation", "founds", "found", "decks", "deck"];
const OPEN_WORDS: [&str; 3] = ["freecells", "freecell", "fc"];
const CASCADE_WORDS: [&str; 7] = ["", "c", "col", "column", "cascade", "pile", "stack"];

/// A number is that of a pile's label, as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    Foundations,
    Foundation(usize),
    Opens,
    Open(usize),
    Cascade(Option<usize>),
    /// It says that the lines below are rows.
    Rows,
    /// It has no label, so it may be a cascade or a row.
    Cards,
}

/// What a line holds, and the part of it after any label.
pub fn classify(line: Line) -> (Holds, Line) {
    let labelled = line.split_label().and_then(|(label, rest)| {
        let label = label.to_ascii_lowercase();
        let (word, number) =
            label.split_at(label.trim_end_matches(|it: char| it.is_ascii_digit()).len());
        let holds = match (word.trim_end(), number.parse::<u16>().ok().map(usize::from)) {
            _ if label.is_empty() => Holds::Cascade(None),
            ("rows", None) => Holds::Rows,
            (word, None) if FOUNDATION_WORDS.contains(&word) => Holds::Foundations,
            (word, None) if OPEN_WORDS.contains(&word) => Holds::Opens,
            ("f", Some(number @ 1..=4)) => Holds::Foundation(number),
            ("o", Some(number @ 1..)) => Holds::Open(number),
            (word, number @ Some(_)) if CASCADE_WORDS.contains(&word) => Holds::Cascade(number),
            _ => return None,
        };
        Some((holds, rest))
    });
    labelled.unwrap_or((Holds::Cards, line))
}

pub fn is_title(line: Line) -> bool {
    match classify(line) {
        (Holds::Cards, _) => {
            files::is_title(line)
                && !line.words().any(|word| matches!(foundation(word), Some(Some(_))))
        }
        // The game's name is also a label, as in "FreeCell: game 617".
        (Holds::Opens, rest) => {
            line.content.to_ascii_lowercase().starts_with("freecell:")
                && files::is_prose(&rest)
                && files::is_title(rest)
        }
        _ => false,
    }
}

pub fn is_vacancy(word: &str) -> bool {
    matches!(word, "-" | "*")
}

/// Reads `H-5` as the five of hearts, and `H-0` as no card.
pub fn foundation(word: &str) -> Option<Option<Card>> {
    let (suit, rank) = word.split_once('-')?;
    let suit = Suit::from_char(suit.parse().ok()?)?;
    match rank {
        "0" => Some(None),
        _ => Rank::from_sign(rank).map(|rank| Some(Card::new(rank, suit))),
    }
}
