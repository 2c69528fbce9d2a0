use std::{
    collections::{BTreeMap, BTreeSet},
    hash::Hash,
};

use cardroom_cards::DealNumber;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::Standing;
use crate::play::{
    Attempt, Baseline, FreshStart, GameId, GameResult, HelpUsed, Kind, Mistake, Outcome, Points,
    PuzzleNumber, Score, TableId,
};

/// One game's results, in which each game counts once.
#[derive(Debug)]
pub struct Ledger {
    pub kind: Kind,
    log: Vec<GameResult>,
    /// The places in the log of the results that count.
    counted: Vec<usize>,
    /// The games that are begun and not put away, the one played last first.
    pub(super) in_hand: Vec<GameResult>,
    unbegun: Vec<GameResult>,
    series: BTreeMap<TableId, DealNumber>,
    /// The results whose lines lack the coach's figure, or the points, that they have here.
    scored_late: Vec<GameResult>,
    /// Oldest first.
    pub(super) fresh_starts: Vec<FreshStart>,
    pub(super) attempts_at_puzzles: Vec<Attempt>,
    /// Those that are kept as puzzles, newest first.
    pub(super) mistakes: Vec<Mistake>,
    /// The one that was left in the middle last.
    pub puzzle_left: Option<PuzzleNumber>,
}

/// The place of one result for each key, where the key first came: its first win, or else its latest.
fn one_for_each<K: Eq + Hash>(log: &[GameResult], key: impl Fn(&GameResult) -> K) -> Vec<usize> {
    let mut places = FxHashMap::with_capacity_and_hasher(log.len(), FxBuildHasher);
    let mut chosen = Vec::<usize>::new();
    for (index, result) in log.iter().enumerate() {
        let place = *places.entry(key(result)).or_insert(chosen.len());
        match chosen.get_mut(place) {
            Some(earlier) if log[*earlier].score.is_won() => {}
            Some(earlier) => *earlier = index,
            None => chosen.push(index),
        }
    }
    chosen
}

/// Makes one result of the lines that repeat it, in the place of the first. The games in hand are
/// given their baselines.
fn fold_repeats(mut log: Vec<GameResult>, in_hand: &mut [GameResult]) -> Vec<GameResult> {
    let mut places = FxHashMap::with_capacity_and_hasher(log.len(), FxBuildHasher);
    // This is done in place, to spare a second copy of a long log.
    for index in 0..log.len() {
        let line = log[index];
        let unused = places.len();
        match *places.entry(line.identity()).or_insert(unused) {
            place if place == unused => log[place] = line,
            place => log[place].learn(&line),
        }
    }
    log.truncate(places.len());
    for game in in_hand {
        game.baseline = places.get(&game.identity()).and_then(|&place| log[place].baseline);
    }
    log
}

/// Gives each result the help of its game's earlier ones, which another machine may have logged.
fn pass_on_help(log: &mut [GameResult]) {
    let mut helped = FxHashMap::<GameId, HelpUsed>::default();
    for GameResult { name, score, .. } in log {
        score.help = score.help.and(helped.get(&name.id).copied().unwrap_or_default());
        if !score.is_won() && !score.help.is_none() {
            helped.insert(name.id, score.help);
        }
    }
}

/// A loss that is undone and made again keeps its time, so it stays behind a fresh start.
fn backdate_repeated_losses(log: &mut [GameResult]) {
    let mut first_times = FxHashMap::default();
    for loss in log.iter_mut().filter(|it| it.score.outcome == Outcome::Lost) {
        loss.when = *first_times.entry((loss.name.id, loss.score.ending())).or_insert(loss.when);
    }
}

impl Ledger {
    pub fn new(
        kind: Kind,
        log: Vec<GameResult>,
        mut in_hand: Vec<GameResult>,
        series: BTreeMap<TableId, DealNumber>,
    ) -> Self {
        let mut log = fold_repeats(log, &mut in_hand);
        pass_on_help(&mut log);
        backdate_repeated_losses(&mut log);
        let counted = one_for_each(&log, |result| result.name.id);
        let (scored_late, fresh_starts, attempts_at_puzzles, mistakes) = Default::default();
        Self {
            kind,
            log,
            counted,
            in_hand,
            unbegun: Vec::new(),
            series,
            scored_late,
            fresh_starts,
            attempts_at_puzzles,
            mistakes,
            puzzle_left: None,
        }
    }

    pub fn with_unbegun(self, unbegun: Vec<GameResult>) -> Self {
        Self { unbegun, ..self }
    }

    pub fn with_puzzles(
        self,
        attempts_at_puzzles: Vec<Attempt>,
        mistakes: Vec<Mistake>,
        puzzle_left: Option<PuzzleNumber>,
    ) -> Self {
        Self { attempts_at_puzzles, mistakes, puzzle_left, ..self }
    }

    /// Gives the coach's figure to the dailies that were played out before it was kept.
    pub fn with_dailies_scored(
        mut self,
        left_by_coach: impl Fn(DealNumber) -> Option<usize>,
    ) -> Self {
        let is_scored = |it: &Score| it.kind.scores_losses && it.daily().is_some() && it.is_over();
        for result in self.log.iter_mut().filter(|it| it.baseline.is_none() && is_scored(&it.score))
        {
            if let Some(left) = result.score.deal.and_then(&left_by_coach) {
                result.baseline = Some(Baseline::Coach(left));
                self.scored_late.push(*result);
            }
        }
        self
    }

    /// Gives their points to the wins that were logged without them.
    pub fn with_wins_scored(mut self, points_of: impl Fn(&GameResult) -> Option<Points>) -> Self {
        let lacks_points =
            |it: &Score| it.points.is_none() && it.is_won() && it.options().scoring().is_some();
        for result in self.log.iter_mut().filter(|it| lacks_points(&it.score)) {
            if let Some(points) = points_of(result) {
                result.score.points = Some(points);
                self.scored_late.push(*result);
            }
        }
        self
    }

    pub fn scored_late(&self) -> &[GameResult] {
        &self.scored_late
    }

    /// In a game with numbered puzzles.
    pub fn standing(&self) -> Option<Standing> {
        Some(Standing::of(self.kind.puzzles?, &self.attempts_at_puzzles))
    }

    /// The deal that the player has got to on a table, going through them in order.
    pub fn place_in_series(&self, table: TableId) -> DealNumber {
        self.series.get(&table).copied().unwrap_or(DealNumber::MIN)
    }

    /// The result that counts for each game, oldest first.
    pub fn games(&self) -> impl DoubleEndedIterator<Item = &GameResult> + Clone {
        self.counted.iter().map(|&index| &self.log[index])
    }

    /// Those of them that the figures are of.
    pub(super) fn counted_games(&self) -> impl DoubleEndedIterator<Item = &GameResult> + Clone {
        self.games().filter(|game| self.is_counted(game))
    }

    /// The standard table, and each other regular one that has been played.
    pub fn tables_with_stats(&self) -> Vec<TableId> {
        let played = self.counted_games().map(|game| game.score.table.or_standard());
        BTreeSet::from_iter(played.chain([TableId::Standard])).into_iter().collect()
    }

    /// The games in hand that are begun and not over.
    pub(super) fn in_progress(&self) -> impl Iterator<Item = &GameResult> {
        self.in_hand.iter().filter(|game| game.score.outcome == Outcome::Unfinished)
    }

    /// The deals that are on the table with no move made.
    pub fn unbegun(&self) -> impl Iterator<Item = &GameResult> {
        self.unbegun.iter()
    }

    /// Those in progress, and those with no move yet. Nothing is told of their deals that the table
    /// does not show.
    pub(super) fn in_play(&self) -> impl Iterator<Item = &GameResult> {
        self.in_progress().chain(&self.unbegun)
    }

    /// The help that stays with a game's deal, as far as the log has it.
    pub fn help_with(&self, game: &Score) -> HelpUsed {
        let on_the_deal = self.log.iter().filter(|result| result.score.has_deal_of(game));
        on_the_deal.fold(HelpUsed::default(), |all, result| all.and(result.score.help.lasting()))
    }

    /// Every result in the log, oldest first.
    pub(super) fn log(&self) -> &[GameResult] {
        &self.log
    }

    /// Every result in the log, whether it counts or not, and the games in hand.
    pub(super) fn every_result(&self) -> impl Iterator<Item = &GameResult> {
        self.log.iter().chain(&self.in_hand)
    }

    /// For the figures: each time that a regular game was played out, even if that was undone.
    pub(super) fn endings(&self) -> impl Iterator<Item = &GameResult> {
        self.log
            .iter()
            .filter(|it| it.score.is_regular() && it.score.is_over() && self.is_counted(it))
    }

    /// Each line of play, newest first. Those in hand lead, as they stand now.
    pub fn history(&self) -> Vec<GameResult> {
        let places = one_for_each(&self.log, |result| result.name);
        let logged = places.into_iter().rev().map(|index| &self.log[index]);
        let put_away =
            logged.filter(|logged| self.in_hand.iter().all(|game| game.name != logged.name));
        let as_told = |result: &GameResult| {
            let is_in_play = || self.in_play().any(|game| game.score.has_deal_of(&result.score));
            GameResult { is_impossible: result.is_impossible && !is_in_play(), ..*result }
        };
        self.in_hand.iter().chain(put_away).map(as_told).collect()
    }

    /// The line of play that was played last, of those that `is_meant`.
    pub fn latest(&self, is_meant: impl Fn(&Score) -> bool) -> Option<&GameResult> {
        self.in_hand.iter().chain(self.log.iter().rev()).find(|result| is_meant(&result.score))
    }
}
