use std::fmt;

use cardroom_cards::{Card, Deck, Game, Rank, Status};
use cardroom_delight::{DeckSizeError, Stack, Table};

use crate::{IllegalMove, Move};

/// An Aces Up position. It displays as its [`Table`] does.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AcesUp(Table);

fn beats(card: Card, other: Card) -> bool {
    let height = |card: Card| (card.rank() == Rank::Ace, card.rank());
    card.suit() == other.suit() && height(card) > height(other)
}

impl AcesUp {
    /// Starts a game by dealing the first four cards. The deck may be any multiple of four.
    pub fn new(deck: Deck) -> Result<Self, DeckSizeError> {
        Table::new(deck).map(Self)
    }

    /// The first top that is in the same suit as this stack's, and higher.
    pub fn higher_than(&self, stack: Stack) -> Option<Card> {
        let low = self.0.top(stack)?;
        Stack::ALL.into_iter().filter_map(|other| self.0.top(other)).find(|&top| beats(top, low))
    }

    /// The stack with the lower of the first two tops of one suit, trying stacks 1-2, 1-3, 1-4,
    /// 2-3, 2-4 and 3-4.
    pub fn first_low_card(&self) -> Option<Stack> {
        let mut pairs = (0..4).flat_map(|left| {
            (left + 1..4).map(move |right| [left, right].map(|it| Stack::ALL[it]))
        });
        pairs.find_map(|[left, right]| self.lower_of(left, right))
    }

    /// The stack with the lower top, if the two are of one suit.
    pub fn lower_of(&self, one: Stack, other: Stack) -> Option<Stack> {
        let (a, b) = (self.0.top(one)?, self.0.top(other)?);
        beats(a, b).then_some(other).or(beats(b, a).then_some(one))
    }

    /// The first empty stack.
    pub fn gap(&self) -> Option<Stack> {
        Stack::ALL.into_iter().find(|&stack| self.0.top(stack).is_none())
    }

    /// The card that a stack shows, or the refusal that an empty one gets.
    pub fn check_top(&self, stack: Stack) -> Result<Card, IllegalMove> {
        self.0.top(stack).ok_or(IllegalMove::EmptyStack(stack))
    }

    /// Whether a card can be discarded now, or after some are moved to gaps.
    fn can_reach_a_discard(&self) -> bool {
        let mut covering = Stack::ALL.into_iter().filter(|&stack| self.0.stack(stack).len() > 1);
        self.first_low_card().is_some()
            || self.gap().is_some_and(|gap| {
                covering.any(|from| {
                    let mut next = self.clone();
                    next.0.shift(from, gap);
                    next.can_reach_a_discard()
                })
            })
    }
}

impl Game for AcesUp {
    type Move = Move;
    type IllegalMove = IllegalMove;

    fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        match mv {
            Move::Deal if self.0.deck().size() == 0 => Err(IllegalMove::EmptyDeck),
            Move::Deal => match self.first_low_card() {
                Some(stack) => Err(IllegalMove::DiscardFirst(self.check_top(stack)?)),
                None => Ok(()),
            },
            Move::Discard(stack) => match self.check_top(stack)? {
                ace if ace.rank() == Rank::Ace => Err(IllegalMove::AceStays(ace)),
                card => self.higher_than(stack).map(drop).ok_or(IllegalMove::NoHigherCard(card)),
            },
            Move::Shift(from, to) => {
                let card = self.check_top(from)?;
                self.0.top(to).map_or(Ok(()), |onto| Err(IllegalMove::NotAGap(card, onto)))
            }
        }
    }

    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.check(mv)?;
        match mv {
            Move::Deal => self.0.deal(),
            Move::Discard(stack) => self.0.discard(stack),
            Move::Shift(from, to) => self.0.shift(from, to),
        }
        Ok(())
    }

    /// The discards, the moves to gaps, and then the deal.
    fn legal_moves(&self) -> Vec<Move> {
        let shifts =
            Stack::ALL.into_iter().flat_map(|from| Stack::ALL.map(|to| Move::Shift(from, to)));
        let all = Stack::ALL.map(Move::Discard).into_iter().chain(shifts).chain([Move::Deal]);
        all.filter(|&mv| self.check(mv).is_ok()).collect()
    }

    fn is_won(&self) -> bool {
        let mut dealt = Stack::ALL.into_iter().flat_map(|stack| self.0.stack(stack));
        self.0.deck().size() == 0 && dealt.all(|card| card.rank() == Rank::Ace)
    }

    /// Cards can be moved between gaps for ever, so the game is over once that leads nowhere.
    fn status(&self) -> Status {
        if self.is_won() {
            Status::Won
        } else if self.0.deck().size() > 0 || self.can_reach_a_discard() {
            Status::Playing
        } else {
            Status::OutOfMoves
        }
    }
}

impl AsRef<Table> for AcesUp {
    fn as_ref(&self) -> &Table {
        &self.0
    }
}

impl fmt::Display for AcesUp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
