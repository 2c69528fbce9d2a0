//! A depth-first search that remembers the positions it has left.

use cardroom_aces_up::AcesUp;
use cardroom_delight::{STACKS, stacks::undealt};
use cardroom_table::{Game, Move};
use rustc_hash::FxHashSet;

use super::{ACE, id};
use crate::{Budget, Verdict, bits::bits, budget::Meter};

/// Cards by their order: those on the table first, deepest first, and then the deck. Only a deal
/// puts one card on another, so the top of a stack is always its highest bit.
type Set = u64;

/// A table of more positions than this makes sure of the memory before it grows.
const LARGE: usize = 50_000;

/// Finds a win, or proves that there is none, knowing the order of the deck.
pub fn solve(game: &AcesUp, budget: &Budget) -> Verdict {
    let table = game.table();
    let mut cards = Vec::new();
    let stacks = STACKS.map(|stack| {
        let first = cards.len();
        cards.extend(table.cards(stack).iter().copied().map(id));
        (1 << cards.len()) - (1 << first)
    });
    let dealt = cards.len();
    cards.extend(undealt(table).map(id));
    let those = |holds: &dyn Fn(u8) -> bool| {
        (0..).zip(&cards).fold(0, |set, (place, &card)| set | Set::from(holds(card)) << place)
    };
    let mut search = Search {
        cards: cards.len(),
        lower: std::array::from_fn(|zeros| {
            cards
                .get(63_usize.wrapping_sub(zeros))
                .map_or(0, |&card| those(&|other| other / 16 == card / 16 && other < card))
        }),
        aces: those(&|card| card % 16 == ACE),
        seen: FxHashSet::default(),
        choices: Vec::new(),
        meter: budget.meter(),
    };
    if (dealt..cards.len()).step_by(4).any(|first| search.is_sealed_from(first)) {
        return Verdict::Unwinnable;
    }
    match search.wins(Position { stacks, dealt }) {
        Some(true) => Verdict::Winnable(search.unpack(Position { stacks, dealt })),
        Some(false) => Verdict::Unwinnable,
        None => Verdict::Unknown,
    }
}

#[derive(Clone, Copy)]
struct Position {
    stacks: [Set; 4],
    dealt: usize,
}

/// A move that the search chooses, packed small.
#[derive(Clone, Copy)]
enum Choice {
    Shift(u8, u8),
    Deal,
}

impl From<Choice> for Move {
    fn from(choice: Choice) -> Self {
        match choice {
            Choice::Shift(from, to) => {
                Self::single(STACKS[usize::from(from)], STACKS[usize::from(to)])
            }
            Choice::Deal => Self::Deal,
        }
    }
}

impl Position {
    fn after(mut self, choice: Choice) -> Self {
        if let Choice::Shift(from, to) = choice {
            let (from, to) = (usize::from(from), usize::from(to));
            self.stacks[to] = top(self.stacks[from]);
            self.stacks[from] ^= self.stacks[to];
        } else {
            for stack in 0..4 {
                self.stacks[stack] |= 1 << (self.dealt + stack);
            }
            self.dealt += 4;
        }
        self
    }

    fn cards(self) -> Set {
        self.stacks.iter().fold(0, |set, stack| set | stack)
    }

    /// A card that has moved is at the bottom of its stack, so the bottoms say where every card is.
    fn key(self) -> (Set, u32) {
        let bottoms = self.stacks.map(|stack| stack.trailing_zeros() as u8);
        (self.cards() | (self.dealt as Set) << 56, u32::from_le_bytes(bottoms))
    }

    /// The stacks of which something holds.
    fn those(self, holds: impl Fn(Set) -> bool) -> u64 {
        (0..4).fold(0, |set, stack| set | u64::from(holds(self.stacks[stack])) << stack)
    }
}

struct Search<'a> {
    cards: usize,
    /// By a stack's leading zeros: the cards that its top can remove.
    lower: [Set; 65],
    aces: Set,
    seen: FxHashSet<(Set, u32)>,
    /// The shifts and deals of a win, last first, as they are found on the way back from it.
    choices: Vec<Choice>,
    meter: Meter<'a>,
}

const fn top(stack: Set) -> Set {
    stack & 1 << (stack | 1).ilog2()
}

impl Search<'_> {
    /// There is no answer if the budget runs out.
    fn wins(&mut self, position: Position) -> Option<bool> {
        let position = self.after_discards(position);
        let is_dealt_out = position.dealt == self.cards;
        let gaps = position.those(|stack| stack == 0);
        if is_dealt_out && position.cards() & !self.aces == 0 {
            return Some(true);
        } else if !self.meter.step() {
            return None;
        } else if gaps == 0 {
            // There is no choice, and so nothing worth remembering.
            return Some(!is_dealt_out && self.wins_after(Choice::Deal, position)?);
        } else if self.seen.len() == self.seen.capacity()
            && self.seen.len() > LARGE
            && !self.meter.may_grow(40 * self.seen.len())
        {
            return None;
        } else if !self.seen.insert(position.key()) {
            return Some(false);
        }
        // Moving a lone card uncovers nothing, and only changes what is dealt on it.
        let lone = position.those(Set::is_power_of_two);
        Some(
            self.wins_by_a_shift(0xf & !(gaps | lone), gaps, position)?
                || !is_dealt_out
                    && (self.wins_after(Choice::Deal, position)?
                        || self.wins_by_a_shift(lone, gaps, position)?),
        )
    }

    fn wins_by_a_shift(&mut self, sources: u64, gaps: u64, position: Position) -> Option<bool> {
        for from in bits(sources) {
            for to in bits(gaps) {
                if self.wins_after(Choice::Shift(from, to), position)? {
                    return Some(true);
                }
            }
        }
        Some(false)
    }

    #[inline(always)]
    fn wins_after(&mut self, choice: Choice, position: Position) -> Option<bool> {
        let wins = self.wins(position.after(choice))?;
        if wins {
            self.choices.push(choice);
        }
        Some(wins)
    }

    /// The top cards that can be discarded.
    #[inline(always)]
    fn discards(&self, position: Position) -> Set {
        let (tops, beaten) = position.stacks.iter().fold((0, 0), |(tops, beaten), &stack| {
            (tops | top(stack), beaten | self.lower[stack.leading_zeros() as usize])
        });
        tops & beaten
    }

    /// Sound: a discard must come before the next deal, and whatever the card could remove, so can
    /// the one that removes it.
    #[inline(always)]
    fn after_discards(&self, mut position: Position) -> Position {
        while let discards @ 1.. = self.discards(position) {
            position.stacks = position.stacks.map(|stack| stack & !discards);
        }
        position
    }

    /// Whether the deals from this card on lose whatever they land on, as no stack is ever dug down to that.
    fn is_sealed_from(&self, dealt: usize) -> bool {
        let mut position = Position { stacks: [0; _], dealt };
        while position.dealt < self.cards {
            position = self.after_discards(position.after(Choice::Deal));
            if position.stacks.contains(&0) {
                return false;
            }
        }
        position.cards() & !self.aces != 0
    }

    /// The choices of a win, with the discards between them.
    fn unpack(mut self, mut position: Position) -> Vec<Move> {
        let mut moves = Vec::new();
        loop {
            let discards = self.discards(position);
            if let Some(stack) = position.stacks.iter().position(|stack| stack & discards != 0) {
                position.stacks[stack] &= !discards;
                moves.push(Move::Remove(STACKS[stack]));
            } else if let Some(choice) = self.choices.pop() {
                position = position.after(choice);
                moves.push(choice.into());
            } else {
                return moves;
            }
        }
    }
}
