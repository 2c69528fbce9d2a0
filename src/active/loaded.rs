//! A record that had its result when it was loaded. It is only looked through, and if it is a
//! friend's, that is help with its deal.

use std::sync::{Arc, Mutex};

use anyhow::Context;
use cardroom_solver::Cancel;

use super::{
    ActiveGame, Activity, Services,
    request::{Choice, unfinished_daily},
};
use crate::{
    background::{Wait, lock},
    coach::Dealer,
    files::DealId,
    play::{GameResult, Help, Origin, Pick, Score, Session, Start},
    progress::{DealRecord, SideBySide},
};

/// Why a loaded result takes no move.
pub const ONLY_TO_LOOK: &str = "This game is only to be looked through.";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Whose {
    /// A save here has the same moves.
    Own,
    Friend,
}

/// One that a window has loaded, kept so that the player can play its deal and then come back to it.
#[derive(Clone)]
pub struct Record {
    pub session: Session,
    pub whose: Whose,
    deal: DealId,
}

#[derive(Clone, Default)]
pub struct Loaded(Arc<Mutex<Option<Record>>>);

impl Loaded {
    pub(super) fn get(&self) -> anyhow::Result<Record> {
        lock(&self.0).clone().context("No record is loaded.")
    }

    fn friends_result_on(&self, deal: DealId) -> Option<Score> {
        let is_meant = |record: &&Record| record.whose == Whose::Friend && record.deal == deal;
        lock(&self.0).as_ref().filter(is_meant).map(|record| record.session.score())
    }
}

impl Record {
    /// It opens on its result, wherever it was left.
    pub(super) fn load(mut session: Session, services: &Services) -> Self {
        session.go_to_the_end();
        let is_own = services.store.copies(&session).any(|copy| copy.has_line_of(&session));
        let whose = if is_own { Whose::Own } else { Whose::Friend };
        let record = Self { deal: DealId::of(&session), session, whose };
        *lock(&services.loaded.0) = Some(record.clone());
        record
    }

    /// The player's own game on its cards: one that is in hand, or else a new one.
    pub(super) fn choose_deal(
        &self,
        services: &Services,
        dealer: &mut Dealer,
        cancel: &Cancel,
    ) -> anyhow::Result<Choice> {
        let mut in_hand = services.store.current(self.session.kind());
        let is_on_the_deal =
            |game: &Session| !game.score().is_over() && DealId::of(game) == self.deal;
        if let Some(own) = in_hand.find(|saved| is_on_the_deal(&saved.session)) {
            return Ok(Choice::Saved(own.name));
        }
        let start = self.session.start();
        let table = start.position.options();
        let Origin::Deal(number, daily @ Pick::Daily(date)) = start.origin else {
            return Ok(Choice::New(start));
        };
        // The friend may be a day ahead, and a record can say anything.
        let has_come = table.has_dailies() && date <= (services.today)().date;
        if has_come && dealer.pick(table, daily, cancel)? == start {
            return Ok(unfinished_daily(date, table, services).unwrap_or(Choice::New(start)));
        }
        Ok(Choice::New(Start::numbered(table, number)))
    }
}

impl ActiveGame {
    /// Whose it is, if it is a record that is only to be looked through.
    pub const fn loaded(&self) -> Option<Whose> {
        if let Activity::Looking(whose) = self.activity { Some(whose) } else { None }
    }

    pub const fn is_loaded_result(&self) -> bool {
        self.loaded().is_some()
    }

    /// Whether to see a move of it would be this window's first such help with its deal.
    pub fn would_watching_help(&self) -> bool {
        self.loaded() == Some(Whose::Friend)
            && !self.services.store.help_given_here(self.deal).has(Help::Solution)
    }

    pub(super) fn note_watching(&self) {
        if self.loaded() == Some(Whose::Friend) {
            self.services.store.add_help(self.deal, Help::Solution.into());
        }
    }

    /// Of a friend's loss, the verdict tells what its result does not: whether the deal can be won.
    pub(super) fn note_verdict_on_record(&self) {
        if self.loaded() == Some(Whose::Friend) && !self.session.has_been_won() {
            self.services.store.add_help(self.deal, Help::Verdict.into());
        }
    }

    /// A review is of the whole of a loaded game, wherever the player has stepped to.
    pub fn prepare_for_review(&mut self) {
        if self.is_loaded_result() {
            self.session.go_to_the_end();
            self.forget_position();
        }
    }

    /// For a loaded game at its end, once the results have been read. Par may come later.
    pub fn side_by_side(&mut self, wait: Wait) -> Option<SideBySide> {
        let theirs =
            Some(self.session.score()).filter(|it| self.is_loaded_result() && it.is_over())?;
        let search = self.about_deal.side_by_side.get_or_insert_with(|| {
            let (deal, store) = (self.deal, self.services.store.clone());
            let start = self.session.history().start().clone();
            // Cards that came with no number are known only by their save.
            let is_on_the_deal = move |game: &&GameResult| match game.score.deal.and(theirs.deal) {
                Some(_) => game.score.has_deal_of(&theirs),
                None => {
                    game.score.deal == theirs.deal
                        && store.read(deal.kind, game.name).is_ok_and(|it| DealId::of(&it) == deal)
                }
            };
            self.services.with_ledger(deal.kind, move |ledger| {
                let yours = DealRecord::among(ledger.games().filter(&is_on_the_deal));
                let your_best = yours.map(|record| record.best).filter(Score::is_finished);
                SideBySide { theirs, your_best, par: None, left_by_coach: start.left_by_hints() }
            })
        });
        let found = *search.answer(wait)?;
        Some(SideBySide { par: self.par(wait), ..found })
    }

    /// How a friend did, once the player has finished a game of their own on the deal that was loaded.
    pub fn friends_result(&self) -> Option<Score> {
        if self.is_practice() || !self.session.score().is_finished() {
            return None;
        }
        self.services.loaded.friends_result_on(self.deal)
    }
}
