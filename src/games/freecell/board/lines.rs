//! What each line of a board holds.

use cardroom_freecell::Family;

use crate::files::{self, Label, Line, foundation, read_card};

const OPEN_WORDS: [&str; 9] =
    ["freecells", "freecell", "fc", "cells", "cell", "reserves", "reserve", "opens", "open"];

/// A number is that of a pile's label, as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    Foundations,
    Foundation(usize),
    Opens,
    Open(usize),
    /// A card for each open that this game's deal fills.
    DealtOpens(Family),
    Cascade(Option<usize>),
    /// It says that the lines below are rows.
    Rows,
    /// It has no label, so it may be a cascade or a row.
    Cards,
}

/// What a line holds, and the part of it after any label.
pub fn classify(line: Line) -> (Holds, Line) {
    let labelled = line.split_label().and_then(|(label, rest)| Some((read_label(label)?, rest)));
    labelled.unwrap_or((Holds::Cards, line))
}

fn read_label(label: &str) -> Option<Holds> {
    let label = Label::read(label)?;
    match label.number {
        number if label.is_a_cascade() => Some(Holds::Cascade(number)),
        None if label.word == "rows" => Some(Holds::Rows),
        None if label.is_the_foundations() => Some(Holds::Foundations),
        None if label.is_any_of(&OPEN_WORDS) => Some(Holds::Opens),
        Some(number @ 1..=4) if label.is_any_of(&["f", "foundation"]) => {
            Some(Holds::Foundation(number))
        }
        // "FreeCell 617:" is a title.
        Some(number @ 1..) if label.is_any_of(&["o", "open", "cell"]) => Some(Holds::Open(number)),
        _ => None,
    }
}

/// What stands before a colon and cards, on a line whose label was not understood.
pub fn unknown_label(line: Line<'_>) -> Option<&str> {
    let (label, rest) = line.split_label()?;
    let mut cards = rest.words().filter(|word| !is_vacancy(word)).peekable();
    (cards.peek().is_some() && cards.all(|word| read_card(word).is_ok())).then_some(label)
}

pub fn is_title(line: Line) -> bool {
    let is_started_foundation = |word| matches!(foundation(word), Some(Some(_)));
    match classify(line) {
        (Holds::Cards, _) => {
            files::is_title(line)
                && !line.words().any(is_started_foundation)
                && unknown_label(line).is_none()
        }
        // A title may start with a label, as in "FreeCell: game 617".
        (Holds::Opens | Holds::Cascade(None), rest) if !line.content.starts_with(':') => {
            let is_prose =
                |word: &str| word.chars().filter(|character| character.is_alphabetic()).count() > 2;
            rest.words().any(is_prose) && files::is_title(rest)
        }
        _ => false,
    }
}

pub fn is_vacancy(word: &str) -> bool {
    matches!(word, "-" | "*")
}
