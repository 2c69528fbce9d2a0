//! A puzzle is a start with a judge. It has no save and no result, only a line in its own log.

mod judging;
mod mistakes;
mod numbered;
#[cfg(test)]
mod tests;

use std::time::Duration;

pub use judging::{JUDGED_ALREADY, Ruling};
pub use mistakes::MistakeRequest;
use numbered::Numbered;
pub use numbered::{PuzzleRequest, PuzzlesShown};

use super::{ActiveGame, Playable, Request};
use crate::{
    background::Task,
    coach::Judgement,
    play::{
        Attempt, GameId, Grade, HelpUsed, History, Lesson, Mistake, Origin, Puzzle, PuzzleId,
        Session, Variant,
    },
    progress::{self, Standing},
};

/// What the player is asked.
enum Posed<G: Playable> {
    /// Win it.
    Numbered(Numbered),
    /// Find one move that still wins. With its game, in which the mistake is the move to redo.
    Mistake(Mistake, Session<G>),
    /// Win it, with the lesson's help.
    Lesson(Lesson),
}

enum Stage<M> {
    Open,
    Judging(Task<Judgement<M>>),
    Solved,
}

pub struct PuzzleInHand<G: Playable> {
    posed: Posed<G>,
    stage: Stage<G::Move>,
    /// The first losing move, help or solution decides the try.
    grade: Option<Grade>,
    /// What this window has added to the log.
    logged: Option<Attempt>,
}

/// A puzzle that has been chosen, and the cards on its table.
pub struct Found<G: Playable> {
    pub puzzle: PuzzleInHand<G>,
    pub session: Session<G>,
}

impl<G: Playable> Found<G> {
    fn new(posed: Posed<G>, variant: Variant<G>, history: History<G>) -> Self {
        let puzzle = PuzzleInHand::new(posed);
        let (id, help) = (GameId::random(), HelpUsed::default());
        let session = Session::restore(variant, id, Origin::Board, history, Duration::ZERO, help);
        Self { puzzle, session }
    }
}

impl<G: Playable> PuzzleInHand<G> {
    const fn new(posed: Posed<G>) -> Self {
        Self { posed, stage: Stage::Open, grade: None, logged: None }
    }

    /// The lesson on the rules is no puzzle.
    pub(super) fn for_lesson(lesson: Lesson) -> Option<Self> {
        lesson.theme().map(|_| Self::new(Posed::Lesson(lesson)))
    }

    pub const fn numbered(&self) -> Option<&Puzzle> {
        if let Posed::Numbered(it) = &self.posed { Some(&it.puzzle) } else { None }
    }

    /// Only a numbered puzzle is rated.
    pub const fn standing(&self) -> Option<&Standing> {
        if let Posed::Numbered(it) = &self.posed { Some(&it.standing) } else { None }
    }

    pub const fn mistake(&self) -> Option<Mistake> {
        if let Posed::Mistake(mistake, _) = self.posed { Some(mistake) } else { None }
    }

    /// What a try is logged under. In a lesson, a slip is no matter for the log.
    const fn id(&self) -> Option<PuzzleId> {
        match &self.posed {
            Posed::Numbered(it) => Some(PuzzleId::Numbered(it.puzzle.number, it.puzzle.rating)),
            Posed::Mistake(mistake, _) => Some(PuzzleId::Mistake(*mistake)),
            Posed::Lesson(_) => None,
        }
    }

    pub const fn is_solved(&self) -> bool {
        matches!(self.stage, Stage::Solved)
    }

    pub const fn is_being_judged(&self) -> bool {
        matches!(self.stage, Stage::Judging(_))
    }

    /// Whether there has been no losing move and no help.
    pub fn is_clean(&self) -> bool {
        self.grade.is_none_or(|grade| grade == Grade::Solved)
    }

    /// Whether the rating hangs on what the player does next.
    pub fn is_at_stake(&self) -> bool {
        let Posed::Numbered(it) = &self.posed else { return false };
        self.grade.is_none() && !it.standing.has_tried(it.puzzle.number)
    }

    pub(super) fn reopen(&mut self) {
        self.stage = Stage::Open;
    }

    /// Another of its sort, or of its lesson's theme.
    pub(super) fn request_for_another(&self) -> Request {
        match &self.posed {
            Posed::Numbered(it) => Request::Puzzle(PuzzleRequest::Near {
                theme: it.theme,
                besides: Some(it.puzzle.number),
            }),
            Posed::Mistake(mistake, _) => Request::Mistake(MistakeRequest::After(*mistake)),
            Posed::Lesson(it) => {
                Request::Puzzle(PuzzleRequest::Near { theme: it.theme(), besides: None })
            }
        }
    }

    pub fn title(&self) -> String {
        match &self.posed {
            Posed::Numbered(it) => {
                format!("puzzle {}, rated {}", it.puzzle.number, it.puzzle.rating)
            }
            Posed::Mistake(it, game) => format!("your move {} in {}", it.made + 1, game.title()),
            Posed::Lesson(lesson) => lesson.to_string(),
        }
    }

    /// What there is to do.
    pub fn task(&self) -> String {
        if let (Posed::Numbered(it), None) = (&self.posed, self.grade)
            && let Some(why) = it.about_repeat()
        {
            return why;
        }
        match &self.posed {
            Posed::Numbered(Numbered { theme: Some(theme), .. }) => theme.to_string(),
            Posed::Numbered(it) if self.grade.is_none() && !self.is_at_stake() => {
                format!("{} A retry is not rated.", it.standing.collection.task)
            }
            Posed::Numbered(it) => it.standing.collection.task.to_owned(),
            Posed::Lesson(lesson) => lesson.about().to_owned(),
            Posed::Mistake(mistake, game) => {
                let played = game.history().describe_at(mistake.made);
                format!("Find a move that still wins. You played {played}.")
            }
        }
    }

    /// How it was solved, to follow that word.
    pub const fn manner(&self) -> &'static str {
        match self.grade {
            Some(Grade::Missed) => "after a losing move",
            Some(Grade::Helped) => "with help",
            Some(Grade::Solved) | None => "without a slip",
        }
    }

    /// What the try has done to the rating, once that is known.
    pub fn rating_news(&self) -> Option<String> {
        let Posed::Numbered(Numbered { puzzle, standing, reading: None, .. }) = &self.posed else {
            return None;
        };
        let rating = standing.rating();
        Some(match self.logged.and_then(|attempt| standing.change_by(attempt)) {
            Some(change) => format!("Your rating: {change}."),
            None if standing.has_tried(puzzle.number) => {
                format!("Tried before, so you stay at {rating}.")
            }
            None => format!("Not saved yet, so you stay at {rating}."),
        })
    }
}

impl<G: Playable> ActiveGame<G> {
    pub const fn puzzle(&self) -> Option<&PuzzleInHand<G>> {
        self.puzzle.as_ref()
    }

    pub fn is_solved(&self) -> bool {
        self.puzzle().is_some_and(PuzzleInHand::is_solved)
    }

    /// A few lines to pass on, which spoil nothing.
    pub fn shared_result(&mut self) -> String {
        let baseline = self.baseline();
        let kind = self.session.kind();
        let Some(puzzle) = self.puzzle() else {
            return progress::summary(&self.session, baseline);
        };
        let result = if puzzle.is_solved() || puzzle.grade == Some(Grade::Solved) {
            format!("Solved {}", puzzle.manner())
        } else {
            "Not solved yet".to_owned()
        };
        let call =
            puzzle.numbered().map(|it| format!("cardroom {} --puzzle={}\n", kind.word, it.number));
        format!("{kind}, {}\n{result}\n{}", puzzle.title(), call.unwrap_or_default())
    }
}
