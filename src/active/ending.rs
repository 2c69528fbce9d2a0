//! How a game compares with the player's others, with par and with the coach. None of it counts as help.

use std::time::Duration;

use super::ActiveGame;
use crate::{
    background::{Purpose, Wait},
    play::Par,
    progress::{DealRecord, Reward},
};

/// How long a proof of par is waited for, and how long if it could make the game a perfect one.
const GRACE: Duration = Duration::from_millis(100);
const GRACE_FOR_PERFECTION: Duration = Duration::from_secs(3);

impl ActiveGame {
    /// What the way that the deal was chosen promises of it.
    pub fn promise(&self) -> Option<&'static str> {
        self.session.history().start().promise(self.session.origin().pick())
    }

    /// What came of this deal on this table in other games, until the first move is made. Their
    /// help is taken on when it is known.
    pub fn played_before(&mut self, wait: Wait) -> Option<DealRecord> {
        let is_fresh = !self.session.is_begun() && !self.is_practice();
        if is_fresh && self.about_deal.played_before.is_none() {
            let (id, score, deal) = (self.session.id(), self.session.score(), self.deal);
            let store = self.services.store.clone();
            let search = self.services.with_ledger(self.session.kind(), move |ledger| {
                let help = store.help(deal, id).and(ledger.help_with(&score));
                (DealRecord::before(id, &score, ledger), help)
            });
            self.about_deal.played_before = Some(search);
        }
        let (record, help) = *self.about_deal.played_before.as_mut()?.answer(wait)?;
        self.learn_help(help);
        record.filter(|_| is_fresh)
    }

    /// Par comes in a moment, and its proof some seconds later or not at all.
    pub fn par(&mut self, wait: Wait) -> Option<Par> {
        // A deal that is hard even to win would outgrow the memory that a proof is given.
        let par = (*self.search_for_par().answer(wait)?)?;
        let proof = self.about_deal.proved_par.get_or_insert_with(|| {
            let start = self.session.history().start().clone();
            self.services.start(Purpose::Proof, move |cancel| start.proved_par(cancel))
        });
        let may_be_perfect =
            self.session.help().is_none() && self.session.move_count() <= par.moves;
        let wait = match wait {
            Wait::UntilDone if may_be_perfect => Wait::AtMost(GRACE_FOR_PERFECTION),
            Wait::UntilDone => Wait::AtMost(GRACE),
            limited => limited,
        };
        let par = proof.answer(wait).copied().flatten().unwrap_or(par);
        self.keep_par();
        Some(par)
    }

    /// For a game that is over. Until the results have been read, it has only the game's own figures.
    pub fn reward(&mut self, wait: Wait) -> Reward {
        let score = self.session.score();
        if self.is_practice() {
            return Reward::plain(&score);
        }
        let search = self.about_position.reward.get_or_insert_with(|| {
            let id = self.session.id();
            let today = (self.services.today)();
            let start = self.session.history().start().clone();
            self.services.with_ledger(self.session.kind(), move |ledger| {
                Reward::of(id, &score, ledger, &today).or_against(&score, || start.left_by_hints())
            })
        });
        let reward = search.answer(wait).cloned().unwrap_or_else(|| Reward::plain(&score));
        self.accept_help(reward.help);
        let par = if score.is_won() { self.par(wait) } else { None };
        reward.with_par(par, score.moves)
    }
}
