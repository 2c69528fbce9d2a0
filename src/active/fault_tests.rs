//! Random games on every table, through faults of the disk. `SEEDS` makes a run longer.

use std::{fs, path::PathBuf};

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};

use super::{test_helpers::*, *};
use crate::{
    play::{Kind, Options, Points, Score, Start},
    testing::{self, Home},
};

fn on_every_table(check: fn(Options, u64)) {
    for table in testing::tables() {
        for seed in testing::seeds(1) {
            println!("{table:?}, seed {seed}");
            check(table, seed);
        }
    }
}

fn first_game(table: Options, seed: u64, window: &Services) -> ActiveGame {
    testing::begin_at(Start::numbered(table, seed.try_into().unwrap()), window)
}

/// A folder in the place of a file that a write needs. It stops even the superuser.
struct Obstacle(PathBuf);

impl Obstacle {
    fn at(path: PathBuf) -> Self {
        drop(fs::remove_file(&path));
        fs::create_dir_all(&path).unwrap();
        Self(path)
    }

    /// In the way of the game's save, the log, or one of the small files.
    fn anywhere(home: &Home, game: &ActiveGame, random: &mut StdRng) -> Self {
        let folder = home.path(game.session().kind().word);
        let mut paths = vec![home.save_of(game).with_extension("draft"), home.path("results.lock")];
        let small_files = ["order", "series", "seen", "coached", "mistakes"];
        paths.extend(small_files.map(|name| folder.join(name).with_extension("lock")));
        Self::at(paths.choose(random).unwrap().clone())
    }
}

impl Drop for Obstacle {
    fn drop(&mut self) {
        drop(fs::remove_dir(&self.0));
    }
}

/// All that a later window knows, but for the games' ids.
#[derive(Debug, PartialEq)]
struct Kept {
    games: Vec<Score>,
    bank: Points,
    played_last: Score,
    mistakes: usize,
}

impl Kept {
    fn in_home(home: &Home, kind: Kind) -> Self {
        let window = home.window();
        let ledger = window.ledger(kind);
        let played_last = window.store.current(kind).next().unwrap().session.score();
        let mistakes = window.store.mistakes(kind).len();
        assert_eq!(window.store.take_notices(), [""; 0]);
        let games = ledger.games().map(|game| game.score).collect();
        Self { games, bank: ledger.bank(), played_last, mistakes }
    }
}

/// The seed alone decides what the player does. Each change meets an obstacle by this chance.
fn kept_after_play(table: Options, seed: u64, chance_of_a_fault: f64) -> Kept {
    let home = Home::new();
    let window = home.window();
    let mut game = first_game(table, seed, &window);
    let [player, disk] = &mut [seed, !seed].map(StdRng::seed_from_u64);
    let mut obstacles = Vec::new();
    for _ in 0..40 {
        window.store.flush();
        obstacles.retain(|_| disk.random_bool(0.8));
        if disk.random_bool(chance_of_a_fault) {
            obstacles.push(Obstacle::anywhere(&home, &game, disk));
        }
        if player.random_bool(0.05) {
            game.take_help(Help::Hint);
        }
        change_at_random(&mut game, player);
    }
    window.store.flush();
    drop((obstacles, game));
    window.finish();
    assert!(!window.store.is_failing());
    Kept::in_home(&home, table.kind())
}

#[test]
fn faults_that_come_and_go_change_nothing_that_is_kept() {
    on_every_table(|table, seed| {
        assert_eq!(kept_after_play(table, seed, 0.4), kept_after_play(table, seed, 0.0));
    });
}

/// A game of some random moves, which is left in hand, and its file.
fn leave_at_random(table: Options, home: &Home, random: &mut StdRng) -> (Session, PathBuf) {
    let mut game = first_game(table, random.random_range(1..1000), &home.window());
    for _ in 0..random.random_range(1..30) {
        change_at_random(&mut game, random);
    }
    let left = (game.session().clone(), home.save_of(&game));
    drop(game);
    home.flush();
    left
}

#[test]
fn a_game_is_reopened_as_it_was_left_and_has_had_no_peek_by_that() {
    on_every_table(|table, seed| {
        let home = Home::new();
        let (left, _) = leave_at_random(table, &home, &mut StdRng::seed_from_u64(seed));
        let window = home.window();
        let game = open_on(table, Request::Reopen(left.id().first_name()), &window);
        assert_eq!((game.session(), window.store.take_notices()), (&left, Vec::new()));
    });
}

#[test]
fn a_save_that_is_cut_anywhere_is_set_aside_with_a_notice() {
    on_every_table(|table, seed| {
        let (home, random) = (Home::new(), &mut StdRng::seed_from_u64(seed));
        let (left, save) = leave_at_random(table, &home, random);
        let whole = fs::read_to_string(&save).unwrap();
        let cut = &whole[..random.random_range(0..whole.rfind("help").unwrap())];
        fs::write(&save, cut).unwrap();
        let window = home.window();
        if let Some(saved) = window.store.current(table.kind()).next() {
            assert_eq!(saved.session.id(), left.id());
            assert!(saved.session.history().length() <= left.history().length());
        }
        assert!(window.store.take_notices()[0].contains("damaged-1"));
        assert_eq!(fs::read_to_string(save.with_extension("damaged-1")).unwrap(), cut);
    });
}

#[test]
fn a_log_that_is_lost_is_made_up_from_the_saves() {
    on_every_table(|table, seed| {
        let home = Home::new();
        let (left, _) = leave_at_random(table, &home, &mut StdRng::seed_from_u64(seed));
        let put_away = || {
            let history = home.window().ledger(table.kind()).history().into_iter();
            let others = history.filter(|game| game.name.id != left.id());
            let mut games = Vec::from_iter(others.map(|it| (it.name.to_string(), it.score.table)));
            games.sort();
            games
        };
        let logged = put_away();
        home.flush();
        drop(fs::remove_file(home.path("results.txt")));
        assert_eq!(put_away(), logged);
    });
}
