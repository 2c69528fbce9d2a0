//! What the results log adds up to. Nothing is stored but the log.

use std::{hash::Hash, time::Duration};

use jiff::tz::TimeZone;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::{
    GameResult, Kind, Outcome, Score,
    wording::{clock, count},
};

/// More than any chart shows.
const SCORES_KEPT: usize = 100;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub played: usize,
    pub won: usize,
}

/// One game's statistics. All but `other` and `history` are of standard games only.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub standard: Tally,
    /// Other tables, and given cards.
    pub other: Tally,
    pub won_without_help: usize,
    pub streak: usize,
    pub best_streak: usize,
    /// Among wins without help.
    pub best_time: Option<Duration>,
    /// Among wins without help.
    pub fewest_moves: Option<usize>,
    /// The latest, oldest first.
    pub scores: Vec<Score>,
    /// Each line of play, newest first.
    pub history: Vec<GameResult>,
}

/// One result for each key, where the key first came: its first win, or else its latest.
fn settle<'a, K: Eq + Hash>(
    log: &[&'a GameResult],
    key: impl Fn(&GameResult) -> K,
) -> Vec<&'a GameResult> {
    let mut places = FxHashMap::with_capacity_and_hasher(log.len(), FxBuildHasher);
    let mut settled = Vec::<&GameResult>::new();
    for &result in log {
        let place = *places.entry(key(result)).or_insert(settled.len());
        match settled.get_mut(place) {
            Some(earlier) if earlier.score.outcome == Outcome::Won => {}
            Some(earlier) => *earlier = result,
            None => settled.push(result),
        }
    }
    settled
}

impl Statistics {
    pub fn of(kind: Kind, log: &[GameResult]) -> Self {
        let log: Vec<_> = log.iter().filter(|result| result.score.kind == kind).collect();
        let history = settle(&log, |result| result.name).into_iter().rev().copied().collect();
        let mut statistics = Self { history, ..Self::default() };
        let scores = settle(&log, |result| result.name.id).into_iter().map(|result| result.score);
        scores.clone().for_each(|score| statistics.add(score));
        statistics.scores = scores.rev().filter(Score::is_standard).take(SCORES_KEPT).collect();
        statistics.scores.reverse();
        statistics
    }

    /// Puts the games that have not been put away at the top of the history, as they stand now.
    pub fn with_current(mut self, current: &[GameResult]) -> Self {
        self.history.retain(|logged| current.iter().all(|game| game.name != logged.name));
        self.history.splice(..0, current.iter().copied());
        self
    }

    fn add(&mut self, score: Score) {
        let is_win = score.outcome == Outcome::Won;
        let tally = if score.is_standard() { &mut self.standard } else { &mut self.other };
        tally.played += 1;
        tally.won += usize::from(is_win);
        if !score.is_standard() {
            return;
        }
        self.streak = if is_win { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
        if is_win && score.help.is_none() {
            self.won_without_help += 1;
            self.best_time = self.best_time.into_iter().chain([score.time]).min();
            self.fewest_moves = self.fewest_moves.into_iter().chain([score.moves]).min();
        }
    }

    /// The figures as both front ends show them, each with its name.
    pub fn figures(&self) -> [(&'static str, String); 7] {
        let Tally { played, won } = self.standard;
        let share = (won * 100).checked_div(played).map(|share| format!(" ({share}%)"));
        let or_dash = |figure: Option<String>| figure.unwrap_or_else(|| "-".to_owned());
        [
            ("played", played.to_string()),
            ("won", format!("{won}{}", share.unwrap_or_default())),
            ("without help", self.won_without_help.to_string()),
            ("streak", self.streak.to_string()),
            ("best streak", self.best_streak.to_string()),
            ("best time", or_dash(self.best_time.map(clock))),
            ("fewest moves", or_dash(self.fewest_moves.map(|moves| moves.to_string()))),
        ]
    }

    /// A sentence on the games that the figures leave out, if there are any.
    pub fn about_others(&self) -> Option<String> {
        let Tally { played, won } = self.other;
        (played > 0).then(|| format!("Other tables and given cards: {played} played, {won} won."))
    }

    /// The last few scores, oldest first.
    pub fn recent(&self, most: usize) -> &[Score] {
        &self.scores[self.scores.len().saturating_sub(most)..]
    }
}

impl GameResult {
    /// A row of the history, in columns.
    pub fn row(&self, zone: &TimeZone) -> String {
        let Score { outcome, deal, is_standard_table, moves, time, help, .. } = self.score;
        let start =
            deal.map_or_else(|| "given cards".to_owned(), |number| format!("deal {number}"));
        let notes =
            [(!help.is_none()).then_some("helped"), (!is_standard_table).then_some("other table")];
        let row = format!(
            "{}  {start:<15} {:<10} {:>9} {:>7}  {}",
            zone.to_datetime(self.when).date(),
            outcome.word(),
            count(moves, "move"),
            clock(time),
            notes.into_iter().flatten().collect::<Vec<_>>().join(", "),
        );
        row.trim_end().to_owned()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        files::{Text, read_results},
        games::FREECELL,
    };

    /// Each line is the last digits of a save's name, then the log's columns from the outcome on.
    fn statistics(lines: &[&str]) -> Statistics {
        let lines = lines
            .iter()
            .map(|line| format!("2026-01-01T00:00:00Z freecell 000000000000000{line}\n"));
        let text = Text::new("log", format!("cardroom results 1\n{}", lines.collect::<String>()));
        let log = read_results(&text, &[FREECELL.kind]).unwrap();
        assert_eq!(log.damage, None);
        Statistics::of(FREECELL.kind, &log.results)
    }

    #[test]
    fn a_game_counts_once_and_its_first_win_stands() {
        let statistics = statistics(&[
            "1 won 5 standard 90 100 0 none",
            "1 won 5 standard 80 50 0 none",
            "1 unfinished 5 standard 79 51 1 none",
            "1-2 won 5 standard 70 40 0 none",
        ]);
        assert_eq!(statistics.standard, Tally { played: 1, won: 1 });
        assert_eq!((statistics.fewest_moves, statistics.history.len()), (Some(90), 2));
    }

    #[test]
    fn winning_an_abandoned_game_mends_the_streak() {
        let mut log = vec![
            "1 won 5 standard 90 100 0 none",
            "2 unfinished 6 standard 9 10 52 none",
            "3 won 7 standard 90 100 0 none",
        ];
        assert_eq!((statistics(&log).streak, statistics(&log).standard.won), (1, 2));
        log.extend(["2 won 6 standard 99 200 0 none", "4 lost 8 standard 9 10 52 none"]);
        let statistics = statistics(&log);
        assert_eq!((statistics.streak, statistics.best_streak), (0, 3));
        assert_eq!(statistics.standard, Tally { played: 4, won: 3 });
    }

    #[test]
    fn help_other_tables_and_given_cards_set_no_record() {
        let statistics = statistics(&[
            "1 won 5 standard 90 100 0 none",
            "2 won 5 standard 80 10 0 hint",
            "3 won 5 other 52 10 0 none",
            "4 lost - standard 52 10 9 none",
        ]);
        let figures = statistics.figures().map(|(_, figure)| figure);
        assert_eq!(figures, ["2", "2 (100%)", "1", "2", "2", "1:40", "90"]);
        assert_eq!(statistics.other, Tally { played: 2, won: 1 });
    }
}
