//! The bank that some tables' scores go into.

use super::ActiveGame;
use crate::{background::Wait, play::Points, progress::BankBeside};

impl ActiveGame {
    /// What the bank would hold if every game in hand were left now, on a table that has one.
    pub fn bank(&mut self, wait: Wait) -> Option<Points> {
        if self.is_practice() || !self.position().options().is_banked() {
            return None;
        }
        let search = self.about_deal.bank.get_or_insert_with(|| {
            let id = self.session.id();
            self.services.with_ledger(self.session.kind(), move |ledger| ledger.bank_beside(id))
        });
        let BankBeside { others, written_off } = *search.answer(wait)?;
        let is_written_off = written_off
            .is_some_and(|it| it.is_won() || it.ending() == self.session.score().ending());
        // A deal that is left without a move costs nothing.
        let counts = self.session.is_in_progress() || (self.session.is_begun() && !is_written_off);
        let own = self.session.history().points().filter(|_| counts);
        Some(others + own.unwrap_or_default())
    }

    /// Has the bank read again, as a fresh start may have emptied it.
    pub fn forget_bank(&mut self) {
        self.about_deal.bank = None;
    }
}
