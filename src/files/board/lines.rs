//! What each line of a board holds.

use cardroom_table::Role;

use super::{
    Fresh,
    labels::{Label, foundation},
};
use crate::files::{self, Line, read_card};

/// What stands for a hidden card.
pub const UNKNOWN: &str = "??";
const OPEN_WORDS: [&str; 9] =
    ["freecells", "freecell", "fc", "cells", "cell", "reserves", "reserve", "opens", "open"];

/// A number is that of a pile's label, as it is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Holds {
    Stock,
    Waste,
    Foundations,
    Foundation(usize),
    Opens,
    Open(usize),
    /// A card for each open that this game's deal fills.
    DealtOpens,
    Cascade(Option<usize>),
    /// It says that the lines below are rows.
    Rows,
    /// It has no label, so it may be a cascade or a row.
    Cards,
}

/// What a line holds, and the part of it after any label.
pub fn classify<'a>(line: Line<'a>, fresh: Fresh) -> (Holds, Line<'a>) {
    let labelled =
        line.split_label().and_then(|(label, rest)| Some((read_label(label, fresh)?, rest)));
    labelled.unwrap_or((Holds::Cards, line))
}

fn read_label(label: &str, fresh: Fresh) -> Option<Holds> {
    let label = Label::read(label)?;
    let uses = |role| fresh.0.view().uses(role);
    match label.number {
        number if label.is_a_cascade() => Some(Holds::Cascade(number)),
        None if label.word == "rows" => Some(Holds::Rows),
        None if uses(Role::Stock) && label.is_any_of(&["talon", "stock"]) => Some(Holds::Stock),
        None if uses(Role::Waste) && label.word == "waste" => Some(Holds::Waste),
        // To FreeCell's solvers that is the foundations, and to most players the stock.
        None if uses(Role::Stock) && label.word == "deck" => None,
        None if label.is_the_foundations() => Some(Holds::Foundations),
        None if uses(Role::Open) && label.is_any_of(&OPEN_WORDS) => Some(Holds::Opens),
        Some(number @ 1..)
            if number <= fresh.0.view().count(Role::Foundation)
                && label.is_any_of(&["f", "foundation"]) =>
        {
            Some(Holds::Foundation(number))
        }
        // "FreeCell 617:" is a title.
        Some(number @ 1..) if uses(Role::Open) && label.is_any_of(&["o", "open", "cell"]) => {
            Some(Holds::Open(number))
        }
        _ => None,
    }
}

/// What stands before a colon and cards, on a line whose label was not understood.
pub fn unknown_label(line: Line<'_>) -> Option<&str> {
    let (label, rest) = line.split_label()?;
    let mut cards = rest.words().filter(|word| !is_vacancy(word)).peekable();
    (cards.peek().is_some() && cards.all(|word| read_card(word).is_ok())).then_some(label)
}

pub fn is_title(line: Line, fresh: Fresh) -> bool {
    let is_started_foundation = |word| matches!(foundation(word), Some(Some(_)));
    match classify(line, fresh) {
        (Holds::Cards, _) => {
            files::is_title(line)
                && !line.words().any(is_started_foundation)
                && !line.content.starts_with('<')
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

/// What stands between angle brackets, as a face-down card does.
pub fn between_brackets(word: &str) -> Option<&str> {
    word.strip_prefix('<')?.strip_suffix('>')
}

pub fn is_bracketed(word: &str) -> bool {
    between_brackets(word).is_some()
}
