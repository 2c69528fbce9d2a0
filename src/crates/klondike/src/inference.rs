//! Turns what a player says, which is usually less than a whole move, into the move they mean.

use cardroom_cards::{Card, Game, Rank};

use crate::{IllegalMove, Klondike, Move, Pile, Target, rules::builds};

impl Klondike {
    /// The legal move from a pile to a target, with the number of cards worked out.
    pub fn infer(&self, from: Pile, target: Target) -> Result<Move, IllegalMove> {
        let top = self.check_source(from)?;
        let to = match target {
            Target::Pile(pile) => pile,
            Target::Home if matches!(from, Pile::Foundation(_)) => {
                return Err(IllegalMove::AlreadyHome(top));
            }
            Target::Home => self.home_for(top)?,
        };
        let count = match (from, to) {
            (Pile::Cascade(_), Pile::Cascade(_)) => self.count_meant(from, to),
            _ => 1,
        };
        let mv = Move::Carry { from, to, count };
        self.check(mv).map(|()| mv)
    }

    /// The part of a run that fits or, if none does, all of it.
    fn count_meant(&self, from: Pile, to: Pile) -> usize {
        let run = self.face_up(from);
        let fits = |&card: &Card| self.top(to).is_some_and(|onto| builds(card, onto));
        run.len() - run.iter().position(fits).unwrap_or(0)
    }

    /// The foundation that a card can go on now.
    pub(crate) fn home_for(&self, card: Card) -> Result<Pile, IllegalMove> {
        let empty = || Pile::FOUNDATIONS.into_iter().find(|&pile| self.top(pile).is_none());
        match self.next_for_home(card.suit()) {
            Some(first) if first != card => Err(IllegalMove::NotNextForHome { card, first }),
            _ if card.rank() == Rank::Ace => empty().ok_or(IllegalMove::NowhereToGo(card)),
            _ => self.foundation_of(card.suit()).ok_or(IllegalMove::NowhereToGo(card)),
        }
    }

    /// A move for each card that can go home now, safely or not: the waste's first.
    pub fn home_moves(&self) -> impl Iterator<Item = Move> {
        let sources = [Pile::Waste].into_iter().chain(Pile::CASCADES);
        sources.filter_map(|from| self.infer(from, Target::Home).ok())
    }
}
