use cardroom_solver::Cancel;
use jiff::Timestamp;

use super::{PuzzlesShown, loaded::Loaded, ready_deal::SearchAhead, today};
use crate::{
    background::{Purpose, Scheduler, Task},
    play::{GameResult, Kind, Start},
    progress::{Ledger, Today},
    store::{Folders, Saved, Shelf, Store},
};

/// What every game in a window shares.
#[derive(Clone)]
pub struct Services {
    pub store: Store,
    pub scheduler: Scheduler,
    pub today: fn() -> Today,
    pub(super) puzzles_shown: PuzzlesShown,
    pub(super) search_ahead: SearchAhead,
    pub(super) loaded: Loaded,
}

impl Services {
    pub fn new(folders: &Folders) -> Self {
        Self {
            store: Store::new(folders),
            scheduler: Scheduler::threaded(),
            today,
            puzzles_shown: PuzzlesShown::default(),
            search_ahead: SearchAhead::default(),
            loaded: Loaded::default(),
        }
    }

    /// Waits until every result so far is judged, and everything is on disk.
    pub fn finish(&self) {
        self.store.flush();
        self.scheduler.wait_for_judging();
        self.store.flush();
    }

    pub fn start<T: Send + 'static>(
        &self,
        purpose: Purpose,
        search: impl FnMut(&Cancel) -> T + Send + 'static,
    ) -> Task<T> {
        self.scheduler.start(purpose, search)
    }

    /// One game's results so far. This waits for the disk.
    pub fn ledger(&self, kind: Kind) -> Ledger {
        let ledger = read_ledger(kind, &self.store.results_or_none(&[kind]), &self.store);
        self.keep_late_scores(&ledger);
        ledger
    }

    /// Logs the figures that had to be worked out for a ledger, so that they stand.
    pub fn keep_late_scores(&self, ledger: &Ledger) {
        for &result in ledger.scored_late() {
            self.store.log_finding(result);
        }
    }

    /// Counts a game's figures from now, in this ledger and for later ones.
    pub fn start_afresh(&self, ledger: &mut Ledger) {
        self.store.add_fresh_start(ledger.kind, ledger.start_afresh(Timestamp::now()));
    }

    /// Says whether there was one to undo.
    pub fn undo_fresh_start(&self, ledger: &mut Ledger) -> bool {
        let undone = ledger.undo_fresh_start();
        undone.map(|start| self.store.remove_fresh_start(ledger.kind, start.when)).is_some()
    }

    /// Reads one game's results in the background, and works something out from them.
    pub(super) fn with_ledger<T: Send + 'static>(
        &self,
        kind: Kind,
        work_out: impl Fn(&Ledger) -> T + Send + 'static,
    ) -> Task<T> {
        let services = self.clone();
        self.start(Purpose::Results, move |_| work_out(&services.ledger(kind)))
    }
}

/// One game's part of a log, with what its saves have to add.
pub fn read_ledger(kind: Kind, log: &[GameResult], store: &Store) -> Ledger {
    let (begun, unbegun) = store.current(kind).partition(|saved| saved.session.is_begun());
    let [in_hand, unbegun]: [Vec<_>; 2] =
        [begun, unbegun].map(|saves: Vec<_>| saves.iter().map(Saved::result).collect());
    let puzzle_left = store.puzzles_left(kind, Shelf::Rated).first().map(|left| left.number);
    let log = store.complete_log(kind, log, &in_hand);
    Ledger::new(kind, log, in_hand, store.series(kind).0)
        .with_unbegun(unbegun)
        .with_puzzles(store.attempts(kind), store.mistakes(kind), puzzle_left)
        .with_fresh_starts(store.fresh_starts(kind))
        .with_dailies_scored(|deal| Start::numbered(kind.standard(), deal).position.left_by_hints())
        .with_wins_scored(store.points_of_wins(kind))
}
