//! The bank that some tables' scores go into.

use super::Ledger;
use crate::play::{GameId, GameResult, Points, Score};

/// The bank as it is shown beside one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BankBeside {
    /// From every other game, as it stands if it is in progress.
    pub others: Points,
    /// How this one ended before the last fresh start, if it did.
    pub written_off: Option<Score>,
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
        let own = self.log().iter().filter(|it| it.name.id == id && !self.is_counted(it));
        let endings = own.map(|it| it.score).filter(Score::is_over);
        BankBeside { others: banked(others), written_off: endings.max_by_key(Score::is_won) }
    }
}

fn banked<'a>(games: impl Iterator<Item = &'a GameResult>) -> Points {
    let on_a_banked_table = games.filter(|game| game.score.options().is_banked());
    on_a_banked_table.filter_map(|game| game.score.points).sum()
}
