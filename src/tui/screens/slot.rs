//! Each kind of game has one slot in a window, for its game and for the search for its next.

use super::{
    AskedFrom, Context, Screen,
    game::{GameScreen, ScreenGame},
};
use crate::{
    active::{ActiveGame, NextGame, PuzzleRequest, Replaces, Request},
    background::{Purpose, Task, Wait},
    play::{Kind, Summary, Variant},
    store::Store,
};

pub trait GameSlot {
    fn kind(&self) -> Kind;

    fn screen(&self) -> Option<&dyn Screen>;

    fn screen_mut(&mut self) -> Option<&mut (dyn Screen + 'static)>;

    /// Its game, if that can be carried on with.
    fn unfinished(&self) -> Option<Summary>;

    /// Whether a request only asks to carry on with what it has.
    fn has(&self, request: Request) -> bool;

    /// Starts to look for another game. The one in the slot stays as it is meanwhile.
    fn look_for(&mut self, request: Request, from: AskedFrom, context: &mut Context);

    fn stop_looking(&mut self);

    /// Once the search is over, takes up the game that it found.
    fn take_up_next(&mut self) -> Option<anyhow::Result<()>>;
}

pub(super) struct Slot<G: ScreenGame> {
    variant: Variant<G>,
    screen: Option<GameScreen<G>>,
    next: Option<Task<anyhow::Result<NextGame<G>>>>,
    is_new_to_the_player: bool,
}

/// A slot with a game in it, for the program to start at.
pub fn slot_with<G: ScreenGame>(next: NextGame<G>, store: &Store) -> Box<dyn GameSlot> {
    let mut slot = Slot::new(next.session().variant(), store);
    slot.take_up(next);
    Box::new(slot)
}

impl<G: ScreenGame> Slot<G> {
    pub fn new(variant: Variant<G>, store: &Store) -> Self {
        let is_new_to_the_player = !store.has_past(variant.kind);
        Self { variant, screen: None, next: None, is_new_to_the_player }
    }

    fn take_up(&mut self, next: NextGame<G>) {
        match &mut self.screen {
            Some(screen) => screen.switch_to(next),
            None => self.screen = Some(GameScreen::new(next.start(), self.is_new_to_the_player)),
        }
    }
}

impl<G: ScreenGame> GameSlot for Slot<G> {
    fn kind(&self) -> Kind {
        self.variant.kind
    }

    fn screen(&self) -> Option<&dyn Screen> {
        Some(self.screen.as_ref()?)
    }

    fn screen_mut(&mut self) -> Option<&mut (dyn Screen + 'static)> {
        Some(self.screen.as_mut()?)
    }

    fn unfinished(&self) -> Option<Summary> {
        let game = self.screen.as_ref()?.game();
        game.session().summary().filter(|_| !game.is_practice())
    }

    fn has(&self, request: Request) -> bool {
        let puzzle = self.screen.as_ref().and_then(|screen| screen.game().puzzle());
        match request {
            Request::Resume => self.unfinished().is_some(),
            Request::Puzzle(PuzzleRequest::Resume) => {
                puzzle.is_some_and(|it| it.numbered().is_some() && !it.is_solved())
            }
            _ => false,
        }
    }

    fn look_for(&mut self, request: Request, from: AskedFrom, context: &mut Context) {
        let variant = self.variant;
        let game = self.screen.as_ref().map(GameScreen::game);
        let (table, replaces) = match from {
            AskedFrom::Table => {
                let game = game.expect("only a game has a table to ask from");
                (game.table_for_next(), game.replaced_at_table())
            }
            AskedFrom::Menu(table) => {
                (variant.table(table), game.map_or(Replaces::SAVED, ActiveGame::replaced_from_menu))
            }
        };
        let services = context.services.clone();
        let mut dealer = context.dealer.split();
        self.next = Some(context.services.start(Purpose::Awaited, move |cancel| {
            NextGame::find(request, variant, table, &replaces, &services, &mut dealer, cancel)
        }));
    }

    fn stop_looking(&mut self) {
        self.next = None;
    }

    fn take_up_next(&mut self) -> Option<anyhow::Result<()>> {
        let found = Task::take(&mut self.next, Wait::No)?;
        Some(found.map(|next| self.take_up(next)))
    }
}
