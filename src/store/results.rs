//! Logging results, and reading them back.

use std::{cell::LazyCell, path::Path};

use rustc_hash::FxHashSet;

use super::{SaveFile, Saved, Store, disk, log::Log};
use crate::{
    files::{DealId, Order, RESULTS, read_help_logged, read_results},
    play::{GameResult, Help, Kind, Points, Session},
};

/// The results of every game.
pub(super) fn log_in(data: &Path) -> Log {
    Log { path: data.join("results.txt"), heading: RESULTS }
}

impl Saved {
    pub fn result(&self) -> GameResult {
        GameResult::new(self.written, self.name, self.session.score())
    }
}

impl Store {
    /// Logs how a game stands, with any help that it has had elsewhere up to this moment.
    pub fn log(&self, mut result: GameResult, deal: DealId, save: SaveFile) {
        let store = self.clone();
        self.writer.log(move || {
            let score = &mut result.score;
            score.help = score.help.and(store.help_on_disk(deal, result.name.id));
            if save.has_peeked() {
                score.help.add(Help::Peek);
            }
            // The log alone tells of help from another machine, or from release 1.2.0 and before.
            if score.is_won()
                && let Ok(log) = disk::read(&log_in(&store.data).path)
            {
                score.help = score.help.and(read_help_logged(&log, score).lasting());
            }
            vec![result]
        });
    }

    /// Logs a result again, to add what has been found out about it.
    pub fn log_finding(&self, result: GameResult) {
        self.writer.log(move || vec![result]);
    }

    /// Logs the games that a win's streak would step round: those in progress on its table that no
    /// window has open. They stay in hand. `each` is told of them.
    pub fn log_games_left_for(
        &self,
        win: GameResult,
        each: impl Fn(&Session, GameResult) + Send + 'static,
    ) {
        let store = self.clone();
        self.writer.log(move || {
            let kind = win.score.kind;
            let folder = store.folder(kind);
            let mut results = Vec::new();
            for name in folder.current(&Order::default()).into_iter().rev() {
                if name.id != win.name.id
                    && let Ok(Some(lock)) = folder.lock(name)
                    && let Ok(game) = folder.read(kind, name, Some(&lock), &|it| store.note(it))
                    && game.is_in_progress()
                    && game.score().is_regular_on(win.score.table)
                {
                    let result = GameResult::new(win.when, name, game.score());
                    each(&game, result);
                    results.push(result);
                }
            }
            results
        });
    }

    /// Every line of the log that is about one of these games.
    pub fn results(&self, kinds: &[Kind]) -> anyhow::Result<Vec<GameResult>> {
        self.flush();
        log_in(&self.data).read(|text| read_results(text, kinds), |notice| self.note(notice))
    }

    /// The same, but a log that cannot be read is only a notice.
    pub fn results_or_none(&self, kinds: &[Kind]) -> Vec<GameResult> {
        let note = |error| self.note(&format!("No results: {error:#}."));
        self.results(kinds).map_err(note).unwrap_or_default()
    }

    /// Gives a win the points that its moves earn, unless its save is gone or has been played on.
    pub fn points_of_wins(&self, kind: Kind) -> impl Fn(&GameResult) -> Option<Points> {
        let folder = self.folder(kind);
        // A long log may have no saves, and a look for each would take seconds.
        let saved = LazyCell::new(move || {
            FxHashSet::from_iter(folder.past().chain(folder.current(&Order::default())))
        });
        move |win| {
            let game = self.read(kind, *(*saved).get(&win.name)?).ok()?;
            let history = game.history();
            let is_that_win = game.has_been_won() && history.length() == win.score.moves;
            history.points_at(history.length()).filter(|_| is_that_win)
        }
    }

    /// One game's part of a log, with what it lacks filled in from the saves.
    pub fn complete_log(
        &self,
        kind: Kind,
        log: &[GameResult],
        in_hand: &[GameResult],
    ) -> Vec<GameResult> {
        let folder = self.folder(kind);
        let mut log: Vec<_> = log.iter().filter(|it| it.score.kind == kind).copied().collect();
        let mut unlogged: FxHashSet<_> = folder.past().collect();
        let mut saved = unlogged.clone();
        saved.extend(in_hand.iter().map(|game| game.name));
        for GameResult { name, score, .. } in &mut log {
            unlogged.remove(name);
            // Release 1.0.0 logged neither the table nor the pick.
            if score.pick.is_none()
                && saved.contains(name)
                && let Some(start) = folder.start_of(kind, *name)
            {
                score.pick = Some(start.origin.pick());
                score.table = start.position.options().id();
            }
        }

        let ending = |game: &GameResult| (game.name, game.score.outcome);
        let is_logged = |game: &GameResult| log.iter().rev().any(|it| ending(it) == ending(game));
        let ended = in_hand.iter().filter(|game| game.score.is_over());
        let mut missing: Vec<_> = ended.filter(|game| !is_logged(game)).copied().collect();
        let put_away = unlogged.into_iter().filter_map(|name| self.read_or_note(kind, name));
        missing.extend(put_away.map(|saved| saved.result()));
        merge(log, missing)
    }
}

fn merge(mut log: Vec<GameResult>, mut missing: Vec<GameResult>) -> Vec<GameResult> {
    missing.sort_by_key(|result| result.when);
    for result in missing {
        let before = log.iter().rposition(|it| it.when <= result.when);
        log.insert(before.map_or(0, |before| before + 1), result);
    }
    log
}
