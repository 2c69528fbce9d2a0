//! A record that had its result when it was loaded. It is only looked through.

use ratatui::layout::Rect;

use crate::{
    active::ActiveGame,
    play::wording::capitalized,
    settings::Action,
    tui::{
        screens::Context,
        theme::Role,
        widgets::{Button, Dialog, Scene, Tone, wrap},
    },
};

/// Of the text in the box.
const WIDTH: u16 = 44;

pub const GUIDE: &str = "{undo} and {redo} step through this game. It counts for nothing.";

pub fn buttons(game: &ActiveGame) -> Vec<Button> {
    let history = game.session().history();
    vec![
        Button::when(history.before_last_step().is_some(), Action::Undo, "back"),
        Button::when(history.after_next_step().is_some(), Action::Redo, "forward"),
        Button::Does(Action::Restart, "to the start"),
        Button::Does(Action::Review, "review"),
        Button::Does(Action::Menu, "menu"),
    ]
}

pub fn draw(game: &ActiveGame, felt: Rect, scene: &mut Scene, context: &Context) {
    let theme = &context.theme;
    let title = capitalized(&game.session().title());
    let lines = [
        wrap(&title, WIDTH, theme.ink(Role::Text).bold(), theme),
        wrap(&game.loaded_result(), WIDTH, theme.ink(Role::Text), theme),
    ]
    .concat();
    let buttons = &[
        Button::Does(Action::Restart, "to the start"),
        Button::Does(Action::Review, "review"),
        Button::Does(Action::Menu, "menu"),
    ];
    let keymap = &context.settings.keymap;
    Dialog { title: "A loaded game", tone: Tone::Question, lines, buttons, keymap, theme }
        .draw_at_foot(felt, scene);
}
