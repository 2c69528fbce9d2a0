//! What the unit tests of several modules share.

#[path = "../../tests/support/games.rs"]
pub mod games;
mod home;
mod jobs;
pub mod klondike;
pub mod players;
#[cfg(unix)]
#[path = "../../tests/support/pty.rs"]
pub mod pty;
pub mod puzzles;
pub mod rows;
#[path = "../../tests/support/seeds.rs"]
mod seeds;
pub mod spider;

use std::{cell::Cell, time::Duration};

pub use home::Home;
use jiff::{
    civil::{Date, date},
    tz::TimeZone,
};
pub use jobs::Jobs;
use proptest::test_runner::{Config, RngSeed};
pub use seeds::seeds;

use crate::{
    active::{ActiveGame, NextGame, Services},
    files::{FileError, Fit, Text, read_board},
    games::{
        ALL, KLONDIKE,
        freecell::options::{CASCADES, OPENS},
    },
    play::{Autoplay, History, Kind, Options, Position, Session, Start},
    progress::Today,
    settings::{Controls, Settings},
};

pub fn start(kind: Kind, deal: u64) -> Start {
    Start::numbered(kind.standard(), deal.try_into().unwrap())
}

/// The position that a board has, on this very table.
pub fn board(table: Options, lines: &str) -> Position {
    read_board(&Text::new("board", lines), Fit::new(table, |_| true)).unwrap().position
}

/// A table as the logs write it, such as `draw-3-vegas`.
pub fn table(kind: Kind, word: &str) -> Options {
    crate::files::options::read_word(word, kind).unwrap()
}

/// The main tables of every game, and two with a limit on the passes.
pub fn tables() -> Vec<Options> {
    let limited = ["draw-1-passes-2", "draw-3-passes-1"].map(|word| table(KLONDIKE, word));
    ALL.iter().flat_map(|kind| kind.main_tables()).chain(limited).collect()
}

/// A table of FreeCell or a relative.
pub fn sized(kind: Kind, cascades: i64, opens: i64) -> Options {
    kind.standard().with(CASCADES, cascades).unwrap().with(OPENS, opens).unwrap()
}

/// A game that the solver has won, a move to a step.
pub fn won(start: Start) -> Session {
    let mut game = Session::new(start);
    for mv in puzzles::winning_moves(game.position()) {
        game.play(&[mv], Autoplay::Off).unwrap();
    }
    game
}

/// A numbered deal, in place of any unfinished game.
pub fn begin(kind: Kind, deal: u64, window: &Services) -> ActiveGame {
    begin_at(start(kind, deal), window)
}

pub fn begin_at(start: Start, window: &Services) -> ActiveGame {
    NextGame::given(Session::new(start), window).unwrap().start()
}

thread_local! {
    /// The last day of a month, far from any on which the tests run, until a test changes it.
    pub static DATE: Cell<Date> = const { Cell::new(date(2026, 3, 31)) };
}

pub fn today() -> Today {
    Today { date: DATE.get(), zone: TimeZone::UTC, left: Duration::from_secs(600) }
}

pub fn controls() -> Vec<Controls> {
    ALL.iter().map(|&kind| Controls::of(kind)).collect()
}

/// A config file as the program reads it, or its first mistake.
pub fn settings(text: &Text) -> Result<Settings, FileError> {
    let (settings, mistakes) = Settings::parse(text, &controls());
    mistakes.0.into_iter().next().map_or(Ok(settings), Err)
}

/// Settings for a property test that tries the same cases on every run.
pub fn seeded(cases: u32) -> Config {
    let cases = std::env::var("PROPTEST_CASES").map_or(cases, |more| more.parse().unwrap());
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 30,
        ..Config::default()
    }
}

/// The position after some moves in the game's notation.
pub fn after(position: Position, moves: &str) -> Position {
    played(position, moves, Autoplay::Off).position().clone()
}

/// The game that they make, a move to a step.
pub fn played(start: Position, moves: &str, autoplay: Autoplay) -> History {
    let mut history = History::new(start);
    for word in moves.split_whitespace() {
        history.play(&[history.position().read_move(word).unwrap()], autoplay).unwrap();
    }
    history
}
