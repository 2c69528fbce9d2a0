//! A lesson is a game that never counts, with something to say at each step.
//!
//! One on the rules or on a rule of thumb is guided: it takes only its own moves. Each of the others
//! is a puzzle, and speaks for as long as the player keeps to its line.

use cardroom_table::{Move, Pile};
use jiff::Timestamp;

use super::{ActiveGame, Activity, PuzzleRequest, Request};
use crate::play::{Attempt, Autoplay, Grade, Lesson, LessonStep, Position, PuzzleId, Refusal};

/// The lessons are written for autoplay, and wait for a player who has it off.
const BY_HAND: LessonStep =
    LessonStep { mv: "", why: "Autoplay is off, so send the safe cards home by hand.", how: None };

/// How far a lesson has got.
pub enum Teaching {
    /// With how many steps came before it.
    Step(usize, LessonStep, Move),
    Over,
}

impl ActiveGame {
    pub fn lesson(&self) -> Option<Lesson> {
        match &self.activity {
            Activity::Guided(lesson) => Some(*lesson),
            Activity::Puzzle(puzzle) => puzzle.lesson(),
            Activity::Game(_) | Activity::Looking(_) => None,
        }
    }

    /// Whether it is a guided lesson, or the practice that follows it.
    pub const fn is_guided(&self) -> bool {
        matches!(self.activity, Activity::Guided(_))
    }

    /// Only the lesson on the rules shows its moves unasked. The others leave them to be found.
    pub fn is_learning_the_rules(&self) -> bool {
        self.lesson().is_some_and(Lesson::is_on_the_rules)
    }

    /// A guided lesson is written for autoplay.
    pub(super) const fn autoplay(&self, setting: Autoplay) -> Autoplay {
        if self.is_guided() { Autoplay::On } else { setting }
    }

    /// There is none once the game has gone another way.
    pub fn teaching(&self) -> Option<Teaching> {
        let lesson = self.lesson()?;
        let find = |position: &Position, step: LessonStep| {
            position.legal_moves().into_iter().find(|&mv| position.describe(mv) == step.mv)
        };
        // A draw changes nothing that matters to winning, but it is a step of a lesson.
        let place =
            |position: &Position| (position.fingerprint(), position.view().size(Pile::Stock));
        let here = self.position();
        let once_sent_home = place(&here.clone().after_autoplay());
        let mut on_line = self.session.history().start().clone();
        for (made, step) in lesson.steps().enumerate() {
            if place(&on_line) == place(here) {
                return Some(Teaching::Step(made, step, find(here, step)?));
            } else if place(&on_line) == once_sent_home {
                return Some(Teaching::Step(made, BY_HAND, here.automatic_move()?));
            }
            on_line.play(find(&on_line, step)?).ok()?;
            on_line = on_line.after_autoplay();
        }
        (place(&on_line) == place(here)).then_some(Teaching::Over)
    }

    /// The move that the lesson goes on with.
    pub fn taught_move(&self) -> Option<Move> {
        if let Teaching::Step(.., mv) = self.teaching()? { Some(mv) } else { None }
    }

    /// The move that a guided lesson is waiting for.
    pub fn guided_move(&self) -> Option<Move> {
        self.is_guided().then(|| self.taught_move())?
    }

    /// Refuses a player's move if it is legal, and a guided lesson is waiting for another.
    pub fn keep_to_lesson(&self, mv: Move) -> Result<(), Refusal> {
        let position = self.position();
        let Some(wanted) = self.guided_move() else { return Ok(()) };
        let wanted = position.describe(wanted);
        position.check(mv)?;
        if position.describe(mv) == wanted {
            return Ok(());
        }
        Err(Refusal(if self.is_learning_the_rules() {
            format!("That is a legal move, but the lesson goes on with: {wanted}.")
        } else {
            "That is a legal move, but the rule chooses another. A hint shows it.".to_owned()
        }))
    }

    /// Logs a lesson as learnt, if the step that was just made has ended it.
    pub(super) fn note_lesson_learnt(&self) {
        let is_over = if self.is_guided() {
            matches!(self.teaching(), Some(Teaching::Over))
        } else {
            self.is_solved()
        };
        if let Some(lesson) = self.lesson().filter(|_| is_over) {
            let puzzle = PuzzleId::Lesson(lesson.number);
            let attempt = Attempt { when: Timestamp::now(), puzzle, grade: Grade::Solved };
            self.services.store.log_attempt(self.session.kind(), attempt);
        }
    }

    /// In a lesson, the next one, or after the last the puzzles, if the game has any.
    pub fn request_after_lesson(&self) -> Option<Request> {
        let puzzles = Request::Puzzle(PuzzleRequest::Resume);
        let puzzles = self.session.kind().puzzles.map(|_| puzzles);
        self.lesson()?.next().map(Request::Lesson).or(puzzles)
    }
}
