//! Lessons in words.

use cardroom_protocol::Error;

use super::{Conversation, Then, telling};
use crate::{
    active::{Request, Teaching},
    play::{
        Lesson, LessonNumber,
        wording::{capitalized, joined},
    },
};

pub const NO_SUCH_LESSON: &str = "There is no such lesson. Type lessons for the list.";

impl Conversation<'_> {
    /// Only to a person, at the start of their first game.
    pub(super) fn offer_lessons(&mut self) -> Result<(), Error> {
        let kind = self.session().kind();
        let is_at_the_start = !self.session().is_begun() && !self.game.is_practice();
        if self.voice.is_live() && is_at_the_start && !self.services.store.has_past(kind) {
            self.voice.say(format_args!("New to {kind}? Type lesson."))?;
        }
        Ok(())
    }

    pub(super) fn list_lessons(&mut self) -> Result<(), Error> {
        let ledger = self.ledger();
        let lines = ledger.kind.lessons().map(|lesson| {
            let done = if ledger.has_learnt(lesson) { ": done" } else { "" };
            format!("{}{done}.", capitalized(&lesson.to_string()))
        });
        let next = ledger.next_lesson().number;
        self.voice.say(format_args!("{}\nTo begin one, type: lesson {next}", joined(lines, "\n")))
    }

    /// The one with this number, or else the one after this, or else the next to be learnt.
    pub(super) fn begin_lesson(&mut self, number: Option<LessonNumber>) -> Result<Then, Error> {
        let lesson = match number {
            Some(number) => self.session().kind().lessons().find(|it| it.number == number),
            None => self
                .game
                .lesson()
                .and_then(Lesson::next)
                .or_else(|| Some(self.ledger().next_lesson())),
        };
        match lesson {
            Some(lesson) => self.go_to(Request::Lesson(lesson)),
            None => self.voice.say(NO_SUCH_LESSON).map(|()| Then::DropTheLine),
        }
    }

    pub(super) fn introduce_lesson(&mut self, lesson: Lesson) -> Result<(), Error> {
        let title = self.heading(&lesson.to_string());
        self.voice.say(format_args!("{title} Type resume to go back to your game."))?;
        self.show_every_card()?;
        self.teach()
    }

    /// Says what the lesson has to say here, if anything.
    pub(super) fn teach(&mut self) -> Result<(), Error> {
        let Some(lesson) = self.game.lesson() else { return Ok(()) };
        let position = self.game.position();
        let said = match self.game.teaching() {
            _ if self.game.is_solved() => lesson.closing(),
            Some(Teaching::Step(_, step, mv)) if lesson.is_on_the_rules() => {
                let typed = if self.voice.is_spoken() {
                    step.mv.into()
                } else {
                    telling::typed(position, mv)
                };
                format!("{} Type: {typed}", step.why)
            }
            Some(Teaching::Step(_, step, _)) => step.why.to_owned(),
            Some(Teaching::Over) if self.game.is_guided() => {
                let next = match self.game.request_after_lesson() {
                    Some(Request::Lesson(_)) if lesson.is_on_the_rules() => {
                        "next for strategy, or "
                    }
                    Some(Request::Lesson(_)) => "next for another lesson, or ",
                    Some(_) => "next for a puzzle, or ",
                    None => "",
                };
                format!("{} Play on, or type {next}new for a real game.", lesson.closing())
            }
            Some(Teaching::Over) | None => return Ok(()),
        };
        self.voice.say(said)
    }
}
