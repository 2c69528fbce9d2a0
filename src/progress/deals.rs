use cardroom_cards::DealNumber;
use rustc_hash::FxHashMap;

use super::Ledger;
use crate::play::{
    GameId, GameResult, Outcome, Score, TableId,
    wording::{clock, count},
};

/// What has come of one deal on one table.
#[derive(Clone, Copy, Debug)]
pub struct DealRecord {
    pub tries: usize,
    pub best: Score,
    pub is_impossible: bool,
}

impl DealRecord {
    fn of(game: &GameResult) -> Self {
        Self { tries: 1, best: game.score, is_impossible: game.is_impossible }
    }

    fn with(self, other: Self) -> Self {
        let rank = |it: &Score| {
            (it.outcome == Outcome::Unfinished, it.cards_left, !it.help.is_none(), it.time)
        };
        Self {
            tries: self.tries + other.tries,
            best: std::cmp::min_by_key(self.best, other.best, rank),
            is_impossible: self.is_impossible || other.is_impossible,
        }
    }

    /// Of the other games with the same deal and table as this one.
    pub fn before(id: GameId, score: &Score, ledger: &Ledger) -> Option<Self> {
        let is_same =
            |it: &Score| it.deal.is_some() && (it.deal, it.table) == (score.deal, score.table);
        let games = ledger.games().filter(|game| game.name.id != id && is_same(&game.score));
        games.map(Self::of).reduce(Self::with)
    }

    /// Such as `Played once before. Your best: won in 4:12 and 93 moves.`
    pub fn sentence(&self) -> String {
        let Score { kind, time, moves, cards_left, help, .. } = self.best;
        let times = if self.tries == 1 { "once".to_owned() } else { count(self.tries, "time") };
        let best = if self.best.is_won() {
            let help = if help.is_none() { "" } else { ", with help" };
            format!("won in {} and {}{help}", clock(time), count(moves, "move"))
        } else if kind.scores_losses && self.best.is_over() {
            format!("{} left", count(cards_left, "card"))
        } else {
            return format!("Played {times} before, and not won yet.");
        };
        format!("Played {times} before. Your best: {best}.")
    }
}

/// Every deal that has been tried on one table.
#[derive(Debug)]
pub struct Deals(FxHashMap<DealNumber, DealRecord>);

impl Deals {
    pub fn of(ledger: &Ledger, table: TableId) -> Self {
        let mut deals = FxHashMap::<_, DealRecord>::default();
        for game in ledger.attempts().filter(|game| game.score.table == table) {
            if let Some(number) = game.score.deal {
                let record = DealRecord::of(game);
                deals.entry(number).and_modify(|all| *all = all.with(record)).or_insert(record);
            }
        }
        Self(deals)
    }

    pub fn get(&self, number: DealNumber) -> Option<&DealRecord> {
        self.0.get(&number)
    }

    pub fn is_won(&self, number: DealNumber) -> bool {
        self.get(number).is_some_and(|record| record.best.is_won())
    }

    pub fn won(&self) -> usize {
        self.0.values().filter(|record| record.best.is_won()).count()
    }
}
