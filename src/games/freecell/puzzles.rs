//! The collection of endings, and how one is written in it.

use cardroom_cards::{Card, Suit};
use cardroom_freecell::{FreeCell, MoveRule, Pile, Setup, Table};

use crate::play::{Appeal, Collection, Patience, Theme};

pub const NOT_HOME_YET: Theme =
    Theme { name: "not home yet", idea: "a card that could go home has to wait on the table" };
pub const KEEP_A_SPACE: Theme =
    Theme { name: "keep a space", idea: "start with a move that fills no open or empty cascade" };
pub const BREAK_A_RUN: Theme =
    Theme { name: "break a run", idea: "a card has to leave one that it is built on" };
pub const WAIT_TO_BUILD: Theme =
    Theme { name: "wait to build", idea: "a loose card could be built, and must not be yet" };
pub const THE_RIGHT_TWIN: Theme =
    Theme { name: "the right twin", idea: "of two builds that look alike, only one wins" };
pub const CLEAR_A_CASCADE: Theme =
    Theme { name: "clear a cascade", idea: "a cascade has to be emptied, and then used" };
pub const WHERE_TO_DIG: Theme =
    Theme { name: "where to dig", idea: "it starts with a card to an open, and only one will do" };

pub const PUZZLES: Collection = Collection {
    lines: include_str!("../../../assets/puzzles/freecell.txt"),
    themes: &[
        &THE_RIGHT_TWIN,
        &KEEP_A_SPACE,
        &BREAK_A_RUN,
        &NOT_HOME_YET,
        &CLEAR_A_CASCADE,
        &WAIT_TO_BUILD,
        &WHERE_TO_DIG,
    ],
    task: "Send every card home. Most moves lose.",
};

/// The opens and then each cascade, parted by `/`. A free open is `-`. All other cards are home.
pub fn read(written: &str) -> Option<FreeCell> {
    let mut piles = written.split('/').map(str::split_whitespace);
    let opens = piles.next()?;
    let table = Table::STANDARD
        .resized(piles.clone().count(), opens.clone().count(), MoveRule::Runs)
        .ok()?;
    let mut placed = Vec::<(Pile, Card)>::new();
    for (open, word) in table.open_piles().zip(opens).filter(|&(_, word)| word != "-") {
        placed.push((open, word.parse().ok()?));
    }
    for (cascade, words) in table.cascade_piles().zip(piles) {
        for word in words {
            placed.push((cascade, word.parse().ok()?));
        }
    }
    with_the_rest_home(table, &placed)
}

pub fn with_the_rest_home(table: Table, placed: &[(Pile, Card)]) -> Option<FreeCell> {
    let mut setup = Setup::new(table);
    let is_home = |&card: &Card| placed.iter().all(|&(_, it)| it != card);
    let top_of = |suit| Card::all().filter(|card| card.suit() == suit).filter(is_home).max();
    for (foundation, top) in
        Pile::FOUNDATIONS.into_iter().zip(Suit::ALL.into_iter().flat_map(top_of))
    {
        setup.place(foundation, top);
    }
    for &(pile, card) in placed {
        setup.place(pile, card);
    }
    setup.finish().ok()
}

impl Appeal for FreeCell {
    fn appeal(&self) -> f32 {
        let mut appeal = -(self.cards_left() as f32);
        for pile in self.table().open_piles().chain(self.table().cascade_piles()) {
            let cards = self.pile(pile);
            appeal += match (pile, cards) {
                (Pile::Open(_), []) => 1.5,
                (_, []) => 2.5,
                _ => 0.0,
            };
            let is_wanted = |card: &Card| self.next_for_home(card.suit()) == Some(*card);
            let digging = cards.iter().rev().position(is_wanted).unwrap_or_default();
            let blocks = |at: &usize| cards[..*at].iter().any(|it| it.rank() < cards[*at].rank());
            let in_the_way = (1..cards.len()).filter(blocks).count();
            appeal -= 0.5 * (digging + in_the_way) as f32;
        }
        appeal
    }
}
