use std::path::PathBuf;

use cardroom_solver::Cancel;

use super::*;
use crate::{
    coach::Dealer,
    games::FREECELL,
    play::{SaveName, TableId},
    progress::{Ledger, Statistics},
    testing::{self, Home},
};

impl Home {
    pub(super) fn ledger(&self) -> Ledger {
        self.window().ledger(FREECELL)
    }

    pub(super) fn played_and_won(&self) -> (usize, usize) {
        let tally = Statistics::of(&self.ledger(), TableId::Standard, &testing::today()).tally;
        (tally.played, tally.won)
    }

    pub(super) fn save_of(&self, game: &ActiveGame) -> PathBuf {
        self.path(&format!("freecell/current/{}.txt", game.name().unwrap()))
    }

    /// Leaves a game two moves in, and returns its file.
    pub(super) fn leave_a_game(&self) -> PathBuf {
        let mut game = begin(&self.window());
        play(&mut game, "1a 2b");
        let save = self.save_of(&game);
        drop(game);
        self.flush();
        save
    }
}

pub(super) fn begin(window: &Services) -> ActiveGame {
    testing::begin(FREECELL, 1, window)
}

pub(super) fn open(request: Request, window: &Services) -> ActiveGame {
    let dealer = &mut Dealer::seeded(1);
    let table = FREECELL.standard();
    NextGame::find(request, table, &Replaces::SAVED, window, dealer, &Cancel::default())
        .unwrap()
        .start()
}

pub(super) fn resume(window: &Services) -> ActiveGame {
    open(Request::Resume, window)
}

pub(super) fn load(session: Session, window: &Services) -> ActiveGame {
    NextGame::given(session, window).unwrap().start()
}

/// The game played last, as the disk has it.
pub(super) fn latest(window: &Services) -> Session {
    window.store.current(FREECELL).next().unwrap().session
}

pub(super) fn moves_in(name: SaveName, window: &Services) -> usize {
    window.store.read(FREECELL, name).unwrap().move_count()
}

pub(super) fn go(game: &mut ActiveGame, request: Request) {
    game.switch_to(game.find_next(request, &mut Dealer::seeded(1)).unwrap());
}

pub(super) fn play(game: &mut ActiveGame, moves: &str) {
    for word in moves.split(' ') {
        let mv = game.position().read_move(word).unwrap();
        game.play(&[mv], Autoplay::Off).unwrap();
    }
}
