//! A few moves on the real table, explained one at a time.

use cardroom_cards::DealNumber;

use super::{GameScreen, Moves, ScreenGame};
use crate::{
    active::PuzzleInHand,
    play::{Kind, Refusal},
    tui::{
        screens::Context,
        widgets::{Message, Tone},
    },
};

pub struct Lesson {
    pub deal: DealNumber,
    /// Each move as it is described, and what is said before it.
    pub steps: Vec<(&'static str, &'static str)>,
    closing: &'static str,
}

impl Lesson {
    pub fn of(kind: Kind) -> Self {
        let mut lines = kind.lesson.lines();
        let deal = lines.next().and_then(|line| line.strip_prefix("deal: ")?.parse().ok());
        Self {
            deal: deal.expect("the tests play every lesson"),
            closing: lines.next_back().unwrap_or_default(),
            steps: lines.filter_map(|line| line.split_once(" | ")).collect(),
        }
    }
}

impl<G: ScreenGame> GameScreen<G> {
    /// The lesson and how many of its steps are made, unless the game has gone another way.
    fn lesson(&self) -> Option<(Lesson, usize)> {
        let lesson = self.game.is_lesson().then(|| Lesson::of(self.session().kind()))?;
        let made =
            self.session().history().map_moves(0..self.session().move_count(), |before, played| {
                (!played.automatic).then(|| before.describe(played.mv))
            });
        let made: Vec<_> = made.into_iter().flatten().collect();
        let follows = lesson.steps.iter().map(|&(mv, _)| mv).take(made.len()).eq(&made);
        follows.then_some((lesson, made.len()))
    }

    /// The move that the lesson is waiting for.
    pub(super) fn taught_move(&self) -> Option<G::Move> {
        let (lesson, made) = self.lesson()?;
        let position = self.game.position();
        let &(wanted, _) = lesson.steps.get(made)?;
        position.legal_moves().into_iter().find(|&mv| position.describe(mv) == wanted)
    }

    /// Refuses a player's legal moves if the lesson is waiting for another.
    pub(super) fn keep_to_lesson(&self, moves: Vec<G::Move>) -> Moves<G::Move> {
        let position = self.game.position();
        match self.taught_move().map(|mv| position.describe(mv)) {
            Some(wanted) if wanted != position.describe(moves[0]) => Err(Refusal(format!(
                "That is a legal move, but the lesson goes on with: {wanted}."
            ))),
            _ => Ok(moves),
        }
    }

    pub(super) fn lesson_message(&self, context: &Context) -> Option<Message> {
        let (lesson, made) = self.lesson()?;
        let text = lesson.steps.get(made).map_or(lesson.closing, |&(_, text)| text);
        Some(Tone::Question.says(context.with_keys(text)))
    }

    pub(super) fn subtitle(&self) -> String {
        match self.lesson() {
            Some((lesson, made)) if made < lesson.steps.len() => {
                format!("lesson, step {} of {}", made + 1, lesson.steps.len())
            }
            _ if self.game.is_lesson() => "practice, not scored".to_owned(),
            _ => self.game.puzzle().map_or_else(|| self.session().title(), PuzzleInHand::title),
        }
    }
}
