//! Making a move or taking one back, and showing the cards on their way.

use std::time::Duration;

use cardroom_table::{Hand, Pile, SeenCard};

use super::{
    Coaching, Ending, Flights, GameScreen,
    handling::{self, Moves},
    layout::Layout,
    lesson,
};
use crate::{
    active::ActiveGame,
    play::{Position, Refusal, wording::capitalized},
    settings::Action,
    tui::{
        screens::Context,
        theme::Resolution,
        widgets::{Place, Tone},
    },
};

impl GameScreen {
    /// Does an action that stands for a pile or a move, if this one does.
    pub(super) fn use_own_key(&mut self, action: Action, context: &mut Context) {
        let hand = self.selection.hand();
        if action == Action::Home
            && let Some(home) = handling::next_from_home(self.position(), hand)
        {
            self.selection.shows_cursor = false;
            self.selection.put_back();
            self.choose(home, context);
        } else if let Some(pile) = action.table_pile(self.position().view()) {
            self.selection.shows_cursor = false;
            self.tap(pile, context);
        } else if let Some(moves) = handling::shortcut(self.position(), action, hand) {
            self.play_chosen(moves, context);
        }
    }

    /// Picks up from a pile, or puts down on it.
    pub(super) fn choose(&mut self, pile: Pile, context: &mut Context) {
        let position = self.position();
        let chosen = match self.selection.hand() {
            Some(hand) => handling::put_down(position, hand, pile).map(Some).map_err(Into::into),
            None => self.game.check_is_open().and_then(|()| Ok(handling::touch(position, pile)?)),
        };
        if chosen.is_ok() {
            self.selection.move_to(pile);
        }
        match chosen.transpose() {
            Some(mv) => self.play_chosen(mv.map(|mv| vec![mv]), context),
            None => self.selection.hold(Hand::of(pile), None),
        }
    }

    /// The same, but a pile that is a harmless move in itself, as a stock is, needs no empty hand.
    pub(super) fn tap(&mut self, pile: Pile, context: &mut Context) {
        let position = self.position();
        if matches!(handling::touch(position, pile), Ok(Some(mv)) if !position.reveals(mv)) {
            self.selection.put_back();
        }
        self.choose(pile, context);
    }

    /// Makes the player's own step, unless a lesson is waiting for another.
    fn play_chosen(&mut self, moves: Moves, context: &mut Context) {
        let moves = moves.and_then(|moves| self.game.keep_to_lesson(moves[0]).map(|()| moves));
        self.play(moves, context);
    }

    /// Makes a step, or says why not. The hand is empty either way, which keeps two keys a move.
    pub(super) fn play(&mut self, moves: Moves, context: &mut Context) {
        let made = self.session().move_count();
        let lifted = self.selection.lifted(self.position(), &self.layout, context);
        let autoplay = context.settings.autoplay();
        self.selection.put_back();
        let moves = self.game.check_is_open().and(moves);
        match moves.and_then(|moves| self.game.play(&moves, autoplay)) {
            Ok(()) => self.position_changed(),
            Err(Refusal(reason)) => context.say(Tone::Bad, reason),
        }
        self.glide(made, &lifted, context);
    }

    /// Drops all that was about the position before.
    pub(super) fn position_changed(&mut self) {
        self.selection.forget_position();
        self.flights = Flights::default();
        self.coaching = Coaching::default();
        self.ending = Ending::default();
        self.found = None;
        self.copied = None;
    }

    /// Undoes or redoes.
    pub(super) fn retrace(
        &mut self,
        verb: &str,
        step: fn(&mut ActiveGame) -> Option<String>,
        context: &mut Context,
    ) {
        let made = self.session().move_count();
        let was_unaided = self.session().help().is_none() && !self.game.is_practice();
        let Some(mut step) = step(&mut self.game) else {
            return context.say(Tone::Bad, format!("There is nothing to {verb}."));
        };
        if was_unaided && !self.session().help().is_none() {
            step += " (a peek, so it counts as help)";
        }
        self.position_changed();
        self.glide(made, &[], context);
        // What a lesson says of the place matters more than how it was reached.
        if lesson::message(&self.game, &self.controls, context).is_none() {
            context.say(Tone::Plain, format!("{}: {step}", capitalized(verb)));
        }
    }

    /// Shows how the table got here from when `made` moves were made and these cards were lifted.
    pub(super) fn glide(&mut self, made: usize, lifted: &[(SeenCard, Place)], context: &Context) {
        if context.settings.animation {
            let layouts = self.layouts_of(&self.session().history().positions_since(made), context);
            self.flights.start(&layouts, lifted, self.celebrates(context), context);
        }
    }

    /// Shows the table going through these positions, a pause after what is in the air has landed.
    pub(super) fn glide_on(&mut self, positions: &[Position], pause: Duration, context: &Context) {
        if context.settings.animation {
            let layouts = self.layouts_of(positions, context);
            self.flights.add(&layouts, pause, self.celebrates(context), context.now);
        }
    }

    fn layouts_of(&self, positions: &[Position], context: &Context) -> Vec<Layout> {
        let lay_out = |it| self.lay_out(it, &mut self.selection.scroll.clone(), context);
        let later = positions.windows(2).flat_map(|pair| {
            pair[0].before_runs_leave(&pair[1]).into_iter().chain([pair[1].clone()])
        });
        let all = Vec::from_iter(positions.first().cloned().into_iter().chain(later));
        all.iter().map(lay_out).collect()
    }

    fn celebrates(&self, context: &Context) -> bool {
        let is_smooth = context.theme.glides() || context.theme.resolution() == Resolution::Cells;
        self.position().is_won() && !self.game.is_loaded_result() && is_smooth
    }
}
