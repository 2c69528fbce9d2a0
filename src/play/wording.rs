//! Small pieces of English that every front end needs.

use std::{fmt::Display, time::Duration};

use cardroom_cards::{Card, Suit};
pub use cardroom_cards::{either, list};

pub const NUMBERS: [&str; 11] =
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

/// `1 move`, `2 moves`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `one move`, `three moves`, `12 moves`. Beside the names of cards, digits are hard to read.
pub fn count_in_words(number: usize, noun: &str) -> String {
    match NUMBERS.get(number) {
        Some(word) => format!("{word} {noun}{}", if number == 1 { "" } else { "s" }),
        None => count(number, noun),
    }
}

/// A share to the nearest percent. Only none is 0, and only all is 100.
pub fn percent(part: usize, whole: usize) -> usize {
    match part {
        0 => 0,
        _ if part >= whole => 100,
        _ => ((200 * part + whole) / (2 * whole)).clamp(1, 99),
    }
}

/// A few cards by name, and the rest by their number: `A♣, 2♣ and three more cards`.
pub fn list_or_count(cards: &[Card]) -> String {
    match cards {
        [first, second, rest @ ..] if rest.len() > 2 => {
            format!("{first}, {second} and {}", count_in_words(rest.len(), "more card"))
        }
        few => list(few),
    }
}

/// Cards that move together, by the deepest: `9♥`, or `9♥ and 2 more`.
pub fn run_of(cards: &[Card]) -> String {
    match cards {
        [first, rest @ ..] if !rest.is_empty() => format!("{first} and {} more", rest.len()),
        _ => list(cards),
    }
}

pub fn joined(items: impl IntoIterator<Item: Display>, between: &str) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(between)
}

/// `0:07`, `12:34`, `1:02:03`.
pub fn clock(time: Duration) -> String {
    let (minutes, seconds) = (time.as_secs() / 60, time.as_secs() % 60);
    match minutes / 60 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{:02}:{seconds:02}", minutes % 60),
    }
}

/// Splits text into stretches of prose, each with the card that is named after it, if one is.
pub fn around_cards(text: &str) -> impl Iterator<Item = (&str, Option<Card>)> {
    text.split_inclusive(Suit::ALL.map(Suit::symbol)).map(|piece| {
        let (prose, word) = piece.split_at(piece.rfind([' ', '(', '\n']).map_or(0, |gap| gap + 1));
        match word.parse() {
            Ok(card) if !word.is_ascii() => (prose, Some(card)),
            _ => (piece, None),
        }
    })
}

/// The text with a capital at its start.
pub fn capitalized(text: &str) -> String {
    let mut chars = text.chars();
    chars.next().into_iter().flat_map(char::to_uppercase).chain(chars).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_is_rounded_but_never_to_all_or_none() {
        let shares = [(2, 3), (1, 3), (1, 8), (0, 3), (3, 3), (1, 999), (998, 999)];
        assert_eq!(shares.map(|(part, whole)| percent(part, whole)), [67, 33, 13, 0, 100, 1, 99]);
    }

    #[test]
    fn the_clock_shows_hours_only_when_there_are_some() {
        let times = [7, 754, 3723].map(Duration::from_secs);
        assert_eq!(times.map(clock), ["0:07", "12:34", "1:02:03"]);
    }
}
