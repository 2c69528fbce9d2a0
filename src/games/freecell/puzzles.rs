//! The collection of endings, and how one is written in it.

use cardroom_cards::{Card, Suit};
use cardroom_table::{Pile, Role, Setup};

use super::{
    FREECELL,
    options::{CASCADES, OPENS},
};
use crate::play::{Collection, Goal, Options, Position, Theme};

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
pub const SPEND_THE_LAST_OPEN: Theme =
    Theme { name: "spend the last open", idea: "it has to be filled, by a dig that pays it back" };

pub const PUZZLES: Collection = Collection {
    lines: include_str!("../../../assets/puzzles/freecell.txt"),
    dailies: 797,
    themes: &[
        &THE_RIGHT_TWIN,
        &KEEP_A_SPACE,
        &BREAK_A_RUN,
        &NOT_HOME_YET,
        &CLEAR_A_CASCADE,
        &WAIT_TO_BUILD,
        &WHERE_TO_DIG,
        &SPEND_THE_LAST_OPEN,
    ],
    goal: Goal::Safety,
    task: "Send every card home. Most moves lose.",
    position: read,
    appeal,
};

/// The opens and then each cascade, parted by `/`. A free open is `-`. All other cards are home.
fn read(written: &str) -> Option<Position> {
    let mut piles = written.split('/').map(str::split_whitespace);
    let opens = piles.next()?;
    let table = FREECELL.standard().with(CASCADES, piles.clone().count().try_into().ok()?).ok()?;
    let table = table.with(OPENS, opens.clone().count().try_into().ok()?).ok()?;
    let mut placed = Vec::<(Pile, Card)>::new();
    for (open, word) in (0..).map(Pile::Open).zip(opens).filter(|&(_, word)| word != "-") {
        placed.push((open, word.parse().ok()?));
    }
    for (cascade, words) in (0..).map(Pile::Cascade).zip(piles) {
        for word in words {
            placed.push((cascade, word.parse().ok()?));
        }
    }
    with_the_rest_home(table, &placed)
}

pub fn with_the_rest_home(table: Options, placed: &[(Pile, Card)]) -> Option<Position> {
    let mut setup = Setup::default();
    let is_home = |&card: &Card| placed.iter().all(|&(_, it)| it != card);
    let top_of = |suit| Card::all().filter(|card| card.suit() == suit).filter(is_home).max();
    for (foundation, top) in (0..).map(Pile::Foundation).zip(Suit::ALL.into_iter().flat_map(top_of))
    {
        setup.place(foundation, top);
    }
    for &(pile, card) in placed {
        setup.place(pile, card);
    }
    Position::set_up(table, setup).ok()
}

pub fn appeal(game: &Position) -> f32 {
    let view = game.view();
    let mut appeal = -(view.cards_left() as f32);
    for pile in view.piles_of(Role::Open).chain(view.piles_of(Role::Cascade)) {
        let cards = view.shown(pile);
        appeal += match (pile, cards) {
            (Pile::Open(_), []) => 1.5,
            (_, []) => 2.5,
            _ => 0.0,
        };
        let digging = cards.iter().rev().position(|&card| view.is_next_home(card));
        let blocks = |at: &usize| cards[..*at].iter().any(|it| it.rank() < cards[*at].rank());
        let in_the_way = (1..cards.len()).filter(blocks).count();
        appeal -= 0.5 * (digging.unwrap_or_default() + in_the_way) as f32;
    }
    appeal
}
