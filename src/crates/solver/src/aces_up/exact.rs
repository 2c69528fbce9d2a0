//! A depth-first search that remembers the positions it has left.

use cardroom_aces_up::{AcesUp, Move};
use cardroom_delight::Stack;
use rustc_hash::FxHashSet;

use super::{ACE, id};
use crate::{Budget, Verdict, budget::Meter};

/// Cards by their order: those on the table first, deepest first, and then the deck. Only a deal
/// puts one card on another, so the top of a stack is always its highest bit.
type Set = u64;

/// Finds a win, or proves that there is none, knowing the order of the deck.
pub fn solve(game: &AcesUp, budget: &Budget) -> Verdict<Move> {
    let (table, mut cards) = (game.as_ref(), Vec::new());
    let stacks = Stack::ALL.map(|stack| {
        let first = cards.len();
        cards.extend(table.stack(stack).iter().copied().map(id));
        (1 << cards.len()) - (1 << first)
    });
    let dealt = cards.len();
    cards.extend(table.deck().cards().map(id));
    let those = |holds: &dyn Fn(u8) -> bool| {
        (0..).zip(&cards).fold(0, |set, (place, &card)| set | Set::from(holds(card)) << place)
    };
    let mut search = Search {
        higher: cards
            .iter()
            .map(|&card| those(&|other| other / 16 == card / 16 && other > card))
            .collect(),
        aces: those(&|card| card % 16 == ACE),
        seen: FxHashSet::default(),
        moves: Vec::new(),
        meter: budget.meter(),
    };
    if (dealt..cards.len()).step_by(4).any(|first| search.is_sealed_from(first)) {
        return Verdict::Unwinnable;
    }
    match search.wins(stacks, dealt) {
        Some(true) => Verdict::Winnable(search.moves),
        Some(false) => Verdict::Unwinnable,
        None => Verdict::Unknown,
    }
}

struct Search<'a> {
    /// By card: the higher ones of its suit.
    higher: Vec<Set>,
    aces: Set,
    seen: FxHashSet<([Set; 4], usize)>,
    moves: Vec<Move>,
    meter: Meter<'a>,
}

fn top(stack: Set) -> Set {
    stack.checked_ilog2().map_or(0, |card| 1 << card)
}

impl Search<'_> {
    /// Leaves the winning moves in `moves`. There is no answer if the budget runs out.
    fn wins(&mut self, mut stacks: [Set; 4], dealt: usize) -> Option<bool> {
        // Sound: a discard must come before the next deal, and whatever the card could remove, so
        // can the one that removes it.
        while let Some(stack) = self.discard(&stacks) {
            stacks[stack] ^= top(stacks[stack]);
            self.moves.push(Move::Discard(Stack::ALL[stack]));
        }
        let is_dealt_out = dealt == self.higher.len();
        if is_dealt_out && stacks.iter().all(|stack| stack & !self.aces == 0) {
            return Some(true);
        }
        if !self.meter.step() {
            return None;
        }
        if !self.seen.insert((stacks, dealt)) {
            return Some(false);
        }

        let made = self.moves.len();
        let gaps = (0..4).filter(|&to| stacks[to] == 0);
        let shifts = gaps
            .flat_map(|to| (0..4).map(move |from| (from, to)))
            .filter(|&(from, _)| stacks[from] != 0);
        // Moving a lone card uncovers nothing, and only changes what is dealt on it.
        let is_lone = |&(from, _): &(usize, usize)| stacks[from].is_power_of_two();
        let tries = shifts
            .clone()
            .filter(|shift| !is_lone(shift))
            .map(Some)
            .chain((!is_dealt_out).then_some(None));
        for shift in tries.chain(shifts.filter(|shift| is_lone(shift) && !is_dealt_out).map(Some)) {
            let (mut next, mut dealt) = (stacks, dealt);
            if let Some((from, to)) = shift {
                next[to] = top(stacks[from]);
                next[from] ^= next[to];
            } else {
                (0..4).for_each(|stack| next[stack] |= 1 << (dealt + stack));
                dealt += 4;
            }
            self.moves.truncate(made);
            self.moves
                .push(shift.map_or(Move::Deal, |(from, to)| {
                    Move::Shift(Stack::ALL[from], Stack::ALL[to])
                }));
            if self.wins(next, dealt)? {
                return Some(true);
            }
        }
        Some(false)
    }

    /// Whether the deals from this card on lose whatever they land on, as no stack is ever dug down to that.
    fn is_sealed_from(&self, first: usize) -> bool {
        let mut stacks = [0; 4];
        for dealt in (first..self.higher.len()).step_by(4) {
            (0..4).for_each(|stack| stacks[stack] |= 1 << (dealt + stack));
            while let Some(stack) = self.discard(&stacks) {
                stacks[stack] ^= top(stacks[stack]);
            }
            if stacks.contains(&0) {
                return false;
            }
        }
        stacks.iter().any(|stack| stack & !self.aces != 0)
    }

    fn discard(&self, stacks: &[Set; 4]) -> Option<usize> {
        let showing = stacks.iter().fold(0, |set, &stack| set | top(stack));
        stacks.iter().position(|stack| {
            stack.checked_ilog2().is_some_and(|card| self.higher[card as usize] & showing != 0)
        })
    }
}
