//! What a lost position comes to, found by trying every line from it.

use std::cmp::Reverse;

use cardroom_cards::Card;
use cardroom_table::{Pile, Role};
use rustc_hash::FxHashSet;

use super::{Choice, choices};
use crate::play::{
    Position, Remark,
    wording::{count_in_words, joined},
};

/// How many positions a dead end may have to be shown, and how many moves deep it may be.
const POSITIONS_SHOWN: usize = 40;
const MOVES_SHOWN: usize = 6;
/// Up to so many, the moves are named.
const MOVES_NAMED: usize = 3;
/// How many are tried to prove that a card is stuck.
const MOST_POSITIONS: usize = 600;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeadEnd {
    /// In a sentence.
    pub why: Remark,
    /// The positions along the line that gets furthest.
    pub line: Vec<Position>,
}

impl DeadEnd {
    /// If every line is over soon enough to show.
    pub fn in_sight(lost: &Position) -> Option<Self> {
        Self::within(POSITIONS_SHOWN, lost)
    }

    /// The same, if no more than so many positions can be reached.
    pub fn within(positions: usize, lost: &Position) -> Option<Self> {
        let start = lost.clone().after_autoplay();
        let lines = every_line(&start, positions)?;
        let cards_left = |line: &[Choice]| line.last().map(|it| it.next.cards_left());
        let furthest = lines.into_iter().min_by_key(|it| (Reverse(it.len()), cards_left(it)))?;
        let line = Vec::from_iter(furthest.iter().map(|choice| choice.next.clone()));
        let befores = [&start].into_iter().chain(&line);
        let moves = befores.zip(&furthest).map(|(before, choice)| before.describe(choice.mv));
        let moves = joined(moves, ", then ");
        let why = match furthest.len() {
            0 if start == *lost => "no card can move".to_owned(),
            0 => "once the safe cards are home, no card can move".to_owned(),
            1..=MOVES_NAMED => format!("no line gets further than {moves}"),
            more @ ..=MOVES_SHOWN => {
                format!("no line gets further than {}", count_in_words(more, "move"))
            }
            _ => return None,
        };
        Some(Self { why: Remark::plain(format!("It is a dead end: {why}.")), line })
    }
}

/// In a lost position whose stock is in view, the lowest card that no line turns up or draws.
pub fn stuck_card(lost: &Position) -> Option<Remark> {
    let lines = every_line(lost, MOST_POSITIONS)?;
    let ends = || lines.iter().map(|line| line.last().map_or(lost, |choice| &choice.next));
    let mut cards = Vec::from_iter(Card::all());
    cards.sort_by_key(|card| card.rank());
    let (card, fate) = cards.into_iter().find_map(|card| {
        if ends().all(|end| is_face_down(card, end)) {
            Some((card, "be turned up"))
        } else {
            ends().all(|end| is_out_of_reach(card, end)).then_some((card, "be drawn"))
        }
    })?;
    Some(Remark::about(card, format!("After this, {card} can never {fate}.")))
}

/// The shortest line to each position that can be reached, unless there are too many.
fn every_line(start: &Position, most: usize) -> Option<Vec<Vec<Choice>>> {
    let mut seen = FxHashSet::from_iter([start.fingerprint()]);
    let mut lines = vec![Vec::<Choice>::new()];
    for explored in 0.. {
        let Some(line) = lines.get(explored).cloned() else { break };
        for choice in choices(line.last().map_or(start, |last| &last.next)) {
            if seen.insert(choice.next.fingerprint()) {
                lines.push([&line[..], &[choice]].concat());
            }
        }
        if lines.len() > most {
            return None;
        }
    }
    Some(lines)
}

fn is_face_down(card: Card, position: &Position) -> bool {
    let view = position.view();
    view.piles_of(Role::Cascade).any(|pile| view.shown_through(pile).contains(&card))
}

fn is_out_of_reach(card: Card, position: &Position) -> bool {
    let view = position.view();
    let is_undrawn = view.find(card).any(|spot| matches!(spot.pile, Pile::Stock | Pile::Waste));
    is_undrawn && view.drawable().iter().all(|&(it, _)| it != card)
}
