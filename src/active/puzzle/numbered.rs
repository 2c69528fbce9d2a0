//! The puzzles of a collection: choosing one, keeping it while it is under way, and the rating.

use super::{ActiveGame, Found, Playable, Posed, Request};
use crate::{
    active::Services,
    background::{Purpose, Task, Wait},
    coach::Dealer,
    files::PuzzleLeft,
    play::{History, Kind, NoPuzzle, Puzzle, PuzzleNumber, Theme, Variant},
    progress::Standing,
    store::Store,
};

pub(super) struct Numbered {
    pub puzzle: Puzzle,
    /// The theme that the player asked for, if they did.
    pub theme: Option<&'static Theme>,
    pub standing: Standing,
    /// The same, as it is after this try.
    pub reading: Option<Task<Standing>>,
}

impl Numbered {
    /// From the log, as another window may have got to this puzzle first, or moved the rating.
    pub(super) fn read_standing_again(&mut self, kind: Kind, services: &Services) {
        let collection = self.standing.collection;
        let store = services.store.clone();
        let read = move |_: &_| Standing::of(collection, &store.attempts(kind));
        self.reading = Some(services.start(Purpose::Saves, read));
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleRequest {
    /// The one that was left in the middle, or else one near the player's rating.
    Resume,
    Near {
        theme: Option<&'static Theme>,
        besides: Option<PuzzleNumber>,
    },
    Number(PuzzleNumber),
}

impl PuzzleRequest {
    /// Changes no game.
    pub fn choose<G: Playable>(
        self,
        variant: Variant<G>,
        store: &Store,
        dealer: &mut Dealer,
    ) -> Result<Found<G>, NoPuzzle> {
        let standing = Standing::of(variant.kind.collection()?, &store.attempts(variant.kind));
        let mut near = |theme, besides| {
            let puzzles = standing.next_puzzles(theme, besides);
            dealer.one_of(&puzzles).expect("every theme has several puzzles").number
        };
        let left = if self == Self::Resume { store.puzzle_left(variant) } else { None };
        let (number, theme) = match (self, &left) {
            (Self::Resume, Some(left)) => (left.number, None),
            (Self::Resume, None) => (near(None, None), None),
            (Self::Near { theme, besides }, _) => (near(theme, besides), theme),
            (Self::Number(number), _) => (number, None),
        };
        let (puzzle, start) = variant.puzzle(number)?;
        let posed = Posed::Numbered(Numbered { puzzle, theme, standing, reading: None });
        let grade = left.as_ref().and_then(|it| it.grade);
        let history = left.map_or_else(|| History::new(start), |it| it.history);
        let mut found = Found::new(posed, variant, history);
        found.puzzle.grade = grade;
        Ok(found)
    }
}

impl<G: Playable> ActiveGame<G> {
    /// At a numbered puzzle that means another, and in a lesson one of its theme.
    pub fn request_for_a_puzzle(&self) -> Request {
        match self.puzzle().filter(|it| it.mistake().is_none()) {
            Some(puzzle) => puzzle.request_for_another(),
            None => Request::Puzzle(PuzzleRequest::Resume),
        }
    }

    /// Takes in the rating that the try has led to, if it comes in time.
    pub fn learn_standing(&mut self, wait: Wait) {
        if let Some(Posed::Numbered(it)) = self.puzzle.as_mut().map(|it| &mut it.posed)
            && let Some(standing) = Task::take(&mut it.reading, wait)
        {
            it.standing = standing;
        }
    }

    /// It is kept from its first move until it is solved, but never with a step that may yet lose.
    pub(in crate::active) fn save_puzzle(&self) {
        let Some(puzzle) = self.puzzle().filter(|it| !it.is_being_judged()) else { return };
        let Some(&Puzzle { number, .. }) = puzzle.numbered() else { return };
        let history = self.session.history().clone();
        let left = PuzzleLeft { number, grade: puzzle.grade, history };
        let is_under_way = self.session.move_count() > 0 && !puzzle.is_solved();
        self.services.store.leave_puzzle(self.session.kind(), is_under_way.then_some(&left));
    }
}
