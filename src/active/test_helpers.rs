use std::path::PathBuf;

use cardroom_solver::{Cancel, Verdict};
use rand::{RngExt, rngs::StdRng, seq::IndexedRandom};

use super::*;
use crate::{
    coach::Dealer,
    games::FREECELL,
    play::{Effort, Options, SaveName, TableId},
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
        let folder = self.path(game.session().kind().word).join("current");
        folder.join(format!("{}.txt", game.name().unwrap()))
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
    open_on(FREECELL.standard(), request, window)
}

pub(super) fn open_on(table: Options, request: Request, window: &Services) -> ActiveGame {
    let dealer = &mut Dealer::seeded(1);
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

/// Does any one of the things that change a game: most often, it makes a move.
pub(super) fn change_at_random(game: &mut ActiveGame, random: &mut StdRng) {
    match random.random_range(0..14) {
        0 => drop(game.undo()),
        1 => drop(game.redo()),
        2 => game.restart(),
        3 => go(game, Request::Number(random.random_range(1..30_u64).try_into().unwrap())),
        4 => {
            let verdict = game.position().solve(Effort::Glance, &Cancel::default());
            if let Verdict::Winnable(moves) = verdict
                && !moves.is_empty()
            {
                game.play(&moves, Autoplay::Off).unwrap();
            }
        }
        _ => {
            if let Some(&mv) = game.position().legal_moves().choose(random) {
                game.play(&[mv], Autoplay::On).unwrap();
            }
        }
    }
}
