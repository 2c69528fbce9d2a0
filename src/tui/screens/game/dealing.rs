//! Leaving one game for another.

use super::{Flights, GameScreen, Mode, Selection};
use crate::{
    active::{ActiveGame, NextGame, Request},
    play::{Refusal, deal_after},
    tui::{
        screens::{AskedFrom, Context, Route},
        widgets::Tone,
    },
};

impl GameScreen {
    /// Takes up a game that had to be looked for.
    pub fn switch_to(&mut self, next: NextGame) {
        self.change_game(next);
        self.selection.shows_cursor = true;
    }

    fn change_game(&mut self, next: NextGame) {
        self.wants_verdict = false;
        self.start_over(|game| game.switch_to(next));
    }

    pub(super) fn start_over(&mut self, change: impl FnOnce(&mut ActiveGame)) {
        self.is_first_game &= !self.session().is_begun();
        change(&mut self.game);
        self.is_first_game &= !self.game.is_practice();
        let shows_cursor = self.selection.shows_cursor;
        self.selection = Selection::new(self.game.position().view());
        self.selection.shows_cursor = shows_cursor;
        self.enter(Mode::Playing);
        self.position_changed();
        self.flights = Flights::for_a_game(!self.session().is_begun());
    }

    pub(super) fn ask_for(&mut self, request: Request, context: &mut Context) {
        // From a lesson or a puzzle, the game that a new one replaces has to be read from the disk.
        if request.is_instant()
            && !self.game.is_practice()
            && let Ok(next) = self.game.find_next(request, &mut context.dealer)
        {
            return self.change_game(next);
        }
        context.go(Route::Play(self.session().kind(), request, AskedFrom::Table));
    }

    pub(super) fn deal_another(&mut self, context: &mut Context) {
        match self.game.pass_over() {
            Ok(()) => self.ask_for(self.game.request_for_another(), context),
            Err(Refusal(why)) => context.say(Tone::Bad, why),
        }
    }

    /// Goes to the deal this far from the one on the table.
    pub(super) fn visit_neighbour(&mut self, distance: i64, context: &mut Context) {
        let Some(number) = self.session().origin().number() else {
            let advice = context.with_keys("These cards have no number. {go-to} goes to a deal.");
            return context.say(Tone::Bad, advice);
        };
        match deal_after(number, distance) {
            Some(neighbour) => self.ask_for(Request::Visit(neighbour), context),
            None => context.say(Tone::Bad, "The deals end here."),
        }
    }
}
