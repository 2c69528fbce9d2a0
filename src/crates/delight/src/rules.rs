use std::fmt;

use cardroom_cards::{Card, Deck};
use cardroom_table::{
    Building, Discard, Facing, Game, Hand, IllegalMove as Refusal, Move, Pile, Table, Target,
};

use crate::{
    DeckSizeError, IllegalMove, STACKS,
    stacks::{self, check_top},
};

/// An Idiot's Delight position.
///
/// It displays as the tops of the stacks, with `--` for an empty one: `9H, --, 8C, 10H,`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct IdiotsDelight(Table);

impl IdiotsDelight {
    /// Starts a game by dealing the first four cards. The deck may be any multiple of four.
    #[expect(clippy::needless_pass_by_value, reason = "docs/headless.md promises this signature")]
    pub fn new(deck: Deck) -> Result<Self, DeckSizeError> {
        stacks::deal(&deck, Facing::Hidden).map(Self)
    }

    /// The same with the deck face up, as in a puzzle.
    pub fn face_up(deck: &Deck) -> Result<Self, DeckSizeError> {
        stacks::deal(deck, Facing::Up).map(Self)
    }

    /// Deals a card onto each stack.
    pub fn deal(&mut self) -> Result<(), IllegalMove> {
        self.check_move(Move::Deal).map(|()| self.make(Move::Deal))
    }

    /// Discards the first two tops of one rank, trying stacks 1-2, 1-3, 1-4, 2-3, 2-4 and 3-4.
    #[doc(alias = "removePair")]
    pub fn remove_pair(&mut self) -> Result<(), IllegalMove> {
        self.first_discard(Discard::Pair).map(|mv| self.make(mv))
    }

    /// Discards the lower of the first two tops of one suit, trying the stacks in the same order.
    #[doc(alias = "removeLowCard")]
    pub fn remove_low_card(&mut self) -> Result<(), IllegalMove> {
        self.first_discard(Discard::Single).map(|mv| self.make(mv))
    }

    /// The first top that is in the same suit as this stack's, and higher.
    pub fn higher_than(&self, stack: Pile) -> Option<Card> {
        let low = self.view().top(stack)?;
        let mut tops = STACKS.into_iter().filter_map(|other| self.view().top(other));
        tops.find(|top| top.suit() == low.suit() && top.rank() > low.rank())
    }

    fn first_discard(&self, how: Discard) -> Result<Move, IllegalMove> {
        let mut discards = self.discards_allowed();
        match how {
            Discard::Single => {
                discards.find(|mv| matches!(mv, Move::Remove(_))).ok_or(IllegalMove::NoSuitShowing)
            }
            Discard::Pair => discards
                .find(|mv| matches!(mv, Move::RemovePair(..)))
                .ok_or(IllegalMove::NoPairShowing),
        }
    }

    fn discards_allowed(&self) -> impl Iterator<Item = Move> {
        stacks::pairs().filter_map(|(one, other)| self.discard_between(one, other).ok())
    }

    /// The discard that two tops allow: both if they are a pair, the lower if they share a suit.
    fn discard_between(&self, one: Pile, other: Pile) -> Result<Move, IllegalMove> {
        match (check_top(self.view(), one)?, check_top(self.view(), other)?) {
            (a, b) if a.rank() == b.rank() => Ok(Move::pair(one, other)),
            (a, b) if a.suit() == b.suit() => Ok(Move::Remove(if a < b { one } else { other })),
            (a, b) => Err(IllegalMove::Unrelated(a, b)),
        }
    }

    /// The pair that a stack's top makes with the first partner that it has.
    fn pair_with(&self, stack: Pile) -> Option<Move> {
        let is_its_pair =
            |mv: &Move| matches!(*mv, Move::RemovePair(a, b) if a == stack || b == stack);
        self.discards_allowed().find(is_its_pair)
    }

    fn check_move(&self, mv: Move) -> Result<(), IllegalMove> {
        let view = self.view();
        match mv {
            Move::Deal if view.is_empty(Pile::Stock) => Err(IllegalMove::EmptyDeck),
            Move::Deal => Ok(()),
            Move::Carry { .. } => Err(IllegalMove::NoGaps),
            Move::Remove(stack) => {
                let card = check_top(view, stack)?;
                self.higher_than(stack).map(drop).ok_or(IllegalMove::NoHigherCard(card))
            }
            Move::RemovePair(one, other) => {
                match (check_top(view, one)?, check_top(view, other)?) {
                    (card, _) if one == other => Err(IllegalMove::SameStack(card)),
                    (a, b) if a.rank() != b.rank() => Err(IllegalMove::NotAPair(a, b)),
                    _ => Ok(()),
                }
            }
        }
    }
}

impl Game for IdiotsDelight {
    fn table(&self) -> &Table {
        &self.0
    }

    fn table_mut(&mut self) -> &mut Table {
        &mut self.0
    }

    fn building(&self) -> Building {
        Building::NONE
    }

    fn check(&self, mv: Move) -> Result<(), Refusal> {
        Ok(self.check_move(mv)?)
    }

    /// The discards, then the deal. A pair is listed once, with its left stack first.
    fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for mv in self.discards_allowed().chain(self.check_move(Move::Deal).map(|()| Move::Deal)) {
            if !moves.contains(&mv) {
                moves.push(mv);
            }
        }
        moves
    }

    fn check_source(&self, pile: Pile) -> Result<Card, Refusal> {
        stacks::check_source(self.view(), pile)
    }

    /// On another stack, whatever discard the two tops allow.
    fn infer(&self, hand: Hand, target: Target) -> Result<Move, Refusal> {
        match stacks::check_target(target)? {
            Pile::Discards => self.obvious_move(hand),
            to if to == hand.pile => self.obvious_move(hand),
            to if self.view().is_empty(to) => Err(IllegalMove::NoGaps.into()),
            to => Ok(self.discard_between(hand.pile, to)?),
        }
    }

    /// Under a higher card if there is one, else with a partner.
    fn obvious_move(&self, Hand { pile: stack, .. }: Hand) -> Result<Move, Refusal> {
        let card = check_top(self.view(), stack)?;
        let under = self.higher_than(stack).map(|_| Move::Remove(stack));
        Ok(under.or_else(|| self.pair_with(stack)).ok_or(IllegalMove::NoWayOut(card))?)
    }

    fn discard(&self, how: Discard, from: Option<Pile>) -> Result<Move, Refusal> {
        let mv = match (how, from) {
            (_, None) => self.first_discard(how)?,
            (Discard::Single, Some(stack)) => Move::Remove(stack),
            (Discard::Pair, Some(stack)) => self.pair_with(stack).ok_or(IllegalMove::NoPartner)?,
        };
        self.check(mv).map(|()| mv)
    }

    fn write_move(&self, mv: Move, text: &mut String) {
        *text += &stacks::notation(mv);
    }

    fn read_move(&self, word: &str) -> Result<Move, Refusal> {
        stacks::read_move(word, "write D, S and a stack, or R and two stacks, as in S3 or R13")
    }
}

impl fmt::Display for IdiotsDelight {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&stacks::tops(self.view()))
    }
}
