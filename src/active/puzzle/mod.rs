//! A puzzle is a start with a judge. It has no save and no result, only a line in its own log.

mod judging;
mod mistakes;
mod numbered;
mod streak;
#[cfg(test)]
mod streak_tests;
#[cfg(test)]
mod tests;

use std::time::Duration;

use jiff::civil::Date;
pub use judging::{JUDGED_ALREADY, Ruling};
pub use mistakes::MistakeRequest;
use numbered::Numbered;
pub use numbered::{PuzzleRequest, PuzzlesShown};
use streak::InStreak;
pub use streak::NO_HELP_IN_A_STREAK;

use super::{ActiveGame, Activity, Request};
use crate::{
    background::Task,
    coach::Judgement,
    play::{
        Attempt, GameId, Goal, Grade, HelpUsed, History, Lesson, Mistake, Origin, Puzzle, PuzzleId,
        Session,
    },
    progress::{self, Standing},
};

/// What the player is asked.
enum Posed {
    Numbered(Numbered),
    Streak(InStreak),
    /// With its game, in which the mistake is the move to redo.
    Mistake(Mistake, Session),
    Lesson(Lesson),
}

enum Stage {
    Open,
    Judging(Task<Judgement>),
    Solved,
}

pub struct PuzzleInHand {
    posed: Posed,
    stage: Stage,
    /// The first losing move, help or solution decides the try.
    grade: Option<Grade>,
    /// What this window has added to the log.
    logged: Option<Attempt>,
}

/// A puzzle that has been chosen, and the cards on its table.
pub struct Found {
    pub puzzle: PuzzleInHand,
    pub session: Session,
}

impl Found {
    fn new(posed: Posed, history: History) -> Self {
        let puzzle = PuzzleInHand::new(posed);
        let (id, help) = (GameId::random(), HelpUsed::default());
        let session = Session::restore(id, Origin::Board, history, Duration::ZERO, help);
        Self { puzzle, session }
    }
}

impl PuzzleInHand {
    const fn new(posed: Posed) -> Self {
        Self { posed, stage: Stage::Open, grade: None, logged: None }
    }

    pub(super) const fn for_lesson(lesson: Lesson) -> Self {
        Self::new(Posed::Lesson(lesson))
    }

    pub(super) const fn lesson(&self) -> Option<Lesson> {
        if let Posed::Lesson(lesson) = self.posed { Some(lesson) } else { None }
    }

    pub const fn numbered(&self) -> Option<&Puzzle> {
        match &self.posed {
            Posed::Numbered(Numbered { puzzle, .. }) | Posed::Streak(InStreak { puzzle, .. }) => {
                Some(puzzle)
            }
            Posed::Mistake(..) | Posed::Lesson(_) => None,
        }
    }

    /// Only a numbered puzzle is rated, and not in a streak.
    pub fn standing(&self) -> Option<&Standing> {
        if let Posed::Numbered(it) = &self.posed { Some(&it.standing) } else { None }
    }

    /// The day whose puzzle it is.
    pub const fn daily(&self) -> Option<Date> {
        if let Posed::Numbered(it) = &self.posed { it.daily } else { None }
    }

    pub const fn mistake(&self) -> Option<Mistake> {
        if let Posed::Mistake(mistake, _) = self.posed { Some(mistake) } else { None }
    }

    /// What a try is logged under. In a lesson, a slip is no matter for the log.
    const fn id(&self) -> Option<PuzzleId> {
        match &self.posed {
            Posed::Numbered(it) => Some(PuzzleId::Numbered(it.puzzle.number, it.puzzle.rating)),
            Posed::Streak(it) => Some(PuzzleId::InStreak {
                number: it.puzzle.number,
                solved_before: it.before.solved,
            }),
            Posed::Mistake(mistake, _) => Some(PuzzleId::Mistake(*mistake)),
            Posed::Lesson(_) => None,
        }
    }

    pub const fn goal(&self) -> Goal {
        match &self.posed {
            Posed::Numbered(it) => it.puzzle.goal,
            Posed::Streak(it) => it.puzzle.goal,
            Posed::Mistake(..) => Goal::WayOut,
            Posed::Lesson(_) => Goal::Safety,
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
            Posed::Streak(_) => Request::Puzzle(PuzzleRequest::Streak),
            Posed::Mistake(mistake, _) => Request::Mistake(MistakeRequest::After(*mistake)),
            Posed::Lesson(it) => {
                Request::Puzzle(PuzzleRequest::Near { theme: it.theme(), besides: None })
            }
        }
    }

    pub fn title(&self) -> String {
        match &self.posed {
            Posed::Numbered(Numbered { puzzle, .. }) | Posed::Streak(InStreak { puzzle, .. }) => {
                let sort = if self.daily().is_some() { "daily puzzle" } else { "puzzle" };
                format!("{sort} {}, rated {}", puzzle.number, puzzle.rating)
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
                format!("{} A retry is not rated.", it.puzzle.task)
            }
            Posed::Numbered(it) => it.puzzle.task.to_owned(),
            Posed::Streak(it) => it.puzzle.task.to_owned(),
            Posed::Lesson(lesson) => lesson.about().to_owned(),
            Posed::Mistake(mistake, game) => {
                let played = game.history().describe_at(mistake.made);
                format!("You played {played}, and lost. Find the way out.")
            }
        }
    }

    /// How it was solved, to follow that word.
    pub const fn manner(&self) -> &'static str {
        match self.grade {
            Some(Grade::Missed) => "after a losing move",
            Some(Grade::Helped) => "with help",
            Some(Grade::Skipped) => "after a skip",
            Some(Grade::Solved) | None => "without a slip",
        }
    }

    /// What the try has done to the streak, or to the rating once that is known.
    pub fn news(&self) -> Option<String> {
        let Posed::Numbered(Numbered { puzzle, standing, reading: None, .. }) = &self.posed else {
            return self.streak_news();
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

impl ActiveGame {
    pub fn puzzle(&self) -> Option<&PuzzleInHand> {
        if let Activity::Puzzle(puzzle) = &self.activity { Some(puzzle) } else { None }
    }

    pub fn is_solved(&self) -> bool {
        self.puzzle().is_some_and(PuzzleInHand::is_solved)
    }

    pub fn is_at_a_numbered_puzzle(&self) -> bool {
        self.puzzle().is_some_and(|it| it.numbered().is_some())
    }

    /// A puzzle has, unless it is from the middle of a game.
    pub fn has_few_cards(&self) -> bool {
        self.puzzle().is_some_and(|it| it.goal() != Goal::WayOut)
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
