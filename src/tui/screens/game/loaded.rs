//! A record that had its result when it was loaded. It is only looked through.

use ratatui::{layout::Rect, text::Line};

use super::{GameScreen, ending};
use crate::{
    active::{ActiveGame, Request, Whose},
    play::wording::capitalized,
    progress::SideBySide,
    settings::Action,
    tui::{
        screens::Context,
        theme::Role,
        widgets::{Button, Dialog, Scene, Tone, wrap},
    },
};

/// Of the text in the box.
const WIDTH: u16 = 44;

impl GameScreen {
    /// Says whether the action leads from a loaded game to the player's own on its deal, or back.
    pub(super) fn steer_loaded(&mut self, action: Action, context: &mut Context) -> bool {
        let request = match action {
            Action::Select if self.game.is_loaded_result() => Request::DealOfRecord,
            Action::Select if self.game.friends_result().is_some() => Request::Record,
            _ => return false,
        };
        self.ask_for(request, context);
        true
    }
}

pub fn guide(game: &ActiveGame, context: &Context) -> String {
    context.with_keys(if game.would_watching_help() {
        "{undo} and {redo} step through this game. That counts as help with its deal."
    } else {
        "{undo} and {redo} step through this game. It counts for nothing."
    })
}

pub fn buttons(game: &ActiveGame) -> Vec<Button> {
    let history = game.session().history();
    // They take the same room whatever they say, so that a second click finds the same button.
    let back = if game.would_watching_help() { "back (help)" } else { "back a step" };
    let forward = if game.would_watching_help() { "on (help)" } else { "on a step" };
    vec![
        Button::when(history.before_last_step().is_some(), Action::Undo, back),
        Button::when(history.after_next_step().is_some(), Action::Redo, forward),
        Button::Does(Action::Select, "play it"),
        Button::Does(Action::Restart, "start"),
        Button::Does(Action::Menu, "menu"),
        Button::Does(Action::Review, "review"),
    ]
}

fn advice(both: &SideBySide, whose: Whose) -> String {
    let verb = both.verb();
    match (whose, both.your_match()) {
        (Whose::Own, _) => "It was played here, and has been counted.".to_owned(),
        (Whose::Friend, Some(best)) => format!("You have {verb} it too, {}.", best.help.phrase()),
        (Whose::Friend, None) => {
            format!("You have not {verb} this deal. Play it first, as watching counts as help.")
        }
    }
}

pub fn draw(
    game: &ActiveGame,
    both: &SideBySide,
    felt: Rect,
    scene: &mut Scene,
    context: &Context,
) {
    let theme = &context.theme;
    let whose = game.loaded().unwrap_or(Whose::Own);
    let (title, headings) = match whose {
        Whose::Own => ("Your game", ["this game", "best"]),
        Whose::Friend if both.theirs.is_won() => ("A friend's win", ["theirs", "yours"]),
        Whose::Friend => ("A friend's game", ["theirs", "yours"]),
    };
    let deal = capitalized(&both.theirs.start_in_full());
    let gap = || vec![Line::raw(" ".repeat(WIDTH.into()))];
    let lines = [
        wrap(&deal, WIDTH, theme.ink(Role::Text).bold(), theme),
        wrap(&capitalized(&both.theirs.help.phrase()), WIDTH, theme.ink(Role::Quiet), theme),
        gap(),
        ending::table(&both.comparisons(context.settings.score), headings, theme),
        gap(),
        wrap(&advice(both, whose), WIDTH, theme.ink(Role::Text), theme),
    ]
    .concat();
    let buttons = &[
        Button::Does(Action::Select, "play it"),
        Button::Does(Action::Restart, "to the start"),
        Button::Does(Action::Review, "review"),
    ];
    let keymap = &context.settings.keymap;
    Dialog { title, tone: Tone::Question, lines, buttons, keymap, theme }.draw(felt, scene);
}
