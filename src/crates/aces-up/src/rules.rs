use cardroom_cards::{Card, Deck, Rank};
use cardroom_delight::{
    DeckSizeError, IllegalMove as AsInDelight, STACKS,
    stacks::{self, check_top},
};
use cardroom_table::{
    Building, Discard, Facing, Game, Hand, IllegalMove as Refusal, Move, Pile, Role, Table, Target,
};

use crate::IllegalMove;

/// An Aces Up position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct AcesUp(Table);

fn beats(card: Card, other: Card) -> bool {
    let height = |card: Card| (card.rank() == Rank::Ace, card.rank());
    card.suit() == other.suit() && height(card) > height(other)
}

impl AcesUp {
    /// Starts a game by dealing the first four cards. The deck may be any multiple of four.
    pub fn new(deck: &Deck) -> Result<Self, DeckSizeError> {
        stacks::deal(deck, Facing::Hidden).map(Self)
    }

    /// The first top that is in the same suit as this stack's, and higher.
    pub fn higher_than(&self, stack: Pile) -> Option<Card> {
        let low = self.view().top(stack)?;
        STACKS.into_iter().filter_map(|other| self.view().top(other)).find(|&top| beats(top, low))
    }

    /// The first empty stack.
    pub fn gap(&self) -> Option<Pile> {
        self.view().empty(Role::Cascade).next()
    }

    /// The stack with the lower of the first two tops of one suit.
    fn first_low_card(&self) -> Option<Pile> {
        stacks::pairs().find_map(|(left, right)| self.lower_of(left, right))
    }

    /// The stack with the lower top, if the two are of one suit.
    fn lower_of(&self, one: Pile, other: Pile) -> Option<Pile> {
        let (a, b) = (self.view().top(one)?, self.view().top(other)?);
        beats(a, b).then_some(other).or(beats(b, a).then_some(one))
    }

    /// Whether a card can be discarded now, or after some are moved to gaps.
    fn can_reach_a_discard(&self) -> bool {
        let mut covering = STACKS.into_iter().filter(|&stack| self.view().size(stack) > 1);
        self.first_low_card().is_some()
            || self.gap().is_some_and(|gap| {
                covering.any(|from| self.after(Move::single(from, gap)).can_reach_a_discard())
            })
    }

    fn check_move(&self, mv: Move) -> Result<(), IllegalMove> {
        let view = self.view();
        match mv {
            Move::Deal if view.is_empty(Pile::Stock) => Err(AsInDelight::EmptyDeck.into()),
            Move::Deal => match self.first_low_card() {
                Some(stack) => Err(IllegalMove::DiscardFirst(check_top(view, stack)?)),
                None => Ok(()),
            },
            Move::Remove(stack) => match check_top(view, stack)? {
                ace if ace.rank() == Rank::Ace => Err(IllegalMove::AceStays(ace)),
                _ if self.higher_than(stack).is_some() => Ok(()),
                card => Err(AsInDelight::NoHigherCard(card).into()),
            },
            Move::RemovePair(..) => Err(IllegalMove::NoPairs),
            Move::Carry { from, to, count } => match (check_top(view, from)?, view.top(to)) {
                _ if !STACKS.contains(&to) => Err(AsInDelight::NoSuchStack.into()),
                (card, _) if from == to => Err(IllegalMove::SameStack(card)),
                (card, Some(onto)) => Err(IllegalMove::NotAGap(card, onto)),
                _ if count != 1 => Err(IllegalMove::OneAtATime),
                _ => Ok(()),
            },
        }
    }
}

impl Game for AcesUp {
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

    /// The discards, the moves to gaps, and then the deal.
    fn legal_moves(&self) -> Vec<Move> {
        let shifts = STACKS.into_iter().flat_map(|from| STACKS.map(|to| Move::single(from, to)));
        let all = STACKS.map(Move::Remove).into_iter().chain(shifts).chain([Move::Deal]);
        all.filter(|&mv| self.check_move(mv).is_ok()).collect()
    }

    fn is_won(&self) -> bool {
        let mut dealt = STACKS.into_iter().flat_map(|stack| self.view().shown(stack));
        self.view().is_empty(Pile::Stock) && dealt.all(|card| card.rank() == Rank::Ace)
    }

    /// Cards can be moved between gaps for ever, so the game is over once that leads nowhere.
    fn is_out_of_moves(&self) -> bool {
        self.view().is_empty(Pile::Stock) && !self.can_reach_a_discard()
    }

    fn check_source(&self, pile: Pile) -> Result<Card, Refusal> {
        stacks::check_source(self.view(), pile)
    }

    /// On another stack of its suit, the lower of the two goes.
    fn infer(&self, hand: Hand, target: Target) -> Result<Move, Refusal> {
        let from = hand.pile;
        let mv = match stacks::check_target(target)? {
            Pile::Discards => Move::Remove(from),
            to => self.lower_of(from, to).map_or(Move::single(from, to), Move::Remove),
        };
        self.check(mv).map(|()| mv)
    }

    /// Discards a stack's top, or else moves it to a gap.
    fn obvious_move(&self, hand: Hand) -> Result<Move, Refusal> {
        let shift = self.gap().and_then(|gap| self.infer(hand, Target::Pile(gap)).ok());
        self.discard(Discard::Single, Some(hand.pile)).or_else(|refusal| shift.ok_or(refusal))
    }

    fn discard(&self, how: Discard, from: Option<Pile>) -> Result<Move, Refusal> {
        if how == Discard::Pair {
            return Err(IllegalMove::NoPairs.into());
        }
        let stack = from.or_else(|| self.first_low_card()).ok_or(AsInDelight::NoSuitShowing)?;
        self.check(Move::Remove(stack)).map(|()| Move::Remove(stack))
    }

    fn write_move(&self, mv: Move, text: &mut String) {
        *text += &stacks::notation(mv);
    }

    fn read_move(&self, word: &str) -> Result<Move, Refusal> {
        stacks::read_move(word, "write D, S and a stack, or M and two stacks, as in S3 or M13")
    }
}
