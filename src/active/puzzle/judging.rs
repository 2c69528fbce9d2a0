//! Each step of a puzzle is judged, and the first thing that decides the try is logged.

use cardroom_table::Move;
use jiff::Timestamp;

use super::{ActiveGame, Posed, Stage};
use crate::{
    background::{Purpose, Wait},
    coach::{DeadEnd, Judgement},
    play::{Attempt, Autoplay, Grade, Position, Remark},
};

/// Why a puzzle has no verdict, rewind or review.
pub const JUDGED_ALREADY: &str =
    "The game is never lost here: a move that loses is taken back at once.";

/// What came of a step.
pub enum Ruling {
    GoesOn,
    TakenBack {
        /// In sentences.
        why: Remark,
        /// The move that is to blame.
        mv: Move,
        /// Where its step had led, and then each step on to a dead end that is in sight.
        reached: Vec<Position>,
    },
    Solved,
}

impl ActiveGame {
    /// Has the step that was just made judged, if this is a puzzle.
    pub(in crate::active) fn call_the_judge(&mut self) {
        let Some(puzzle) = self.activity.puzzle_mut() else { return };
        let history = self.session.history().clone();
        let goal = puzzle.goal();
        let judge = move |cancel: &_| Judgement::towards(goal, &history, cancel);
        let search = self.services.start(Purpose::Awaited, judge);
        puzzle.stage = Stage::Judging(search);
    }

    /// Acts on the judge's word, once that has come. No other move may be made before it.
    pub fn ruling(&mut self, autoplay: Autoplay, wait: Wait) -> Option<Ruling> {
        let puzzle = self.activity.puzzle_mut()?;
        let Stage::Judging(search) = &mut puzzle.stage else { return None };
        let judgement = search.answer(wait)?.clone();
        puzzle.stage = Stage::Open;
        let ruling = match judgement {
            Judgement::Lost { made, why, dead_end } => {
                let news = self.miss().map(Remark::plain);
                let (why, line) = match dead_end {
                    Some(DeadEnd { why, line }) => (why, line),
                    None => (why.map(|it| it.without_the_answer()).unwrap_or_default(), Vec::new()),
                };
                self.take_back(made, "That loses", why.and(news), line)
            }
            Judgement::Unknown => {
                let made = self.session.history().before_last_step().expect("a step was made");
                self.take_back(
                    made,
                    "The solver can't tell if that wins",
                    Remark::default(),
                    Vec::new(),
                )
            }
            Judgement::Winnable => Ruling::GoesOn,
            Judgement::Solved(win) if autoplay == Autoplay::On => self.solve(&win),
            Judgement::Solved(_) => self.solve(&[]),
        };
        self.save_puzzle();
        Some(ruling)
    }

    /// Grades a losing move, and tells of any streak that it ends.
    fn miss(&mut self) -> Option<String> {
        let ends_a_streak = self.holds_a_streak();
        self.grade_try(Grade::Missed);
        self.puzzle().filter(|_| ends_a_streak)?.streak_news()
    }

    /// Takes back the move from this place, and the rest of its step.
    fn take_back(
        &mut self,
        made: usize,
        lead: &str,
        reason: Remark,
        further: Vec<Position>,
    ) -> Ruling {
        let reached = [vec![self.position().clone()], further].concat();
        let mv = self.session.history().made()[made].mv;
        self.session.take_back_for_good(made);
        self.forget_position();
        let lead = format!("{lead}: {}, so it is taken back.", self.position().describe(mv));
        let why = Remark::plain(lead).and(reason);
        Ruling::TakenBack { why, mv, reached }
    }

    fn solve(&mut self, rest: &[Move]) -> Ruling {
        self.grade_try(Grade::Solved);
        self.session.play_out(rest);
        self.forget_position();
        if let Some(puzzle) = self.activity.puzzle_mut() {
            puzzle.stage = Stage::Solved;
        }
        self.note_lesson_learnt();
        self.note_daily_solved();
        Ruling::Solved
    }

    /// Logs how the try went, unless that is decided already.
    pub(in crate::active) fn grade_try(&mut self, grade: Grade) {
        let Some(puzzle) = self.activity.puzzle_mut().filter(|it| it.grade.is_none()) else {
            return;
        };
        puzzle.grade = Some(grade);
        let Some(id) = puzzle.id() else { return };
        // The log keeps whole seconds, and the attempt has to be found there again.
        let when = Timestamp::from_second(Timestamp::now().as_second()).unwrap_or_default();
        let attempt = Attempt { when, puzzle: id, grade };
        puzzle.logged = Some(attempt);
        self.services.store.log_attempt(self.session.kind(), attempt);
        if let Posed::Numbered(it) = &mut puzzle.posed {
            it.read_standing_again(self.session.kind(), &self.services);
        }
    }
}
