use cardroom_cards::{Card, Game};

use crate::{IdiotsDelight, IllegalMove, Move, Stack};

impl IdiotsDelight {
    /// Deals a card onto each stack.
    pub fn deal(&mut self) -> Result<(), IllegalMove> {
        self.play(Move::Deal)
    }

    /// Discards the [first pair](Self::first_pair). To name the stacks, play a [`Move`].
    #[doc(alias = "removePair")]
    pub fn remove_pair(&mut self) -> Result<(), IllegalMove> {
        self.play(self.first_pair()?)
    }

    /// Discards the [first low card](Self::first_low_card). To name the stack, play a [`Move`].
    #[doc(alias = "removeLowCard")]
    pub fn remove_low_card(&mut self) -> Result<(), IllegalMove> {
        self.play(self.first_low_card()?)
    }

    /// The first two tops of one rank, trying stacks 1-2, 1-3, 1-4, 2-3, 2-4 and 3-4.
    pub fn first_pair(&self) -> Result<Move, IllegalMove> {
        let mut pairs = self.discards_allowed().filter(|mv| matches!(mv, Move::RemovePair(..)));
        pairs.next().ok_or(IllegalMove::NoPairShowing)
    }

    /// The lower of the first two tops of one suit, trying the stacks in the same order.
    pub fn first_low_card(&self) -> Result<Move, IllegalMove> {
        let mut lows = self.discards_allowed().filter(|mv| matches!(mv, Move::RemoveLow(_)));
        lows.next().ok_or(IllegalMove::NoSuitShowing)
    }

    /// The discard that two tops allow: both if they are a pair, the lower if they share a suit.
    pub fn discard_between(&self, one: Stack, other: Stack) -> Result<Move, IllegalMove> {
        match (self.check_top(one)?, self.check_top(other)?) {
            (card, _) if one == other => Err(IllegalMove::SameStack(card)),
            (a, b) if a.rank() == b.rank() => Ok(Move::RemovePair(one.min(other), one.max(other))),
            (a, b) if a.suit() == b.suit() => Ok(Move::RemoveLow(if a < b { one } else { other })),
            (a, b) => Err(IllegalMove::Unrelated(a, b)),
        }
    }

    /// How a stack's top can go: under a higher card if there is one, else with a partner.
    pub fn obvious_move(&self, stack: Stack) -> Result<Move, IllegalMove> {
        let card = self.check_top(stack)?;
        if self.higher_than(stack).is_some() {
            return Ok(Move::RemoveLow(stack));
        }
        let mut moves = self.discards_allowed();
        moves.find(|mv| mv.discarding().any(|it| it == stack)).ok_or(IllegalMove::NoWayOut(card))
    }

    /// The first top that is in the same suit as this stack's, and higher.
    pub fn higher_than(&self, stack: Stack) -> Option<Card> {
        let low = self.top(stack)?;
        let mut tops = Stack::ALL.into_iter().filter_map(|other| self.top(other));
        tops.find(|top| top.suit() == low.suit() && top.rank() > low.rank())
    }

    fn discards_allowed(&self) -> impl Iterator<Item = Move> {
        Stack::pairs().filter_map(|(one, other)| self.discard_between(one, other).ok())
    }

    /// The card that a stack shows, or the refusal that an empty one gets.
    pub fn check_top(&self, stack: Stack) -> Result<Card, IllegalMove> {
        self.top(stack).ok_or(IllegalMove::EmptyStack(stack))
    }
}

impl Game for IdiotsDelight {
    type Move = Move;
    type IllegalMove = IllegalMove;

    fn check(&self, mv: Move) -> Result<(), IllegalMove> {
        match mv {
            Move::Deal if self.deck().size() == 0 => Err(IllegalMove::EmptyDeck),
            Move::Deal => Ok(()),
            Move::RemoveLow(stack) => {
                let card = self.check_top(stack)?;
                self.higher_than(stack).map(drop).ok_or(IllegalMove::NoHigherCard(card))
            }
            Move::RemovePair(one, other) => match (self.check_top(one)?, self.check_top(other)?) {
                (card, _) if one == other => Err(IllegalMove::SameStack(card)),
                (a, b) if a.rank() != b.rank() => Err(IllegalMove::NotAPair(a, b)),
                _ => Ok(()),
            },
        }
    }

    fn play(&mut self, mv: Move) -> Result<(), IllegalMove> {
        self.check(mv)?;
        self.apply(mv);
        Ok(())
    }

    /// The discards, then the deal. A pair is listed once, with its left stack first.
    fn legal_moves(&self) -> Vec<Move> {
        let mut moves = Vec::new();
        for mv in self.discards_allowed().chain((self.deck().size() > 0).then_some(Move::Deal)) {
            if !moves.contains(&mv) {
                moves.push(mv);
            }
        }
        moves
    }

    fn is_won(&self) -> bool {
        self.cards_left() == 0
    }
}
