use std::marker::PhantomData;

use cardroom_table::{Move, View};

use super::{Position, Rules, look_ahead};
use crate::odds::scaled;

/// How a round of Idiot's Delight or Aces Up looks to a player who cannot see the deck's order.
///
/// Its chances are of winning, from 0 to 1, by playing on as it advises. They are estimates, but
/// exact from the last deal but one.
#[derive(Clone, Debug)]
pub struct Outlook<G> {
    start: Position,
    /// The ways to end the round, each with its chance, the chosen one first.
    endings: Vec<(f32, Position)>,
    game: PhantomData<G>,
}

impl<G: Rules> Outlook<G> {
    /// Weighs each way to end the round, in up to a tenth of a second.
    pub fn of(view: View) -> Self {
        let mut outlook = Self::glance(view);
        if outlook.start.deals_left() > 1 {
            look_ahead::refine::<G>(&mut outlook.endings);
        }
        outlook
    }

    /// The same without looking ahead, which is far quicker and a little worse.
    pub fn glance(view: View) -> Self {
        let start = Position::of(view, G::id);
        let mut endings: Vec<_> =
            G::endings(&start).into_iter().map(|ending| (Self::guess(&ending), ending)).collect();
        // Among equals, which in a lost game is all of them, it clears the most cards.
        endings.sort_by(|(one, a), (other, b)| {
            other.total_cmp(one).then(a.cards_dealt().cmp(&b.cards_dealt()))
        });
        Self { start, endings, game: PhantomData }
    }

    fn guess(ending: &Position) -> f32 {
        if ending.deals_left() == 1 {
            look_ahead::last_chance::<G>(ending)
        } else {
            G::trained().chance(ending)
        }
    }

    /// The rest of the round: some moves, and then a deal if the deck has cards.
    pub fn plan(&self) -> Vec<Move> {
        let mut position = self.start;
        let goal = self.endings[0].1.key();
        let mut moves = Vec::new();
        while position.key() != goal {
            let mut next = None;
            G::for_each_move(&position, |mv, after| {
                next = next.or_else(|| {
                    G::endings(&after).iter().any(|it| it.key() == goal).then_some((mv, after))
                });
            });
            let (mv, after) = next.expect("moves lead to each ending");
            moves.push(mv);
            position = after;
        }
        if position.unseen != 0 {
            moves.push(Move::Deal);
        }
        moves
    }

    /// The chance if the plan is followed.
    pub fn chance(&self) -> f32 {
        self.corrected(self.endings[0].0)
    }

    /// The chance from a later position of the same round.
    pub fn chance_from(&self, view: View) -> f32 {
        let endings = G::endings(&Position::of(view, G::id));
        endings.iter().map(|ending| self.chance_of(ending)).fold(0.0, f32::max)
    }

    /// The chance if the next deal is made at a position of the same round.
    pub fn chance_if_dealt(&self, view: View) -> f32 {
        self.chance_of(&Position::of(view, G::id))
    }

    fn chance_of(&self, ending: &Position) -> f32 {
        let key = ending.key();
        let weighed = self.endings.iter().find(|(_, it)| it.key() == key);
        let guess = || Self::guess(ending).min(self.endings[0].0);
        self.corrected(weighed.map_or_else(guess, |&(chance, _)| chance))
    }

    fn corrected(&self, chance: f32) -> f32 {
        let factor = if self.start.deals_left() > 1 { G::ODDS_FACTOR } else { 1.0 };
        scaled(chance, factor)
    }
}
