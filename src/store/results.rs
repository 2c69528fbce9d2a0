//! Reading the results back.

use rustc_hash::FxHashSet;

use super::{Storable, Store, log::Log};
use crate::{
    play::{GameResult, Kind, Outcome, Variant},
    progress::Ledger,
};

impl Store {
    /// Every line of the log that is about one of these games.
    pub fn results(&self, kinds: &[Kind]) -> anyhow::Result<Vec<GameResult>> {
        self.flush();
        Log::new(&self.folder).read(kinds, |notice: String| self.scribe.note(&notice))
    }

    /// The same, but a log that cannot be read is only a notice.
    pub fn results_or_none(&self, kinds: &[Kind]) -> Vec<GameResult> {
        let note = |error| self.scribe.note(&format!("No results: {error:#}."));
        self.results(kinds).map_err(note).unwrap_or_default()
    }

    /// One game's results so far.
    pub fn ledger<G: Storable>(&self, variant: Variant<G>) -> Ledger {
        self.settle(variant, self.results_or_none(&[variant.kind]))
    }

    /// One game's part of a log.
    pub fn ledger_from<G: Storable>(&self, variant: Variant<G>, log: &[GameResult]) -> Ledger {
        let own = log.iter().filter(|result| result.score.kind == variant.kind);
        self.settle(variant, own.copied().collect())
    }

    /// The games that are begun and not yet put away, as results that have not been logged.
    pub fn in_hand<G: Storable>(&self, variant: Variant<G>) -> Vec<GameResult> {
        let begun = self.current(variant).filter(|(.., session)| session.is_begun());
        begun.map(|(name, when, session)| GameResult::new(when, name, session.score())).collect()
    }

    /// Fills in from the saves what the log lacks.
    fn settle<G: Storable>(&self, variant: Variant<G>, mut log: Vec<GameResult>) -> Ledger {
        let (shelf, current) = (self.shelf(variant.kind), self.in_hand(variant));
        let mut unlogged: FxHashSet<_> = shelf.past().collect();
        let saved: FxHashSet<_> =
            unlogged.iter().copied().chain(current.iter().map(|game| game.name)).collect();
        for GameResult { name, score, .. } in &mut log {
            unlogged.remove(name);
            // Release 1.0.0 logged neither the table nor the pick.
            if score.pick.is_none()
                && saved.contains(name)
                && let Some(start) = shelf.start_of(variant, *name)
            {
                score.pick = Some(start.origin.pick());
                score.table = variant.id_of(start.position.table());
            }
        }

        let is_owed = |game: &&GameResult| {
            let is_it =
                |it: &GameResult| (it.name, it.score.outcome) == (game.name, game.score.outcome);
            game.score.outcome != Outcome::Unfinished && !log.iter().rev().any(is_it)
        };
        let put_away = unlogged.into_iter().filter_map(|name| {
            Some(GameResult::new(
                shelf.time_of(name)?,
                name,
                self.read_or_note(variant, name)?.score(),
            ))
        });
        let mut owed: Vec<_> = current.iter().filter(is_owed).copied().chain(put_away).collect();
        owed.sort_by_key(|result| result.when);
        for result in owed {
            let before = log.iter().rposition(|it| it.when <= result.when);
            log.insert(before.map_or(0, |before| before + 1), result);
        }
        Ledger::new(variant.kind, variant.shape(), log, current)
    }
}
