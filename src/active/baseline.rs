//! Finding what the end of a game is measured by, and keeping it with the result.

use std::time::Duration;

use cardroom_solver::Cancel;
use jiff::Timestamp;

use super::ActiveGame;
use crate::{
    background::{Purpose, Task, Wait},
    play::{Baseline, GameResult, Par, Session},
};

/// A game that has lasted this long is being played in earnest.
const EARNEST: Duration = Duration::from_secs(20);

/// For a game whose result lacks one. This may take a search.
pub fn find_baseline(game: &Session) -> Option<Baseline> {
    let start = game.history().start();
    let score = game.score();
    let coach = score.is_over().then(|| start.left_by_hints()).flatten();
    let par = || score.is_won().then(|| start.par(&Cancel::default())).flatten();
    coach.map(Baseline::Coach).or_else(|| Some(Baseline::Par(par()?.moves)))
}

impl ActiveGame {
    pub(super) fn search_for_par(&mut self) -> &mut Task<Option<Par>> {
        self.about_deal.par.get_or_insert_with(|| {
            let start = self.session.history().start().clone();
            self.services.start(Purpose::Unasked, move |cancel| start.par(cancel))
        })
    }

    /// Par can take seconds, which a player who wins and quits would otherwise have to wait for.
    pub(super) fn find_par_early(&mut self) {
        if self.session.time() >= EARNEST && !self.is_practice() {
            self.search_for_par();
        }
    }

    /// Has an ending logged again once its baseline is found, whatever becomes of the game.
    pub(super) fn measure(&mut self, ending: GameResult) {
        let start = self.session.history().start().clone();
        let store = self.services.store.clone();
        let keep =
            move |baseline| store.log_finding(GameResult { baseline: Some(baseline), ..ending });
        let is_par_known =
            self.about_deal.par.as_mut().and_then(|it| it.answer(Wait::No)).is_some();
        if ending.score.kind.scores_losses {
            self.services.scheduler.judge(move |_| {
                if let Some(left) = start.left_by_hints() {
                    keep(Baseline::Coach(left));
                }
            });
        } else if ending.score.is_won() && !is_par_known {
            self.about_deal.par = Some(self.services.start(Purpose::Judging, move |cancel| {
                start.par(cancel).inspect(|par| keep(Baseline::Par(par.moves)))
            }));
        }
    }

    /// Par as it is known by now, for a win.
    pub(super) fn known_par(&mut self) -> Option<Par> {
        let searches = [&mut self.about_deal.proved_par, &mut self.about_deal.par];
        let par = searches.into_iter().find_map(|search| *search.as_mut()?.answer(Wait::No)?);
        par.filter(|_| self.position().is_won())
    }

    /// Logs a par that is news: one that the proof has lowered, or that of an old win.
    pub(super) fn keep_par(&mut self) {
        let Some(Par { moves, .. }) = self.known_par() else { return };
        if self.is_written()
            && self.about_deal.logged_par.replace(moves) != Some(moves)
            && let Some(win) = self.result(Timestamp::now())
        {
            self.services.store.log_finding(win);
        }
    }

    /// What the game has been measured by so far, if it is over.
    pub(super) fn baseline(&mut self) -> Option<Baseline> {
        let par = self.known_par().map(|par| Baseline::Par(par.moves));
        let reward = self.about_position.reward.as_mut().and_then(|it| it.answer(Wait::No));
        par.or(reward.and_then(|it| Some(Baseline::Coach(it.contest?.coach))))
    }
}
