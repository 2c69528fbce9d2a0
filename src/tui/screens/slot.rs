//! Each kind of game has one slot in a window, for its game and for the search for its next.

use super::{AskedFrom, Context, game::GameScreen};
use crate::{
    active::{ActiveGame, NextGame, PuzzleRequest, Replaces, Request},
    background::{Purpose, Task, Wait},
    play::{Kind, Summary},
    store::Store,
};

pub struct Slot {
    pub kind: Kind,
    pub screen: Option<GameScreen>,
    next: Option<Task<anyhow::Result<NextGame>>>,
    is_new_to_the_player: bool,
}

impl Slot {
    pub fn new(kind: Kind, store: &Store) -> Self {
        Self { kind, screen: None, next: None, is_new_to_the_player: !store.has_past(kind) }
    }

    pub fn take_up(&mut self, next: NextGame) {
        match &mut self.screen {
            Some(screen) => screen.switch_to(next),
            None => self.screen = Some(GameScreen::new(next.start(), self.is_new_to_the_player)),
        }
    }

    /// Its game, if that can be carried on with.
    pub fn unfinished(&self) -> Option<Summary> {
        let game = self.screen.as_ref()?.game();
        game.session().summary().filter(|_| !game.is_practice())
    }

    /// Whether a request only asks to carry on with what it has.
    pub fn has(&self, request: Request, from: AskedFrom) -> bool {
        let puzzle = self.screen.as_ref().and_then(|screen| screen.game().puzzle());
        match request {
            Request::Resume => self.unfinished().is_some(),
            Request::ResumeOnTable => {
                self.unfinished().is_some_and(|game| from == AskedFrom::Menu(game.score.table))
            }
            Request::Puzzle(PuzzleRequest::Resume) => {
                puzzle.is_some_and(|it| it.standing().is_some() && !it.is_solved())
            }
            _ => false,
        }
    }

    /// Starts to look for another game. The one in the slot stays as it is meanwhile.
    pub fn look_for(&mut self, request: Request, from: AskedFrom, context: &mut Context) {
        let game = self.screen.as_ref().map(GameScreen::game);
        let (table, replaces) = match from {
            AskedFrom::Table => {
                let game = game.expect("only a game has a table to ask from");
                (game.table_for_next(), game.replaced_at_table())
            }
            AskedFrom::Menu(table) => (
                self.kind.options_of(table),
                game.map_or(Replaces::SAVED, ActiveGame::replaced_from_menu),
            ),
        };
        let services = context.services.clone();
        let mut dealer = context.dealer.split();
        self.next = Some(context.services.start(Purpose::Awaited, move |cancel| {
            NextGame::find(request, table, &replaces, &services, &mut dealer, cancel)
        }));
    }

    pub fn stop_looking(&mut self) {
        self.next = None;
    }

    /// Once the search is over, takes up the game that it found.
    pub fn take_up_next(&mut self) -> Option<anyhow::Result<()>> {
        let found = Task::take(&mut self.next, Wait::No)?;
        Some(found.map(|next| self.take_up(next)))
    }
}
