//! Reading the results back.

use rustc_hash::FxHashSet;

use super::{Storable, Store, log::Log};
use crate::{
    play::{GameResult, Kind, Variant},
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

    /// One game's part of a log, with the games that it has in hand.
    pub fn ledger_from<G: Storable>(&self, variant: Variant<G>, log: &[GameResult]) -> Ledger {
        let own = log.iter().filter(|result| result.score.kind == variant.kind);
        self.settle(variant, own.copied().collect()).with_in_hand(self.in_hand(variant))
    }

    /// The games that are begun and not yet put away, as results that have not been logged.
    pub fn in_hand<G: Storable>(&self, variant: Variant<G>) -> Vec<GameResult> {
        let begun = self.current(variant).filter(|(.., session)| session.is_begun());
        begun.map(|(name, when, session)| GameResult::new(when, name, session.score())).collect()
    }

    /// Release 1.0.0 logged neither the table nor the pick, so those come from the saves.
    fn settle<G: Storable>(&self, variant: Variant<G>, mut log: Vec<GameResult>) -> Ledger {
        let (shelf, mut saved) = (self.shelf(variant.kind), None::<FxHashSet<_>>);
        for GameResult { name, score, .. } in log.iter_mut().filter(|it| it.score.pick.is_none()) {
            if saved.get_or_insert_with(|| shelf.names().collect()).contains(name)
                && let Some(start) = shelf.start_of(variant, *name)
            {
                score.pick = Some(start.origin.pick());
                score.table = variant.id_of(start.position.table());
            }
        }
        Ledger::new(variant.kind, variant.shape(), log)
    }
}
