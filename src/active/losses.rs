//! Finding what lost each of the player's latest games.

use cardroom_solver::Cancel;

use super::{MistakeRequest, PuzzleRequest, Request, Services};
use crate::{
    background::{Purpose, Task},
    play::{Blame, Cause, Kind},
    progress::{Ledger, Losses, PastGame},
    store::Store,
};

impl Services {
    /// It names no deal, so it is no help with any.
    pub fn find_losses(&self, ledger: &Ledger) -> Task<Losses> {
        let (kind, store) = (ledger.kind, self.store.clone());
        let games = kind.cause.map_or_else(Vec::new, |_| ledger.past_games());
        self.start(Purpose::Awaited, move |cancel| {
            let wanted = games.iter().take_while(|_| !cancel.is_cancelled());
            Losses::new(kind, wanted.map(|&game| blame_for(game, kind, &store, cancel)).collect())
        })
    }
}

fn blame_for(game: PastGame, kind: Kind, store: &Store, cancel: &Cancel) -> Option<Blame> {
    match game {
        PastGame::Blameless => None,
        PastGame::LostBy(mistake) => {
            Blame::for_move(store.before_mistake(kind, mistake)?.history(), mistake.made)
        }
        PastGame::NotWon(name) => Blame::find(store.read(kind, name).ok()?.history(), cancel),
    }
}

impl Request {
    /// For puzzles on a cause. A game that has no collection has the player's own mistakes.
    pub const fn to_practise(cause: &'static Cause, kind: Kind) -> Self {
        match kind.puzzles {
            Some(_) => {
                Self::Puzzle(PuzzleRequest::Near { theme: Some(cause.theme), besides: None })
            }
            None => Self::Mistake(MistakeRequest::First),
        }
    }
}
