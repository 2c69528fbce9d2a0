//! Logging results, and reading them back.

use std::path::Path;

use rustc_hash::FxHashSet;

use super::{Saved, Store, log::Log, writer::Job};
use crate::{
    files::{RESULTS, Recordable, read_results},
    play::{GameResult, Kind, Variant},
};

/// The results of every game.
pub(super) fn log_in(data: &Path) -> Log {
    Log { path: data.join("results.txt"), heading: RESULTS }
}

impl<G: Recordable> Saved<G> {
    fn result(&self) -> GameResult {
        GameResult::new(self.written, self.name, self.session.score())
    }
}

impl Store {
    /// The result is given any help that its game has had in another copy, up to this moment.
    pub fn log(&self, mut result: GameResult) {
        let folder = self.folder(result.score.kind);
        self.writer.add(Job::Log(Box::new(move || {
            let shared = folder.help(result.name.id).unwrap_or_default();
            result.score.help = result.score.help.and(shared.all);
            result
        })));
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

    /// The games that are begun and not yet put away, as they stand.
    pub fn in_hand<G: Recordable>(&self, variant: Variant<G>) -> Vec<GameResult> {
        let begun = self.current(variant).filter(|saved| saved.session.is_begun());
        begun.map(|saved| saved.result()).collect()
    }

    /// One game's part of a log, with what it lacks filled in from the saves.
    pub fn complete_log<G: Recordable>(
        &self,
        variant: Variant<G>,
        log: &[GameResult],
        in_hand: &[GameResult],
    ) -> Vec<GameResult> {
        let folder = self.folder(variant.kind);
        let mut log: Vec<_> =
            log.iter().filter(|it| it.score.kind == variant.kind).copied().collect();
        let mut unlogged: FxHashSet<_> = folder.past().collect();
        let mut saved = unlogged.clone();
        saved.extend(in_hand.iter().map(|game| game.name));
        for GameResult { name, score, .. } in &mut log {
            unlogged.remove(name);
            // Release 1.0.0 logged neither the table nor the pick.
            if score.pick.is_none()
                && saved.contains(name)
                && let Some(start) = folder.start_of(variant, *name)
            {
                score.pick = Some(start.origin.pick());
                score.table = variant.id_of(start.position.table());
            }
        }

        let ending = |game: &GameResult| (game.name, game.score.outcome);
        let is_logged = |game: &GameResult| log.iter().rev().any(|it| ending(it) == ending(game));
        let ended = in_hand.iter().filter(|game| game.score.is_over());
        let mut missing: Vec<_> = ended.filter(|game| !is_logged(game)).copied().collect();
        let put_away = unlogged.into_iter().filter_map(|name| self.read_or_note(variant, name));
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
