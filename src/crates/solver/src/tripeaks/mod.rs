//! TriPeaks: a complete search, and for guessing a quick player that sees only the free cards.

mod position;
mod quick;
mod search;

use cardroom_table::{Game, Move, Pile};
use cardroom_tripeaks::TriPeaks;
use position::Deal;

use crate::{
    Budget, Verdict,
    rows::{Cards, Guessing, IN_ROWS},
};

impl Guessing for TriPeaks {
    const GUESSES: usize = 2000;
    const GUESSES_FOR_ODDS: usize = 2000;
    /// The hints play better than the quick player does.
    const ODDS_FACTOR: f32 = 1.27;

    fn solve(&self, budget: &Budget) -> Verdict {
        let as_move = |place: u8| match place {
            ..IN_ROWS => self.view().taking(Pile::Cascade(place.into())),
            _ => Move::Deal,
        };
        let verdict = search::solve(&Deal::of(&self.cards()), &mut budget.meter());
        verdict.map(|places| places.into_iter().map(as_move).collect())
    }

    fn is_stranded(&self) -> bool {
        self.stranded().is_some()
    }

    /// To weigh a draw as well would take over twice as long, for no gain that shows.
    fn choices(&self) -> Vec<Move> {
        let mut moves = self.legal_moves();
        if moves.len() > 1 {
            moves.retain(|&mv| mv != Move::Deal);
        }
        moves
    }

    fn cards(&self) -> Cards {
        Cards::of(self, &[self.top()])
    }

    fn try_moves(&self, guess: &Cards, moves: &[Move]) -> Vec<bool> {
        let deal = Deal::of(guess);
        let start = deal.start();
        let wins = moves.iter().map(|&mv| {
            let place = if mv == Move::Deal { start.next } else { mv.source().index() as u8 };
            quick::wins(&deal, start.after(place))
        });
        wins.collect()
    }
}
