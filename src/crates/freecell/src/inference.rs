//! Turns what a player says, which is usually less than a whole move, into the move they mean.

use cardroom_cards::{Card, Game, Rank};

use crate::{FreeCell, IllegalMove, Length, Move, Pile, Target};

impl FreeCell {
    /// The legal move from a pile to a target, with the number of cards worked out.
    pub fn infer(&self, from: Pile, target: Target, length: Length) -> Result<Move, IllegalMove> {
        let card = self.check_source(from)?;
        let to = match target {
            Target::Pile(pile) => pile,
            Target::Home => self.home_for(card)?,
            Target::FreeOpen => {
                let free = self.empty(self.table().open_piles()).next();
                free.ok_or(IllegalMove::NoFreeOpen(card))?
            }
        };
        let run = self.run_length(from);
        let count = match (to, self.top(to), length) {
            (Pile::Cascade(_), Some(onto), _) => {
                let mut cards = self.pile(from).iter().rev().take(run);
                cards.position(|&card| self.builds(card, onto)).map_or(1, |above| above + 1)
            }
            // Only the deepest card of a run can be a king.
            (Pile::Cascade(_), None, _) if self.table().family().needs_kings() => {
                let cards = self.pile(from);
                if cards[cards.len() - run].rank() == Rank::King { run } else { 1 }
            }
            (Pile::Cascade(_), None, Length::Longest) => run.min(self.run_limit_to(to)),
            (Pile::Cascade(_), None, Length::Exactly(count)) => count,
            _ => 1,
        };
        let mv = Move { from, to, count };
        self.check(mv).map(|()| mv)
    }

    /// The first of these that is legal: home, onto a card, to a free open, to an empty cascade.
    pub fn obvious_move(&self, from: Pile, length: Length) -> Result<Move, IllegalMove> {
        let card = self.check_source(from)?;
        let cascades = self.table().cascade_piles();
        let onto_cards = cascades.clone().filter(|&pile| self.top(pile).is_some());
        // From one open to another gains nothing.
        let free_open = matches!(from, Pile::Cascade(_)).then_some(Target::FreeOpen);
        std::iter::once(Target::Home)
            .chain(onto_cards.map(Target::Pile))
            .chain(free_open)
            .chain(self.empty(cascades).map(Target::Pile))
            .find_map(|target| self.infer(from, target, length).ok())
            .ok_or(IllegalMove::NowhereToGo(card))
    }

    /// A move for each card that can go home now, safely or not.
    pub fn home_moves(&self) -> impl Iterator<Item = Move> {
        self.sources().filter_map(|from| {
            let to = self.home_for(self.top(from)?).ok()?;
            Some(Move::single(from, to))
        })
    }

    fn home_for(&self, card: Card) -> Result<Pile, IllegalMove> {
        match self.next_for_home(card.suit()) {
            Some(first) if first != card => Err(IllegalMove::NotNextForHome { card, first }),
            _ => (self.foundation_of(card.suit()))
                .or_else(|| self.first_empty_foundation())
                .ok_or(IllegalMove::NowhereToGo(card)),
        }
    }
}
