//! The moves that lost the player's own games: keeping them, and setting them as puzzles.

use cardroom_solver::Cancel;

use super::{ActiveGame, Found, Posed, PuzzleInHand, Request};
use crate::{
    active::Services,
    coach::Turn,
    files::DealId,
    play::{Effort, Help, History, Kind, Mistake, NoPuzzle, Outcome, SaveName, Session},
};

/// How many of the latest games that were not won are searched for a mistake that is not kept yet.
const MOST_SEARCHED: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MistakeRequest {
    /// The first of those that are waiting to be solved.
    First,
    /// The next of them, going round.
    After(Mistake),
    /// The one that lost this game.
    In(SaveName),
}

/// A mistake, and its game undone to just before it.
type Blamed = (Mistake, Session);

impl MistakeRequest {
    /// Changes no game. It may take a search.
    pub(in crate::active) fn choose(
        self,
        kind: Kind,
        services: &Services,
        cancel: &Cancel,
    ) -> Result<Found, NoPuzzle> {
        if kind.hides_cards() {
            return Err(NoPuzzle::Luck(kind));
        }
        let (mistake, game) = match self {
            Self::First => next_waiting(kind, None, services, cancel)?,
            Self::After(last) => next_waiting(kind, Some(last), services, cancel)?,
            Self::In(name) => {
                in_save(kind, name, services, cancel).ok_or(NoPuzzle::NoLosingMove)?
            }
        };
        let history = History::new(game.position().clone());
        Ok(Found::new(Posed::Mistake(mistake, game), history))
    }
}

/// Past the last that is waiting, it first searches for one that was never kept: one from an
/// earlier release, or too hard to prove at a glance.
fn next_waiting(
    kind: Kind,
    after: Option<Mistake>,
    services: &Services,
    cancel: &Cancel,
) -> Result<Blamed, NoPuzzle> {
    let ledger = services.ledger(kind);
    let waiting = ledger.mistakes_waiting();
    let (earlier, later, none) = match waiting.iter().position(|&it| Some(it) == after) {
        Some(place) => (&waiting[..place], &waiting[place + 1..], NoPuzzle::NoOtherMistake),
        None => (&[][..], &waiting[..], NoPuzzle::NoMistake),
    };
    let open = |&mistake: &Mistake| Some((mistake, services.store.before_mistake(kind, mistake)?));
    let search = || {
        let games = ledger.unexamined().into_iter().take(MOST_SEARCHED);
        let mut games = games.take_while(|_| !cancel.is_cancelled());
        games.find_map(|name| in_save(kind, name, services, cancel))
    };
    later
        .iter()
        .find_map(open)
        .or_else(search)
        .or_else(|| earlier.iter().find_map(open))
        .ok_or(none)
}

fn in_save(kind: Kind, name: SaveName, services: &Services, cancel: &Cancel) -> Option<Blamed> {
    find_in(&services.store.read(kind, name).ok()?, name, Effort::Verdict, cancel)
}

fn find_in(game: &Session, name: SaveName, effort: Effort, cancel: &Cancel) -> Option<Blamed> {
    let made = Turn::find(game.history(), effort, cancel).losing_move(game.history())?;
    Some(blame(game, name, made))
}

fn blame(game: &Session, name: SaveName, made: usize) -> Blamed {
    let mut before = game.clone();
    before.go_back_to(made);
    (Mistake { game: name, made }, before)
}

impl ActiveGame {
    /// The mistake in this game, once that is over or known to be lost, and else one of the others.
    pub fn request_for_a_mistake(&self) -> Request {
        let is_about_this_game = match self.session.score().outcome {
            Outcome::Lost => true,
            Outcome::Unfinished => self.about_position.is_reviewed || self.is_told_lost(),
            Outcome::Won => false,
        };
        let this_game = self.name().filter(|_| is_about_this_game);
        Request::Mistake(match (this_game, self.puzzle().and_then(PuzzleInHand::mistake)) {
            (Some(name), _) => MistakeRequest::In(name),
            (None, Some(mistake)) => MistakeRequest::After(mistake),
            (None, None) => MistakeRequest::First,
        })
    }

    /// For a mistake that is solved, its game with the answer made.
    pub fn request_to_play_on(&self) -> Option<Request> {
        self.puzzle().filter(|it| it.is_solved())?.mistake().map(Request::PlayOn)
    }

    /// A mistake that is set is kept, and is help with its deal.
    pub(in crate::active) fn note_mistake_set(&self) {
        let Some(Posed::Mistake(mistake, game)) = self.puzzle().map(|it| &it.posed) else { return };
        self.services.store.add_help(DealId::of(game), Help::Review.into());
        self.services.store.keep_mistake(*mistake, game);
    }

    /// This game's name, unless luck has a part in it or it does not count.
    fn name_for_a_mistake(&self) -> Option<SaveName> {
        self.name().filter(|_| !self.session.kind().hides_cards())
    }

    /// Keeps the move after so many, which is proved to have lost the game.
    pub(in crate::active) fn keep_mistake(&self, made: usize) {
        if let Some(name) = self.name_for_a_mistake() {
            let (mistake, before) = blame(&self.session, name, made);
            self.services.store.keep_mistake(mistake, &before);
        }
    }

    /// Keeps the move that lost the game, if one did. Quitting waits for this, so it only glances.
    pub(in crate::active) fn look_for_a_mistake(&self) {
        let Some(name) = self.name_for_a_mistake() else { return };
        let game = self.session.clone();
        let store = self.services.store.clone();
        self.services.scheduler.judge(move |cancel| {
            if let Some((mistake, before)) = find_in(&game, name, Effort::Glance, cancel) {
                store.keep_mistake(mistake, &before);
            }
        });
    }
}
