//! The help that is kept apart from any one save: a deal's, and the cards that a game has shown.

use std::{fmt, hash::Hasher};

use cardroom_table::{CardId, CardSet};
use fnv::FnvHasher;

use super::{
    Line, Text, options,
    small::{Salvaged, read_field},
    version::{Heading, TooNew},
    write_deck, write_start,
};
use crate::play::{HelpUsed, Kind, Origin, Session, wording::joined};

const COACHED: Heading = Heading { format: "coached", version: 1 };
const SEEN: Heading = Heading { format: "seen", version: 1 };

/// Names some cards on a table, whether they came by number, as a deck or as a board. It displays
/// as the name of their file, so it must be the same in every release.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DealId {
    pub kind: Kind,
    hash: u64,
}

impl DealId {
    pub fn of(game: &Session) -> Self {
        let start = game.history().start();
        let board = write_start(start);
        let cards = match game.origin() {
            Origin::Deal(number, _) if board.is_empty() => {
                write_deck(&(game.kind().deck)(start.options(), *number))
            }
            Origin::Deck(deck) if board.is_empty() => write_deck(deck),
            _ => board,
        };
        let lines = options::write_line(start.options()).into_iter().chain(cards);
        let mut hasher = FnvHasher::default();
        hasher.write(joined(lines, "\n").as_bytes());
        Self { kind: game.kind(), hash: hasher.finish() }
    }
}

impl fmt::Display for DealId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x}", self.hash)
    }
}

/// The help that has been given with one deal, in any game.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct DealHelp(pub HelpUsed);

impl DealHelp {
    pub fn read(text: &Text) -> Result<Salvaged<Self>, TooNew> {
        read_field(text, COACHED, "help", |line| line.content.parse().ok().map(Self))
    }
}

impl fmt::Display for DealHelp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}help: {}", COACHED.line(), self.0)
    }
}

/// The hidden cards that have turned up in any copy of one game, by their numbers.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct SeenCards(pub CardSet);

impl SeenCards {
    pub fn read(text: &Text) -> Result<Salvaged<Self>, TooNew> {
        let cards = |line: Line| {
            line.words().map(|word| word.parse::<CardId>().ok()).collect::<Option<_>>()
        };
        read_field(text, SEEN, "cards", |line| cards(line).map(Self))
    }
}

impl fmt::Display for SeenCards {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}cards: {}", SEEN.line(), joined(self.0.ids(), " "))
    }
}

/// Reads the file in which release 1.2.0 kept the help of one game's copies. Their records have
/// their own too, so a line that makes no sense is passed over.
pub fn read_help_of_copies(text: &Text) -> HelpUsed {
    let all = text.lines().filter_map(Line::split_label).find(|&(label, _)| label == "all");
    all.and_then(|(_, line)| line.content.parse().ok()).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use cardroom_cards::Deck;

    use super::*;
    use crate::{
        games::{DELIGHT, FREECELL, KLONDIKE, PYRAMID, SPIDER},
        play::Start,
        testing,
    };

    fn id(start: Start) -> String {
        DealId::of(&Session::new(start)).to_string()
    }

    fn first(kind: Kind) -> String {
        id(testing::start(kind, 1))
    }

    #[test]
    fn a_deals_id_never_changes() {
        for (table, expected) in [
            (FREECELL.standard(), "848f62102677028d"),
            (DELIGHT.standard(), "badca2c291122671"),
            (PYRAMID.standard(), "badca2c291122671"),
            (KLONDIKE.standard(), "c63256c49641455a"),
            (testing::table(KLONDIKE, "draw-1-passes-2"), "c95992c990477f23"),
            (testing::table(KLONDIKE, "draw-3-vegas"), "6f01f629bbce5d06"),
            (SPIDER.standard(), "caa3a6c942c4fe98"),
            (testing::table(SPIDER, "suits-4"), "8931e3e811b2844f"),
        ] {
            assert_eq!(id(Start::numbered(table, 1.try_into().unwrap())), expected, "{table:?}");
        }
    }

    #[test]
    fn a_deals_id_goes_by_its_cards_and_its_table_alone() {
        let deck = Deck::numbered(1.try_into().unwrap());
        assert_eq!(id(Start::from_deck(DELIGHT.standard(), deck).unwrap()), first(DELIGHT));
        let [draw_one, draw_three] = [1, 3].map(|it| testing::klondike::deal(it, 1));
        assert_eq!(id(Start::from_board(draw_one.position)), first(KLONDIKE));
        assert_ne!(id(draw_three), first(KLONDIKE));
    }

    #[test]
    fn version_1_of_the_help_of_copies_opens_whole() {
        let sample = include_str!("../../tests/formats/help-1.txt");
        let all = format!("all: {}\n", read_help_of_copies(&Text::new("help", sample)));
        assert!(sample.contains(&all), "{all}");
    }
}
