use cardroom_cards::DealNumber;
use rustc_hash::FxHashMap;

use super::Ledger;
use crate::play::{GameId, GameResult, Outcome, Score, TableId, wording::count};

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
        Self::among(ledger.games().filter(|it| it.name.id != id && it.score.has_deal_of(score)))
    }

    /// Of some games that are all on one deal.
    pub fn among<'a>(games: impl Iterator<Item = &'a GameResult>) -> Option<Self> {
        games.map(Self::of).reduce(Self::with)
    }

    /// Such as `Played once. Your best: won in 4:12 and 93 moves.`
    pub fn sentence(&self) -> String {
        self.tell("")
    }

    /// The same, to someone who is playing the deal again: `Played once before`.
    pub fn reminder(&self) -> String {
        self.tell(" before")
    }

    fn tell(&self, when: &str) -> String {
        let Score { kind, cards_left, help, .. } = self.best;
        let times = if self.tries == 1 { "once".to_owned() } else { count(self.tries, "time") };
        let best = if self.best.is_won() {
            let help = if help.is_none() { "" } else { ", with help" };
            self.best.result_in_words() + help
        } else if kind.scores_losses && self.best.is_over() {
            format!("{} left", count(cards_left, "card"))
        } else {
            return format!("Played {times}{when}, and not won yet.");
        };
        format!("Played {times}{when}. Your best: {best}.")
    }
}

/// Every deal that has been tried on one table.
#[derive(Debug)]
pub struct Deals {
    /// Of the games that are over or were left.
    records: FxHashMap<DealNumber, DealRecord>,
    in_play: Vec<DealNumber>,
}

impl Deals {
    pub fn of(ledger: &Ledger, table: TableId) -> Self {
        let is_here = |game: &&GameResult| game.score.table == table;
        let in_play = Vec::from_iter(ledger.in_play().filter(is_here));
        let is_behind_the_player = |game: &&GameResult| {
            game.score.is_won() || in_play.iter().all(|it| it.name.id != game.name.id)
        };
        let mut records = FxHashMap::<_, DealRecord>::default();
        for game in ledger.games().filter(is_here).filter(is_behind_the_player) {
            if let Some(number) = game.score.deal {
                let record = DealRecord::of(game);
                records.entry(number).and_modify(|all| *all = all.with(record)).or_insert(record);
            }
        }
        Self { records, in_play: in_play.iter().filter_map(|game| game.score.deal).collect() }
    }

    pub fn get(&self, number: DealNumber) -> Option<&DealRecord> {
        self.records.get(&number)
    }

    /// Those that are on the table, begun or not.
    pub fn in_play(&self) -> impl Iterator<Item = DealNumber> {
        self.in_play.iter().copied()
    }

    pub fn is_in_play(&self, number: DealNumber) -> bool {
        self.in_play.contains(&number)
    }

    pub fn is_won(&self, number: DealNumber) -> bool {
        self.get(number).is_some_and(|record| record.best.is_won())
    }

    pub fn won(&self) -> usize {
        self.records.values().filter(|record| record.best.is_won()).count()
    }
}
