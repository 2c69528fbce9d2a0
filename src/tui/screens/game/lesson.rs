//! What a lesson says at the table.

use super::layout::Layout;
use crate::{
    active::{ActiveGame, PuzzleInHand, Request, Teaching},
    settings::{Action, Controls},
    tui::{
        screens::Context,
        widgets::{Button, Message, Tone},
    },
};

/// In a lesson on a rule of thumb.
pub const STANDING: &[Button] = &[
    Button::Does(Action::Settings, "settings"),
    Button::Does(Action::Restart, "restart"),
    Button::Does(Action::Lessons, "lessons"),
    Button::Does(Action::Menu, "menu"),
    Button::Does(Action::New, "next"),
];

/// How many rows a lesson's messages take from the table. They must not hide a card.
pub fn rows(game: &ActiveGame, context: &Context) -> u16 {
    match game.lesson() {
        Some(_) if game.is_learning_the_rules() => 1,
        Some(_) => 2 + context.rows_for_messages(),
        None => 0,
    }
}

/// Before the first move, where one more row of message hides no card.
pub fn can_be_offered(game: &ActiveGame, layout: &Layout, context: &Context) -> bool {
    let row = f32::from(context.body().bottom() - context.rows_for_messages() - 1);
    let is_clear = layout.cards().all(|it| it.place.y + it.place.rows <= row);
    is_clear && !game.session().is_begun()
}

pub fn message(game: &ActiveGame, controls: &Controls, context: &Context) -> Option<Message> {
    let lesson = game.lesson().filter(|_| !game.is_solved())?;
    let text = match game.teaching()? {
        Teaching::Step(_, step, _) => format!("{} {}", step.why, step.how.unwrap_or_default()),
        Teaching::Over if lesson.measured().is_some() => {
            let next = match game.request_after_lesson() {
                Some(Request::Lesson(_)) => "the next lesson",
                Some(_) => "a puzzle",
                None => "a real game",
            };
            format!("{} Play on, or {{new}} for {next}.", lesson.closing())
        }
        Teaching::Over if game.is_guided() => {
            let more = if lesson.next().is_some() {
                "{lessons} for strategy"
            } else {
                "{hint} for a hint"
            };
            format!("{} Play on, with {more}, or {{new}} for a real game.", lesson.closing())
        }
        Teaching::Over => return None,
    };
    Some(Tone::Question.says(context.with_keys_in(text.trim_end(), controls)))
}

pub fn subtitle(game: &ActiveGame) -> String {
    match (game.lesson().filter(|_| game.is_guided()), game.teaching()) {
        (Some(lesson), Some(_)) if !lesson.is_on_the_rules() => lesson.to_string(),
        (Some(lesson), Some(Teaching::Step(made, ..))) => {
            format!("lesson, step {} of {}", made + 1, lesson.steps().count())
        }
        (Some(_), _) => "practice, not scored".to_owned(),
        _ => game.puzzle().map_or_else(|| game.session().title(), PuzzleInHand::title),
    }
}
