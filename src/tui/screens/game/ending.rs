//! The box at the end of a game.

use cardroom_cards::Status;
use ratatui::layout::Rect;

use super::{GameScreen, ScreenGame};
use crate::{
    play::{
        Help,
        wording::{capitalized, clock, count, list},
    },
    settings::Action,
    tui::{
        screens::Context,
        theme::Role,
        widgets::{Button, Dialog, Frame, Tone, wrap},
    },
};

impl<G: ScreenGame> GameScreen<G> {
    /// How the game ended, once its last card has landed and unless the player has put that aside.
    pub(super) fn ending(&self, context: &Context) -> Option<Status> {
        let is_landing =
            self.notes.animation.as_ref().is_some_and(|it| !it.away(context.now).is_empty());
        let is_shown = !is_landing && !self.notes.hides_ending && self.mode.review().is_none();
        is_shown.then(|| self.position().status()).filter(|&status| status != Status::Playing)
    }

    pub(super) fn draw_ending(&self, frame: &mut Frame, context: &Context) {
        match self.ending(context) {
            Some(Status::Won) => self.draw_win(frame, context),
            Some(_) => self.draw_dead_end(frame, context),
            None => {}
        }
    }

    fn draw_win(&self, frame: &mut Frame, context: &Context) {
        let (game, theme, keymap) = (&self.game, &context.theme, &context.settings.keymap);
        let score = format!("{} in {}", count(game.move_count(), "move"), clock(game.time()));
        let help = match game.help() {
            none if none.is_none() => "Without help".to_owned(),
            some => format!("With {}", list(some.kinds().map(Help::name))),
        };
        let told = ["", &capitalized(&game.title()), &score, &help, ""];
        let lines =
            told.iter().flat_map(|line| wrap(line, 36, theme.ink(Role::Text), theme)).collect();
        let buttons = &[
            Button::Does(Action::New, "new game"),
            Button::Does(Action::Review, "review"),
            Button::Does(Action::Menu, "menu"),
        ];
        Dialog { title: "★ You win! ★", tone: Tone::Question, lines, buttons, keymap, theme }
            .draw(self.layout.felt, frame);
    }

    /// At the foot of the table, where it hides the fewest cards.
    fn draw_dead_end(&self, frame: &mut Frame, context: &Context) {
        let buttons = &[
            Button::Does(Action::Undo, "undo"),
            Button::Does(Action::Rewind, "rewind"),
            Button::Does(Action::Review, "review"),
            Button::Does(Action::New, "new"),
        ];
        let (keymap, theme, felt) = (&context.settings.keymap, &context.theme, self.layout.felt);
        let dialog = Dialog {
            title: "No moves left",
            tone: Tone::Bad,
            lines: Vec::new(),
            buttons,
            keymap,
            theme,
        };
        let height = dialog.size().height;
        dialog.draw(Rect { y: felt.bottom() - height, height, ..felt }, frame);
    }
}
