//! The bank that some tables' scores go into.

use super::Ledger;
use crate::play::{GameId, GameResult, Points};

/// The bank as it is shown beside one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BankBeside {
    /// From every other game, as it stands if it is in progress.
    pub others: Points,
    /// Whether this one ended before the last fresh start.
    pub is_written_off: bool,
}

impl Ledger {
    /// The sum of the banked scores that were logged since the last fresh start.
    pub fn bank(&self) -> Points {
        banked(self.counted_games())
    }

    pub fn bank_beside(&self, id: GameId) -> BankBeside {
        let is_in_progress = |id| self.in_progress().any(|game| game.name.id == id);
        let logged = self.counted_games().filter(|game| !is_in_progress(game.name.id));
        let others = logged.chain(self.in_progress()).filter(|game| game.name.id != id);
        let own = self.games().find(|game| game.name.id == id);
        let is_written_off = own.is_some_and(|it| it.score.is_over() && !self.is_counted(it));
        BankBeside { others: banked(others), is_written_off }
    }
}

fn banked<'a>(games: impl Iterator<Item = &'a GameResult>) -> Points {
    let on_a_banked_table = games.filter(|game| game.score.options().is_banked());
    on_a_banked_table.filter_map(|game| game.score.points).sum()
}
