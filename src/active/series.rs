//! Going through the numbered deals in order.

use cardroom_cards::DealNumber;
use cardroom_solver::Cancel;

use super::ActiveGame;
use crate::{
    coach::{NoDeal, first_possible},
    play::{Kind, Options, TableId, deal_after},
    progress::{Deals, Ledger},
};

/// The deal that [`Request::Next`](super::Request::Next) finds.
pub fn next_in_order(
    table: Options,
    ledger: &Ledger,
    cancel: &Cancel,
) -> Result<DealNumber, NoDeal> {
    first_to_win(table, ledger.place_in_series(table.id()), ledger, cancel)
}

/// The same for a menu to show, where passing over a deal in play would tell that it is impossible.
pub fn next_to_offer(
    kind: Kind,
    table: TableId,
    ledger: &Ledger,
    cancel: &Cancel,
) -> Result<DealNumber, NoDeal> {
    let next = next_in_order(kind.options_of(table), ledger, cancel)?;
    let passed_over = ledger.place_in_series(table)..next;
    let deals = Deals::of(ledger, table);
    let unwon = deals.in_play().filter(|&number| !deals.is_won(number));
    Ok(unwon.filter(|number| passed_over.contains(number)).min().unwrap_or(next))
}

/// The first deal from `first` on that is neither won nor proved impossible.
pub(super) fn first_to_win(
    table: Options,
    first: DealNumber,
    ledger: &Ledger,
    cancel: &Cancel,
) -> Result<DealNumber, NoDeal> {
    let deals = Deals::of(ledger, table.id());
    let in_order = std::iter::successors(Some(first), |&number| deal_after(number, 1));
    first_possible(table, in_order.filter(|&number| !deals.is_won(number)), cancel)
}

impl ActiveGame {
    pub const fn is_in_series(&self) -> bool {
        self.is_in_series
    }

    /// Makes its deal the one that the player has got to.
    pub(super) fn join_series(&mut self) {
        if let Some(number) = self.session.origin().number() {
            let store = &self.services.store;
            store.set_place_in_series(self.session.kind(), self.session.table_id(), number);
            self.is_in_series = true;
        }
    }
}
