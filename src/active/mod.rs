//! The game in hand, for both front ends: its save, its help, and every search about it.

mod agenda;
mod bank;
#[cfg(test)]
mod bank_tests;
mod baseline;
#[cfg(test)]
mod baseline_tests;
mod calendar;
mod coaching;
#[cfg(test)]
mod copy_tests;
mod ending;
#[cfg(test)]
mod fault_tests;
mod help;
#[cfg(test)]
mod help_tests;
mod lesson;
mod loaded;
#[cfg(test)]
mod loaded_tests;
mod losses;
#[cfg(test)]
mod losses_tests;
mod next_game;
mod puzzle;
mod ready_deal;
mod request;
mod saving;
#[cfg(test)]
mod saving_tests;
#[cfg(test)]
mod search_tests;
mod series;
mod services;
#[cfg(test)]
mod streak_tests;
#[cfg(test)]
mod test_helpers;

use std::time::Duration;

pub use baseline::find_baseline;
pub use calendar::{local_zone, today};
use cardroom_table::Move;
pub use lesson::Teaching;
pub use loaded::{ONLY_TO_LOOK, Whose};
pub use next_game::{NextGame, Replaces};
pub use puzzle::{
    JUDGED_ALREADY, MistakeRequest, NO_HELP_IN_A_STREAK, PuzzleInHand, PuzzleRequest, PuzzlesShown,
    Ruling,
};
pub use request::Request;
pub use saving::RunningClock;
use saving::Save;
pub use series::{next_in_order, next_to_offer};
pub use services::{Services, read_ledger};

use crate::{
    background::Task,
    coach::{Findings, Line, LiveVerdict, NoLine, Rewind},
    files::DealId,
    play::{
        Autoplay, Help, HelpUsed, Lesson, Mover, Par, Played, Position, Refusal, Remark, Session,
    },
    progress::{Agenda, BankBeside, DealRecord, Reward, SideBySide},
};

/// What the player is doing. Only a game is saved, and counts.
enum Activity {
    Game(Save),
    /// A numbered one, a mistake, or a lesson on a theme of the puzzles.
    Puzzle(Box<PuzzleInHand>),
    /// A lesson on the rules, or on a rule of thumb.
    Guided(Lesson),
    /// At a game that is over: a record that was loaded with its result, or one that is put away.
    Looking(Whose),
}

impl Activity {
    const fn save(&self) -> Option<&Save> {
        if let Self::Game(save) = self { Some(save) } else { None }
    }

    const fn save_mut(&mut self) -> Option<&mut Save> {
        if let Self::Game(save) = self { Some(save) } else { None }
    }

    fn puzzle_mut(&mut self) -> Option<&mut PuzzleInHand> {
        if let Self::Puzzle(puzzle) = self { Some(puzzle) } else { None }
    }
}

/// The one owner of a game that is being played. Another game is another `ActiveGame`, and
/// dropping one cancels its searches, so no answer can outlive what it was about.
///
/// Each question starts its search unless that is running, and gives the answer if it comes in time.
pub struct ActiveGame {
    session: Session,
    deal: DealId,
    activity: Activity,
    /// Whether it is the deal that the player has got to, going through them in order.
    is_in_series: bool,
    /// Whether it was dealt as the usual sort, whichever sort it turned out to be.
    is_usual: bool,
    /// Whether the player has come back to it in the middle.
    is_carried_on: bool,
    /// What the hints are following.
    line: Line,
    /// The earliest position that the coach has called lost, with the moves made before it.
    told_lost: Option<(usize, Position)>,
    about_deal: DealSearches,
    about_position: PositionSearches,
    services: Services,
}

#[derive(Default)]
struct DealSearches {
    /// What came of other games on it, and the help that they had.
    played_before: Option<Task<(Option<DealRecord>, HelpUsed)>>,
    par: Option<Task<Option<Par>>>,
    proved_par: Option<Task<Option<Par>>>,
    /// The moves of the par that was last sent to the log.
    logged_par: Option<usize>,
    bank: Option<Task<BankBeside>>,
    side_by_side: Option<Task<SideBySide>>,
}

/// These are dropped whenever the position changes.
#[derive(Default)]
struct PositionSearches {
    hint: Option<Task<Result<Line, NoLine>>>,
    /// The move that the coach has shown here.
    shown: Option<Move>,
    /// Once it has been looked for.
    dead_end: Option<Option<Remark>>,
    demo: Option<Task<Result<Line, NoLine>>>,
    rewind: Option<Task<Rewind>>,
    review: Option<Task<Findings>>,
    /// Whether the player has asked where the game was lost.
    is_reviewed: bool,
    verdict: Option<Task<LiveVerdict>>,
    /// Whether each of these moves is proved to lose.
    losses: Vec<(Move, Task<bool>)>,
    reward: Option<Task<Reward>>,
    agenda: Option<Task<Agenda>>,
}

impl ActiveGame {
    /// Nothing is written until the game changes.
    fn new(session: Session, activity: Activity, services: &Services) -> Self {
        Self {
            deal: DealId::of(&session),
            is_carried_on: session.is_in_progress(),
            session,
            activity,
            is_in_series: false,
            is_usual: false,
            line: Line::default(),
            told_lost: None,
            about_deal: DealSearches::default(),
            about_position: PositionSearches::default(),
            services: services.clone(),
        }
    }

    pub const fn session(&self) -> &Session {
        &self.session
    }

    pub const fn position(&self) -> &Position {
        self.session.position()
    }

    /// Whether it is a lesson, a puzzle or a loaded result.
    pub const fn is_practice(&self) -> bool {
        self.activity.save().is_none()
    }

    /// Refuses a move, or help with one, where no more are made.
    pub fn check_is_open(&self) -> Result<(), Refusal> {
        let why = match self.lesson() {
            _ if self.is_loaded_result() => ONLY_TO_LOOK,
            _ if !self.is_solved() => return Ok(()),
            Some(_) => "This lesson is finished.",
            None => "This puzzle is solved already.",
        };
        Err(Refusal(why.to_owned()))
    }

    /// The time is saved with the next change, or when the game is closed.
    pub fn pass_time(&mut self, time: Duration) {
        if !self.is_loaded_result() {
            self.session.pass_time(time);
        }
        self.find_par_early();
    }

    /// Makes some moves, and any autoplay after them, as one step. In a puzzle, a [`Ruling`] follows.
    pub fn play(&mut self, moves: &[Move], autoplay: Autoplay) -> Result<(), Refusal> {
        self.check_is_open()?;
        let made = self.session.move_count();
        self.session.play(moves, self.autoplay(autoplay))?;
        if self.about_position.shown.is_some_and(|shown| moves == [shown]) {
            self.session.credit_the_coach(made);
        }
        self.step_made();
        Ok(())
    }

    /// Takes back the last step, and says what it was.
    pub fn undo(&mut self) -> Option<String> {
        let undone = self.session.undo()?;
        self.note_watching();
        self.position_changed();
        Some(undone)
    }

    /// Makes the next undone step again, and says what it was.
    pub fn redo(&mut self) -> Option<String> {
        let redone = self.session.redo()?;
        self.note_watching();
        self.step_made();
        Some(redone)
    }

    /// Undoes until this many moves are made.
    pub fn go_back_to(&mut self, made: usize) {
        self.session.go_back_to(made);
        self.position_changed();
    }

    /// Goes back until `made` moves are made, and then makes these, which are legal from there.
    pub fn follow_solution(&mut self, made: usize, moves: &[Played]) {
        let pasted = |&played: &Played| match played.by {
            Mover::Program => played,
            Mover::Player | Mover::Coach => Played { by: Mover::Coach, ..played },
        };
        self.session.follow(made, &Vec::from_iter(moves.iter().map(pasted)), Help::Solution);
        self.position_changed();
    }

    fn step_made(&mut self) {
        self.forget_position();
        self.call_the_judge();
        self.note_lesson_learnt();
        self.save_change();
    }

    fn position_changed(&mut self) {
        self.forget_position();
        self.save_change();
    }

    fn forget_position(&mut self) {
        self.about_position = PositionSearches::default();
        if let Some(puzzle) = self.activity.puzzle_mut() {
            puzzle.reopen();
        }
    }
}
