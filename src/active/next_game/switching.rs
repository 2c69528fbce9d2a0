//! Leaving the game in hand for the next.

use cardroom_solver::Cancel;

use super::{NextGame, Replaces, Source};
use crate::{
    active::{ActiveGame, Activity, Request},
    coach::Dealer,
    play::{Help, Options},
};

impl ActiveGame {
    /// For a game that is asked for while this one is on the table.
    pub fn replaced_at_table(&self) -> Replaces {
        let in_hand = self.activity.save().map(|save| save.file.clone());
        let stands_for = (!self.is_practice()).then(|| self.session.table_id());
        Replaces { in_hand, stands_for }
    }

    /// For one that is asked for elsewhere, where the unfinished game may be another than this.
    pub fn replaced_from_menu(&self) -> Replaces {
        let at_table = self.replaced_at_table();
        let stands_for = at_table.stands_for.filter(|_| !self.position().is_won());
        Replaces { stands_for, ..at_table }
    }

    /// Carries on with another game. This one is put away, unless it is in progress and the other
    /// is a saved one or on a table with its own game, or the other is only for practice or of
    /// another kind.
    pub fn switch_to(&mut self, mut next: NextGame) {
        if self.name().is_some() && self.name() == next.game.name() {
            if next.joins_series {
                self.join_series();
            }
            return;
        }
        if matches!(next.source, Source::BeforeMistake { .. })
            && next.game.position() == self.session.history().start()
        {
            let answer = self.session.history().made();
            next.game.session.follow(next.session().move_count(), answer, Help::Review);
        }
        let takes_its_place = next.source == Source::New
            && next.session().table_id().replaces(self.session.table_id());
        let is_interrupted = !takes_its_place && self.session.is_in_progress();
        let is_of_this_kind = next.session().kind() == self.session.kind();
        if is_of_this_kind && !is_interrupted && !next.game.is_practice() {
            self.leave();
        }
        *self = next.start();
    }

    /// The table for a game that is asked for at this one. A puzzle's or a lesson's is only for that.
    pub fn table_for_next(&self) -> Options {
        match self.activity {
            Activity::Puzzle(_) | Activity::Guided(_) => self.session.kind().standard(),
            Activity::Game(_) | Activity::Looking(_) => self.position().options(),
        }
    }

    /// Finds a game to take this one's place.
    pub fn find_next(&self, request: Request, dealer: &mut Dealer) -> anyhow::Result<NextGame> {
        self.find_next_on(self.table_for_next(), request, dealer)
    }

    pub fn find_next_on(
        &self,
        table: Options,
        request: Request,
        dealer: &mut Dealer,
    ) -> anyhow::Result<NextGame> {
        let is_of_this_kind = table.kind() == self.session.kind();
        let replaces = if is_of_this_kind { self.replaced_at_table() } else { Replaces::SAVED };
        let cancel = &Cancel::default();
        NextGame::find(request, table, &replaces, &self.services, dealer, cancel)
    }

    /// The same cards again, as a new game.
    pub fn restart(&mut self) {
        if self.is_loaded_result() {
            return self.go_back_to(0);
        }
        // A puzzle stays the same try, and a lesson the same lesson.
        if self.is_practice() {
            self.session.take_back_for_good(0);
            return self.position_changed();
        }
        if !self.session.is_begun() {
            return;
        }
        let mut next = NextGame::dealt(self.session.start(), &self.services);
        next.joins_series = self.is_in_series;
        next.game.is_usual = self.is_usual;
        self.switch_to(next);
    }
}
