//! Reading what is waiting today, and going on to it.

use std::cmp::Reverse;

use super::{ActiveGame, PuzzleInHand, PuzzleRequest, Request, Services, read_ledger};
use crate::{
    background::{Purpose, Wait},
    play::{Games, Options, Pick, Summary},
    progress::{Agenda, AgendaItem, Ledger, Todo},
};

impl Todo {
    /// With the table to ask for it on.
    pub fn request(self) -> (Request, Options) {
        match self {
            Self::CarryOn(table) => (Request::ResumeOnTable, table),
            Self::Daily(table, date) => (Request::Pick(Pick::Daily(date)), table),
            Self::Result(kind, name) => (Request::Reopen(name), kind.standard()),
            Self::Puzzle(kind) => (Request::Puzzle(PuzzleRequest::Daily), kind.standard()),
        }
    }
}

/// Each of these waits for the disk.
impl Services {
    /// One for each game.
    pub fn ledgers(&self, games: Games) -> Vec<Ledger> {
        let log = self.store.results_or_none(games);
        games.iter().map(|&kind| read_ledger(kind, &log, &self.store)).collect()
    }

    /// The games in hand that are not won, the latest first.
    pub fn unfinished(&self, games: Games) -> Vec<Summary> {
        let of_each = games.iter().map(|&kind| Vec::from_iter(self.store.current(kind)));
        let mut saved = Vec::from_iter(of_each);
        saved.sort_by_key(|of_a_kind| Reverse(of_a_kind.first().map(|it| it.written)));
        saved.into_iter().flatten().filter_map(|it| it.session.summary()).collect()
    }

    /// All that is waiting for someone at a table, or at none, but for the clocks of their games.
    pub fn agenda(&self, games: Games, at: Option<Options>) -> Agenda {
        let dailies = Agenda::of(&self.ledgers(games), at, &(self.today)());
        dailies.with_games(&self.unfinished(games), false)
    }
}

impl ActiveGame {
    /// The player has been elsewhere. If it is in progress it is on today's list, and if it is
    /// finished that list may have changed.
    pub fn note_return(&mut self) {
        self.is_carried_on |= self.session.is_in_progress();
        self.about_position.agenda = None;
    }

    /// Whether it was on today's list, and is done.
    pub fn is_ticked_off(&self) -> bool {
        if self.is_practice() {
            return self.is_solved() && self.puzzle().and_then(PuzzleInHand::daily).is_some();
        }
        let score = self.session.score();
        score.is_finished() && (self.is_carried_on || score.daily().is_some())
    }

    /// What to offer once this is ticked off, if anything is waiting and that is known in time.
    pub fn next_today(&mut self, games: Games, wait: Wait) -> Option<AgendaItem> {
        if !self.is_ticked_off() {
            return None;
        }
        let today = (self.services.today)().date;
        let reading = &mut self.about_position.agenda;
        reading.take_if(|it| it.answer(Wait::No).is_some_and(|agenda| agenda.date != today));
        let reading = reading.get_or_insert_with(|| {
            let services = self.services.clone();
            self.services.start(Purpose::Saves, move |_| services.agenda(games, None))
        });
        reading.answer(wait)?.next().cloned()
    }
}
