use std::{fs, path::PathBuf, time::Duration};

use cardroom_freecell::FreeCell;

use super::*;
use crate::{
    files::{Text, read_record, write_record},
    games::FREECELL,
    play::{Autoplay, Outcome, Patience},
    progress::{Ledger, Statistics},
    testing::{self, games::FREECELL_WIN},
};

/// A player's folder, on which any number of windows can be opened.
struct Home(tempfile::TempDir);

impl Home {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn window(&self) -> Store {
        Store::new(&Folders::under(self.0.path().into()))
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn ledger(&self) -> Ledger {
        self.window().ledger(FREECELL)
    }

    fn played_and_won(&self) -> (usize, usize) {
        let tally = Statistics::of(&self.ledger(), &testing::today()).standard;
        (tally.played, tally.won)
    }

    /// Leaves a game two moves in, and returns its file.
    fn leave_a_game(&self) -> PathBuf {
        let mut game = begin(&self.window());
        play(&mut game, "1a 2b");
        self.path(&format!("freecell/current/{}.txt", game.id()))
    }
}

fn fresh() -> Session<FreeCell> {
    Session::new(testing::start(FREECELL, 1))
}

fn begin(store: &Store) -> Kept<FreeCell> {
    store.begin(fresh())
}

fn play(game: &mut Kept<FreeCell>, moves: &str) {
    for word in moves.split(' ') {
        let mv = game.position().read_move(word).unwrap();
        game.change(|game| game.play(&[mv], Autoplay::Off)).unwrap();
    }
}

#[test]
fn a_game_resumes_with_its_history_and_clock() {
    let home = Home::new();
    let mut game = begin(&home.window());
    play(&mut game, "1a 2b");
    game.change(Session::undo);
    game.pass_time(Duration::from_secs(7));
    let left = game.clone();
    drop(game);
    assert_eq!(*home.window().resume(FREECELL).unwrap(), left);
    assert_eq!(home.played_and_won(), (0, 0));
}

#[test]
fn a_deal_left_without_a_move_leaves_nothing() {
    let home = Home::new();
    begin(&home.window()).restart();
    drop(begin(&home.window()));
    assert_eq!(home.played_and_won(), (0, 0));
    assert_eq!(
        fs::read_dir(home.path("freecell/current")).unwrap().count(),
        2,
        "a save and its lock"
    );
    assert!(!home.window().has_past(FREECELL.kind));
}

#[test]
fn an_abandoned_game_can_be_reopened_and_its_result_becomes_a_win() {
    let (home, (first, rest)) = (Home::new(), FREECELL_WIN.split_once(' ').unwrap());
    let store = home.window();
    let mut game = begin(&store);
    play(&mut game, first);
    game.restart();
    drop(game);
    assert_eq!(home.played_and_won(), (1, 0));

    let name = home.ledger().history()[0].name;
    play(&mut store.open(name, store.read(FREECELL, name).unwrap()), rest);
    assert_eq!(home.played_and_won(), (1, 1));
}

#[test]
fn a_win_counts_once_however_it_is_undone_loaded_or_left() {
    let home = Home::new();
    let mut game = begin(&home.window());
    play(&mut game, FREECELL_WIN);
    let exported = Text::new("export", write_record(&game));
    game.change(Session::undo);
    game.change(Session::redo);
    game.change(Session::undo);
    game.restart();
    drop(game);
    let elsewhere = Home::new();
    for home in [&home, &home, &elsewhere] {
        drop(home.window().begin(read_record(&exported, FREECELL).unwrap()));
        assert_eq!(home.played_and_won(), (1, 1));
    }
    assert!(elsewhere.window().resume(FREECELL).is_none());
}

#[test]
fn loading_an_older_record_does_not_overwrite_the_game_since() {
    let home = Home::new();
    let mut game = begin(&home.window());
    play(&mut game, "1a");
    let older = game.clone();
    play(&mut game, "2b");
    drop(game);
    let store = home.window();
    assert_eq!(store.begin(older).move_count(), 1);
    assert_eq!(store.read(FREECELL, home.ledger().history()[1].name).unwrap().move_count(), 2);
}

#[test]
fn two_windows_lose_no_result_and_neither_puts_away_the_others_game() {
    let home = Home::new();
    let stores = [home.window(), home.window()];
    let mut games = stores.each_ref().map(|store| {
        let mut game = begin(store);
        play(&mut game, "6a");
        store.flush();
        game
    });
    assert_eq!(home.played_and_won(), (0, 0));
    for word in FREECELL_WIN.split(' ').skip(1) {
        games.iter_mut().for_each(|game| play(game, word));
    }
    drop(games);
    assert_eq!(home.played_and_won(), (2, 2));
}

#[test]
fn a_second_window_on_one_game_plays_a_copy_and_says_so() {
    let home = Home::new();
    home.leave_a_game();
    let (first, second) = (home.window(), home.window());
    let mut games = [&first, &second].map(|store| store.resume(FREECELL).unwrap());
    assert_eq!(first.take_notices(), [""; 0]);
    assert!(second.take_notices()[0].contains("another window"));
    play(&mut games[0], "3c");
    play(&mut games[1], "4c 5d");
    drop(games);
    let mut moves: Vec<_> = first.in_hand(FREECELL).iter().map(|game| game.score.moves).collect();
    moves.sort_unstable();
    assert_eq!(moves, [3, 4]);
}

#[test]
fn a_write_that_was_cut_off_leaves_the_previous_save() {
    let home = Home::new();
    let save = home.leave_a_game();
    fs::write(save.with_extension("draft"), "cardroom record 1\nid: 12").unwrap();
    let store = home.window();
    assert_eq!(store.resume(FREECELL).unwrap().move_count(), 2);
    assert_eq!(store.take_notices(), [""; 0]);
}

#[test]
fn a_damaged_save_is_set_aside_and_its_good_lines_are_kept() {
    let home = Home::new();
    let save = home.leave_a_game();
    let half_good = fs::read_to_string(&save).unwrap().replace("2b", "2?");
    for (number, damaged, moves) in [(1, half_good.as_str(), Some(1)), (2, "", None)] {
        fs::write(&save, damaged).unwrap();
        let store = home.window();
        assert_eq!(store.resume(FREECELL).map(|game| game.move_count()), moves);
        assert!(store.take_notices()[0].contains(&format!("damaged-{number}")));
        assert_eq!(
            fs::read_to_string(save.with_extension(format!("damaged-{number}"))).unwrap(),
            damaged
        );
    }
}

#[test]
fn a_damaged_log_is_set_aside_and_its_good_lines_still_count() {
    let home = Home::new();
    play(&mut begin(&home.window()), FREECELL_WIN);
    let log = home.path("results.txt");
    fs::write(&log, fs::read_to_string(&log).unwrap() + "2026-01-01T00:00:00Z freec").unwrap();
    play(&mut begin(&home.window()), FREECELL_WIN);
    let (damaged, store) = (fs::read(&log).unwrap(), home.window());

    assert!(
        store
            .results(&[FREECELL.kind])
            .unwrap()
            .iter()
            .map(|it| it.score.outcome)
            .eq([Outcome::Won; 2])
    );
    assert!(store.take_notices()[0].contains("line 3"));
    assert_eq!(fs::read(home.path("results.damaged-1")).unwrap(), damaged);
    assert!(store.results(&[FREECELL.kind]).is_ok() && store.take_notices().is_empty());
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let home = Home::new();
    let files = [
        (home.leave_a_game(), "cardroom record 2\n?"),
        (home.path("results.txt"), "cardroom results 2\n?"),
    ];
    files.iter().for_each(|(path, newer)| fs::write(path, newer).unwrap());
    let store = home.window();
    play(&mut begin(&store), FREECELL_WIN);
    assert!(store.results(&[FREECELL.kind]).is_err());
    let notices = store.take_notices();
    assert!(
        notices.len() == 2 && notices.iter().all(|it| it.contains("newer version")),
        "{notices:?}"
    );
    files.iter().for_each(|(path, newer)| assert_eq!(fs::read_to_string(path).unwrap(), *newer));
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_once_and_recovered_from() {
    // A file in a folder's place stops even the superuser, as permissions would not.
    let home = Home::new();
    fs::write(home.path("data"), "").unwrap();
    let store = Store::new(&Folders::under(home.path("data")));
    let mut game = begin(&store);
    play(&mut game, FREECELL_WIN);
    store.flush();
    assert!(
        store.is_failing()
            && matches!(&store.take_notices()[..], [only] if only.starts_with("Not saving"))
    );

    fs::remove_file(home.path("data")).unwrap();
    drop(game);
    assert_eq!((store.is_failing(), store.results(&[FREECELL.kind]).unwrap().len()), (false, 1));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_keeps_the_previous_save() {
    let home = Home::new();
    let (save, store) = (home.leave_a_game(), home.window());
    let mut game = store.resume(FREECELL).unwrap();
    store.flush();
    std::os::unix::fs::symlink("/dev/full", save.with_extension("draft")).unwrap();
    play(&mut game, "3c");
    assert_eq!(store.latest(FREECELL).unwrap().move_count(), 2);
    assert!(store.take_notices()[0].contains("No space left"));
}

#[test]
fn results_that_could_not_be_logged_are_worked_out_from_the_saves() {
    let (home, (first, rest)) = (Home::new(), FREECELL_WIN.split_once(' ').unwrap());
    let mut game = begin(&home.window());
    play(&mut game, first);
    let left = game.name();
    game.restart();
    drop(game);
    let (log, aside) = (home.path("results.txt"), home.path("aside"));
    fs::rename(&log, &aside).and_then(|()| fs::create_dir(&log)).unwrap();

    let store = home.window();
    let mut game = store.open(left, store.read(FREECELL, left).unwrap());
    for moves in [rest, first, FREECELL_WIN] {
        play(&mut game, moves);
        game.restart();
    }
    drop(game);
    fs::remove_dir(&log).and_then(|()| fs::rename(&aside, &log)).unwrap();
    assert_eq!(home.played_and_won(), (3, 2));
    for _ in 0..3 {
        play(&mut begin(&home.window()), FREECELL_WIN);
    }
    assert_eq!(home.played_and_won(), (6, 5));
}

#[test]
fn a_result_is_written_once() {
    let home = Home::new();
    play(&mut begin(&home.window()), FREECELL_WIN);
    drop(begin(&home.window()));
    assert_eq!(home.window().results(&[FREECELL.kind]).unwrap().len(), 1);
}

#[test]
fn the_game_played_last_does_not_go_by_when_a_file_was_written() {
    let home = Home::new();
    let stores = [home.window(), home.window()];
    let [idle, busy] = [(&stores[0], "1a"), (&stores[1], "1a 2b")].map(|(store, moves)| {
        let mut game = begin(store);
        play(&mut game, moves);
        store.flush();
        game
    });
    let save = home.path(&format!("freecell/current/{}.txt", idle.name()));
    drop((busy, idle));
    let ahead = std::time::SystemTime::now() + Duration::from_secs(3600);
    fs::File::options().write(true).open(save).unwrap().set_modified(ahead).unwrap();
    assert_eq!(home.window().latest(FREECELL).unwrap().move_count(), 2);
}

#[test]
fn a_log_that_an_editor_has_saved_loses_nothing() {
    let resaves: [fn(&str) -> Vec<u8>; 4] = [
        |log| format!("\u{feff}{log}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |log| log.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        |log| log.trim_end().replace('\n', "\r\n").into(),
        |log| log.replacen('c', "\0", 1).into(),
    ];
    for resave in resaves {
        let home = Home::new();
        fs::write(
            home.path("results.txt"),
            resave(include_str!("../../tests/formats/results-1.txt")),
        )
        .unwrap();
        let logged = || home.window().results(&[FREECELL.kind]).unwrap().len();
        play(&mut begin(&home.window()), FREECELL_WIN);
        assert_eq!(
            logged(),
            1 + include_str!("../../tests/formats/results-1.txt").matches("freecell").count()
        );
    }
}

#[test]
fn a_long_game_is_saved_move_by_move_without_being_rewritten() {
    let home = Home::new();
    let store = home.window();
    let mut game = begin(&store);
    play(&mut game, &format!("1a{}", " ab ba".repeat(300)));
    store.flush();
    let save = home.path(&format!("freecell/current/{}.txt", game.name()));
    let record = fs::read(&save).unwrap();
    let changes: [fn(&mut Kept<FreeCell>); 4] = [
        |game| play(game, "2b 3c"),
        |game| game.change(|game| game.go_back_to(255)),
        |game| drop(game.change(Session::redo)),
        |game| game.take_help(crate::play::Help::Hint),
    ];
    for change in changes {
        change(&mut game);
        assert_eq!(store.latest(FREECELL).as_ref(), Some(&*game));
    }
    assert_eq!(fs::read(&save).unwrap(), record);

    let journal = save.with_extension("journal");
    let stale = fs::read_to_string(&journal).unwrap();
    fs::write(&journal, format!("{stale}{}", &stale[..14])).unwrap();
    assert_eq!(store.latest(FREECELL).as_ref(), Some(&*game), "a line that was cut short");
    play(&mut game, "4d");
    let closed = game.clone();
    drop(game);
    assert!(!journal.exists());
    fs::write(&journal, stale).unwrap();
    assert_eq!(store.latest(FREECELL), Some(closed), "the journal of an older record");
}

#[test]
fn changing_a_setting_leaves_the_rest_of_the_config_byte_for_byte() {
    use crate::settings::{Change, Switch, ThemeName};
    let home = Home::new();
    let config = ConfigFile::new(&Folders::under(home.0.path().into()));
    let written =
        [b"# caf\xe9 \x81\r\n", "# ♥\u{fe0f}\r\ntheme = \"Four-Colour\"\r\n".as_bytes()].concat();
    fs::write(home.path("config.toml"), &written).unwrap();
    config.save(Change::Switch(Switch::Mouse, false)).unwrap();
    assert_eq!(
        fs::read(home.path("config.toml")).unwrap(),
        [&written[..], b"mouse = false\r\n"].concat()
    );
    assert_eq!(config.load(&[]).unwrap().theme, ThemeName::FourColor);
}
