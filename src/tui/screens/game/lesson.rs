//! What a lesson says at the table.

use super::{GameScreen, Moves, ScreenGame};
use crate::{
    active::{PuzzleInHand, Teaching},
    tui::{
        screens::Context,
        widgets::{Message, Tone},
    },
};

impl<G: ScreenGame> GameScreen<G> {
    /// The move that the lesson on the rules is waiting for, which the table shows.
    pub(super) fn guided_move(&self) -> Option<G::Move> {
        self.game.taught_move().filter(|_| self.game.is_guided())
    }

    pub(super) fn keep_to_lesson(&self, moves: Vec<G::Move>) -> Moves<G::Move> {
        self.game.keep_to_lesson(moves[0]).map(|()| moves)
    }

    /// How many rows a lesson's messages take from the table. They must not hide a card.
    pub(super) fn rows_for_lesson(&self, context: &Context) -> u16 {
        match self.game.lesson() {
            Some(_) if self.game.is_guided() => 1,
            Some(_) => 2 + context.rows_for_messages(),
            None => 0,
        }
    }

    /// Before the first move, where one more row of message hides no card.
    pub(super) fn can_offer_lessons(&self, context: &Context) -> bool {
        let row = f32::from(context.body().bottom() - context.rows_for_messages() - 1);
        let is_clear = self.layout.cards().all(|(.., place)| place.y + place.rows <= row);
        is_clear && !self.session().is_begun()
    }

    pub(super) fn lesson_message(&self, context: &Context) -> Option<Message> {
        let lesson = self.game.lesson().filter(|_| !self.game.is_solved())?;
        let text = match self.game.teaching()? {
            Teaching::Step(_, step, _) => format!("{} {}", step.why, step.how.unwrap_or_default()),
            Teaching::Over if self.game.is_guided() => {
                let more = if lesson.next().is_some() {
                    "{lessons} for strategy"
                } else {
                    "{hint} for a hint"
                };
                format!("{} Play on, with {more}, or {{new}} for a real game.", lesson.closing())
            }
            Teaching::Over => return None,
        };
        Some(Tone::Question.says(context.with_keys(text.trim_end())))
    }

    pub(super) fn subtitle(&self) -> String {
        match (self.game.lesson().filter(|_| self.game.is_guided()), self.game.teaching()) {
            (Some(lesson), Some(Teaching::Step(made, ..))) => {
                format!("lesson, step {} of {}", made + 1, lesson.steps().count())
            }
            (Some(_), _) => "practice, not scored".to_owned(),
            _ => self.game.puzzle().map_or_else(|| self.session().title(), PuzzleInHand::title),
        }
    }
}
