//! The puzzles of a collection: choosing one, keeping it while it is under way, and the rating.

use std::sync::{Arc, Mutex};

use jiff::{Timestamp, civil::Date};

use super::{ActiveGame, Found, Posed, PuzzleInHand, Request, streak::next_in_streak};
use crate::{
    active::Services,
    background::{Purpose, Task, Wait, lock},
    coach::Dealer,
    files::PuzzleLeft,
    play::{Attempt, History, Kind, NoPuzzle, Puzzle, PuzzleId, PuzzleNumber, Theme},
    progress::Standing,
    store::{Shelf, Store},
};

pub(super) struct Numbered {
    pub puzzle: Puzzle,
    /// The theme that the player asked for, if they did.
    pub theme: Option<&'static Theme>,
    /// Whether it was served because none of those that were asked for is untried.
    pub is_a_repeat: bool,
    /// The day on which it was set, if it is that day's puzzle. It may have come by its number.
    pub daily: Option<Date>,
    pub standing: Box<Standing>,
    /// The same, as it is after this try.
    pub reading: Option<Task<Standing>>,
}

impl Numbered {
    /// Why it has come again, if that is because all of its sort are done.
    pub(super) fn about_repeat(&self) -> Option<String> {
        let sort = if self.theme.is_some() { " of this theme" } else { "" };
        let which = if self.standing.is_solved(self.puzzle.number) {
            "the one longest unseen"
        } else {
            "one that you missed"
        };
        self.is_a_repeat.then(|| format!("Every puzzle{sort} is done, so here is {which}."))
    }

    /// From the log, as another window may have got to this puzzle first, or moved the rating.
    pub(super) fn read_standing_again(&mut self, kind: Kind, services: &Services) {
        let collection = self.standing.collection;
        let store = services.store.clone();
        let read = move |_: &_| Standing::of(collection, &store.attempts(kind));
        self.reading = Some(services.start(Purpose::Saves, read));
    }
}

/// The puzzles that one window has shown, oldest first. Passing over one leaves no other trace.
#[derive(Clone, Default)]
pub struct PuzzlesShown(Arc<Mutex<Vec<(Kind, PuzzleNumber)>>>);

impl PuzzlesShown {
    fn add(&self, kind: Kind, number: PuzzleNumber) {
        let mut all = lock(&self.0);
        all.retain(|&other| other != (kind, number));
        all.push((kind, number));
    }

    fn of(&self, kind: Kind) -> Vec<PuzzleNumber> {
        lock(&self.0).iter().filter(|&&(it, _)| it == kind).map(|&(_, number)| number).collect()
    }
}

/// A puzzle that was left in the middle is carried on with, however it comes up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleRequest {
    /// The one that was left in the middle last, or else one near the player's rating.
    Resume,
    Near {
        theme: Option<&'static Theme>,
        besides: Option<PuzzleNumber>,
    },
    Number(PuzzleNumber),
    /// The same, but any moves that were made in it wait to be redone.
    FromTheStart(PuzzleNumber),
    /// Today's, which is the same for everyone.
    Daily,
    /// The one that the streak has got to, or the first of a new one.
    Streak,
}

impl PuzzleRequest {
    /// Changes no game.
    pub fn choose(
        self,
        kind: Kind,
        today: Date,
        store: &Store,
        shown: &PuzzlesShown,
        dealer: &mut Dealer,
    ) -> Result<Found, NoPuzzle> {
        let standing = Standing::of(kind.collection()?, &store.attempts(kind));
        let todays = standing.collection.daily(today);
        let all_left = store.puzzles_left(kind, Shelf::Rated);
        let mut near = |theme, besides| {
            let puzzles = standing.next_puzzles(theme, besides, &shown.of(kind));
            let next = dealer.one_of(&puzzles).expect("every theme has several puzzles");
            (next.number, theme, standing.has_tried_all(theme))
        };
        let (number, theme, is_a_repeat) = match (self, all_left.first()) {
            (Self::Streak, _) => return next_in_streak(kind, store),
            (Self::Daily, _) => (todays, None, false),
            (Self::Resume, Some(left)) => (left.number, None, false),
            (Self::Resume, None) => near(None, None),
            (Self::Near { theme, besides }, _) => near(theme, besides),
            (Self::Number(number) | Self::FromTheStart(number), _) => (number, None, false),
        };
        let (puzzle, start) = kind.puzzle(number)?;
        let left = all_left.into_iter().find(|it| it.number == number);
        let mut grade = left.as_ref().and_then(|it| it.grade);
        let mut history = left.map_or_else(|| History::new(start), |it| it.history);
        if self == Self::FromTheStart(number) {
            history.go_to(0);
            grade = None;
        }
        let standing = Box::new(standing);
        let daily = (number == todays).then_some(today);
        let numbered = Numbered { puzzle, theme, is_a_repeat, daily, standing, reading: None };
        let mut found = Found::new(Posed::Numbered(numbered), history);
        found.puzzle.grade = grade;
        Ok(found)
    }
}

impl ActiveGame {
    /// At a numbered puzzle that means another, and in a lesson one of its theme.
    pub fn request_for_a_puzzle(&self) -> Request {
        match self.puzzle().filter(|it| it.mistake().is_none() && it.streak().is_none()) {
            Some(puzzle) => puzzle.request_for_another(),
            None => Request::Puzzle(PuzzleRequest::Resume),
        }
    }

    /// Takes in the rating that the try has led to, if it comes in time.
    pub fn learn_standing(&mut self, wait: Wait) {
        if let Some(Posed::Numbered(it)) = self.activity.puzzle_mut().map(|it| &mut it.posed)
            && let Some(standing) = Task::take(&mut it.reading, wait)
        {
            *it.standing = standing;
        }
    }

    pub(in crate::active) fn note_puzzle_shown(&self) {
        if let Some(puzzle) = self.puzzle().and_then(PuzzleInHand::numbered) {
            self.services.puzzles_shown.add(self.session.kind(), puzzle.number);
        }
    }

    /// A try is logged at its first slip, which does not say that the day's puzzle was finished.
    pub(super) fn note_daily_solved(&self) {
        if let Some(puzzle) = self.puzzle()
            && let Some((date, grade)) = puzzle.daily().zip(puzzle.grade)
        {
            let attempt = Attempt { when: Timestamp::now(), puzzle: PuzzleId::Daily(date), grade };
            self.services.store.log_attempt(self.session.kind(), attempt);
        }
    }

    /// It is kept from its first move until it is solved, but never with a step that may yet lose.
    pub(in crate::active) fn save_puzzle(&self) {
        let Some(puzzle) = self.puzzle().filter(|it| !it.is_being_judged()) else { return };
        let Some(&Puzzle { number, .. }) = puzzle.numbered() else { return };
        let (store, kind) = (&self.services.store, self.session.kind());
        let (shelf, is_over) = match puzzle.posed {
            Posed::Streak(_) => (Shelf::Streak, puzzle.grade.is_some()),
            _ => (Shelf::Rated, puzzle.is_solved()),
        };
        if self.session.move_count() > 0 && !is_over {
            let history = self.session.history().clone();
            store.leave_puzzle(kind, shelf, PuzzleLeft { number, grade: puzzle.grade, history });
        } else {
            store.forget_puzzle(kind, shelf, number);
        }
    }
}
