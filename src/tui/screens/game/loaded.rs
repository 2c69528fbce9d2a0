//! A record that had its result when it was loaded. It is only looked through.

use super::{GameScreen, ScreenGame};
use crate::{
    play::wording::capitalized,
    settings::Action,
    tui::{
        screens::Context,
        theme::Role,
        widgets::{Button, Dialog, Frame, Message, Tone, wrap},
    },
};

/// Of the text in the box.
const WIDTH: u16 = 44;

impl<G: ScreenGame> GameScreen<G> {
    pub(super) fn loaded_message(&self, context: &Context) -> Message {
        let (made, length) = (self.session().move_count(), self.history().length());
        Tone::Plain.says(match self.session().last_step().filter(|_| made < length) {
            Some(step) => format!("Move {made} of {length}: {step}"),
            None => context.with_keys("{redo} and {undo} step through it. It counts for nothing."),
        })
    }

    pub(super) fn loaded_buttons(&self) -> Vec<Button> {
        let history = self.history();
        vec![
            Button::when(history.before_last_step().is_some(), Action::Undo, "back"),
            Button::when(history.after_next_step().is_some(), Action::Redo, "forward"),
            Button::Does(Action::Restart, "to the start"),
            Button::Does(Action::Review, "review"),
            Button::Does(Action::Menu, "menu"),
        ]
    }

    pub(super) fn draw_loaded_result(&self, frame: &mut Frame, context: &Context) {
        let theme = &context.theme;
        let title = capitalized(&self.session().title());
        let lines = [
            wrap(&title, WIDTH, theme.ink(Role::Text).bold(), theme),
            wrap(&self.game.loaded_result(), WIDTH, theme.ink(Role::Text), theme),
        ]
        .concat();
        let buttons = &[
            Button::Does(Action::Restart, "to the start"),
            Button::Does(Action::Review, "review"),
            Button::Does(Action::Menu, "menu"),
        ];
        let keymap = &context.settings.keymap;
        Dialog { title: "A loaded game", tone: Tone::Question, lines, buttons, keymap, theme }
            .draw_at_foot(self.layout.felt, frame);
    }
}
