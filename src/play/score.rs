use std::{hash::Hash, time::Duration};

use cardroom_cards::DealNumber;
use jiff::{Timestamp, civil::Date};

use super::{Baseline, HelpUsed, Kind, Options, Pick, Points, SaveName, TableId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Outcome {
    Won,
    /// No move was left.
    Lost,
    /// It was left with moves still to make.
    Unfinished,
}

/// How a game stood at some moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Score {
    pub kind: Kind,
    pub outcome: Outcome,
    /// Unless the cards were given.
    pub deal: Option<DealNumber>,
    /// Unless it is of a result that does not say, and whose record is gone.
    pub pick: Option<Pick>,
    pub table: TableId,
    pub moves: usize,
    pub time: Duration,
    pub cards_left: usize,
    /// On a table that has a score, and without any bonus. Releases up to 1.2.0 logged none.
    pub points: Option<Points>,
    pub help: HelpUsed,
    /// For a daily deal, the player's date when it was dealt. Releases up to 1.1.0 did not say.
    pub begun: Option<Date>,
}

impl Score {
    /// Whether it can be compared with other games: those of its table.
    pub fn is_regular(&self) -> bool {
        self.table.is_regular() && self.deal.is_some()
    }

    /// Whether it counts towards the figures of a regular table.
    pub fn is_regular_on(&self, table: TableId) -> bool {
        self.table == table && self.is_regular()
    }

    pub fn is_deal(&self, number: DealNumber, table: TableId) -> bool {
        self.deal == Some(number) && self.table == table
    }

    pub fn is_daily(&self, date: Date, table: TableId) -> bool {
        self.daily() == Some(date) && self.table == table
    }

    /// Whether both are of one numbered deal, on one table.
    pub fn has_deal_of(&self, other: &Self) -> bool {
        other.deal.is_some_and(|number| self.is_deal(number, other.table))
    }

    pub const fn is_won(&self) -> bool {
        matches!(self.outcome, Outcome::Won)
    }

    /// Whether it was played to its end.
    pub const fn is_over(&self) -> bool {
        !matches!(self.outcome, Outcome::Unfinished)
    }

    /// Whether it has its result: a win, or a loss in a game where that is a score.
    pub const fn is_finished(&self) -> bool {
        self.is_won() || (self.kind.scores_losses && self.is_over())
    }

    /// What stays the same when the end of a game is undone and made again.
    pub const fn ending(&self) -> (Outcome, usize, usize) {
        (self.outcome, self.moves, self.cards_left)
    }

    pub const fn is_won_unaided(&self) -> bool {
        self.is_won() && self.help.is_none()
    }

    pub fn options(&self) -> Options {
        self.kind.options_of(self.table)
    }

    /// What a win earns for its time, on a table that pays for that.
    pub fn bonus(&self) -> Option<Points> {
        (self.options().scoring()?.bonus)(self.time).filter(|_| self.is_won())
    }

    pub fn points_with_bonus(&self) -> Option<Points> {
        Some(self.points? + self.bonus().unwrap_or_default())
    }

    /// The day whose daily deal it is.
    pub const fn daily(&self) -> Option<Date> {
        if let Some(Pick::Daily(date)) = self.pick { Some(date) } else { None }
    }
}

/// A line of the results log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GameResult {
    pub when: Timestamp,
    pub name: SaveName,
    pub score: Score,
    /// Whether the deal was proved impossible.
    pub is_impossible: bool,
    /// For a daily deal, the date where the player was. It holds if they move to another time zone.
    pub day: Option<Date>,
    /// Releases up to 1.1.0 kept none.
    pub baseline: Option<Baseline>,
}

impl GameResult {
    pub const fn new(when: Timestamp, name: SaveName, score: Score) -> Self {
        Self { when, name, score, is_impossible: false, day: None, baseline: None }
    }

    /// It is the same for a result that is logged again, to add what has since been found.
    pub fn identity(&self) -> impl Eq + Hash + use<> {
        let Score { outcome, moves, time, cards_left, .. } = self.score;
        // `as_millis` is a `u128`, which would widen the key of every line in the log.
        (self.name, outcome, moves, time.as_secs(), time.subsec_millis(), cards_left)
    }

    /// Takes in what a later line on the same result has to add.
    pub fn learn(&mut self, later: &Self) {
        self.is_impossible |= later.is_impossible;
        self.score.points = self.score.points.or(later.score.points);
        self.baseline = self.baseline.into_iter().chain(later.baseline).reduce(Baseline::and);
    }

    pub fn over_par(&self) -> Option<usize> {
        self.baseline?.over_par(self.score.moves)
    }
}
