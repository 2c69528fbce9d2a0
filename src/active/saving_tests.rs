use std::fs::{self, File};

use super::{test_helpers::*, *};
use crate::{
    background::Wait,
    files::{Text, read_record, write_record},
    games::FREECELL,
    play::{Outcome, TableId},
    testing::{self, Home, games::FREECELL_WIN, puzzles},
};

/// One at once, and one when its par is found.
const LINES_OF_A_WIN: usize = 2;

#[test]
fn a_game_resumes_with_its_history_and_clock() {
    let home = Home::new();
    let mut game = begin(&home.window());
    play(&mut game, "1a 2b");
    game.undo();
    game.pass_time(Duration::from_secs(7));
    let left = game.session().clone();
    drop(game);
    assert_eq!(*resume(&home.window()).session(), left);
    assert_eq!(home.played_and_won(), (0, 0));
}

#[test]
fn a_deal_left_without_a_move_leaves_nothing() {
    let home = Home::new();
    begin(&home.window()).restart();
    drop(begin(&home.window()));
    assert_eq!(home.played_and_won(), (0, 0));
    let files = fs::read_dir(home.path("freecell/current")).unwrap();
    assert_eq!(files.count(), 2, "a save and its lock");
    assert!(!home.window().store.has_past(FREECELL));
}

#[test]
fn a_restart_keeps_what_a_new_game_means() {
    for request in [Request::Usual, Request::Number(1.try_into().unwrap())] {
        let home = Home::new();
        let mut game = open(request, &home.window());
        let another = game.request_for_another();
        play(&mut game, "1a");
        game.restart();
        assert_eq!(game.request_for_another(), another);
    }
}

#[test]
fn an_abandoned_game_can_be_reopened_and_its_result_becomes_a_win() {
    let home = Home::new();
    let (first, rest) = FREECELL_WIN.split_once(' ').unwrap();
    let window = home.window();
    let mut game = begin(&window);
    play(&mut game, first);
    game.restart();
    drop(game);
    assert_eq!(home.played_and_won(), (1, 0));

    let name = home.ledger().history()[0].name;
    play(&mut open(Request::Reopen(name), &window), rest);
    assert_eq!(home.played_and_won(), (1, 1));
}

#[test]
fn a_win_counts_once_however_it_is_undone_loaded_or_left() {
    let home = Home::new();
    let mut game = begin(&home.window());
    play(&mut game, FREECELL_WIN);
    let exported = Text::new("export", write_record(game.session()));
    game.undo();
    game.redo();
    game.undo();
    game.restart();
    drop(game);
    drop(load(read_record(&exported, FREECELL).unwrap(), &home.window()));
    assert_eq!(home.played_and_won(), (1, 1));
}

#[test]
fn loading_an_older_record_does_not_overwrite_the_game_since() {
    let home = Home::new();
    let mut game = begin(&home.window());
    play(&mut game, "1a");
    let older = game.session().clone();
    play(&mut game, "2b");
    drop(game);
    let window = home.window();
    assert_eq!(load(older, &window).session().move_count(), 1);
    assert_eq!(moves_in(home.ledger().history()[1].name, &window), 2);
}

#[test]
fn two_windows_lose_no_result_and_neither_puts_away_the_others_game() {
    let home = Home::new();
    let windows = [home.window(), home.window()];
    let mut games = windows.each_ref().map(|window| {
        let mut game = begin(window);
        play(&mut game, "6a");
        window.store.flush();
        game
    });
    assert_eq!(home.played_and_won(), (0, 0));
    for word in FREECELL_WIN.split(' ').skip(1) {
        for game in &mut games {
            play(game, word);
        }
    }
    drop(games);
    assert_eq!(home.played_and_won(), (2, 2));
}

#[test]
fn a_second_window_on_one_game_plays_a_copy_and_says_so() {
    let home = Home::new();
    home.leave_a_game();
    let (first, second) = (home.window(), home.window());
    let mut games = [&first, &second].map(resume);
    assert_eq!(first.store.take_notices(), [""; 0]);
    assert!(second.store.take_notices()[0].contains("another window"));
    play(&mut games[0], "3c");
    play(&mut games[1], "4c 5d");
    drop(games);
    home.flush();
    let mut moves: Vec<_> =
        first.store.current(FREECELL).map(|saved| saved.session.move_count()).collect();
    moves.sort_unstable();
    assert_eq!(moves, [3, 4]);
}

#[test]
fn a_write_that_was_cut_off_leaves_the_previous_save() {
    let home = Home::new();
    let save = home.leave_a_game();
    fs::write(save.with_extension("draft"), "cardroom record 1\nid: 12").unwrap();
    let window = home.window();
    assert_eq!(resume(&window).session().move_count(), 2);
    assert_eq!(window.store.take_notices(), [""; 0]);
}

#[test]
fn a_damaged_save_is_set_aside_and_its_good_lines_are_kept() {
    let home = Home::new();
    let save = home.leave_a_game();
    let half_good = fs::read_to_string(&save).unwrap().replace("2b", "2?");
    for (number, damaged, moves) in [(1, half_good.as_str(), Some(1)), (2, "", None)] {
        fs::write(&save, damaged).unwrap();
        let window = home.window();
        let unfinished = window.store.unfinished(FREECELL);
        assert_eq!(unfinished.map(|saved| saved.session.move_count()), moves);
        assert!(window.store.take_notices()[0].contains(&format!("damaged-{number}")));
        let aside = save.with_extension(format!("damaged-{number}"));
        assert_eq!(fs::read_to_string(aside).unwrap(), damaged);
    }
}

#[test]
fn a_damaged_log_is_set_aside_and_its_good_lines_still_count() {
    let home = Home::new();
    play(&mut begin(&home.window()), FREECELL_WIN);
    home.flush();
    let log = home.path("results.txt");
    fs::write(&log, fs::read_to_string(&log).unwrap() + "2026-01-01T00:00:00Z freec").unwrap();
    play(&mut begin(&home.window()), FREECELL_WIN);
    let window = home.window();
    let damaged = fs::read(&log).unwrap();

    let results = window.store.results(&[FREECELL]).unwrap();
    assert!(results.iter().map(|it| it.score.outcome).eq([Outcome::Won; 2 * LINES_OF_A_WIN]));
    assert!(window.store.take_notices()[0].contains("line 4"));
    assert_eq!(fs::read(home.path("results.damaged-1")).unwrap(), damaged);
    assert!(window.store.results(&[FREECELL]).is_ok());
    assert!(window.store.take_notices().is_empty());
}

#[test]
fn files_from_a_newer_version_are_left_untouched() {
    let home = Home::new();
    let files = [
        (home.leave_a_game(), "cardroom record 99\n?"),
        (home.path("results.txt"), "cardroom results 2\n?"),
    ];
    for (path, newer) in &files {
        fs::write(path, newer).unwrap();
    }
    let window = home.window();
    play(&mut begin(&window), FREECELL_WIN);
    assert!(window.store.results(&[FREECELL]).is_err());
    let notices = window.store.take_notices();
    assert_eq!(notices.len(), 2, "{notices:?}");
    assert!(notices.iter().all(|it| it.contains("newer version")), "{notices:?}");
    for (path, newer) in &files {
        assert_eq!(fs::read_to_string(path).unwrap(), *newer);
    }
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_once_and_recovered_from() {
    // A file in a folder's place stops even the superuser, as permissions would not.
    let home = Home::new();
    fs::write(home.path("data"), "").unwrap();
    let window = Services::new(&crate::store::Folders::under(home.path("data")));
    let mut game = begin(&window);
    play(&mut game, FREECELL_WIN);
    window.store.flush();
    assert!(window.store.is_failing());
    assert!(matches!(&window.store.take_notices()[..], [only] if only.starts_with("Not saving")));

    fs::remove_file(home.path("data")).unwrap();
    drop(game);
    window.finish();
    assert!(!window.store.is_failing());
    assert_eq!(window.store.results(&[FREECELL]).unwrap().len(), LINES_OF_A_WIN);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported_and_the_move_is_saved_at_the_next_try() {
    let home = Home::new();
    let save = home.leave_a_game();
    let window = home.window();
    let mut game = resume(&window);
    window.store.flush();
    std::os::unix::fs::symlink("/dev/full", save.with_extension("draft")).unwrap();
    play(&mut game, "3c");
    window.finish();
    assert!(window.store.take_notices()[0].contains("No space left"));
    assert_eq!(latest(&window).move_count(), 3);
}

#[test]
fn a_save_that_cannot_be_written_keeps_the_previous_one_until_it_can() {
    let home = Home::new();
    let draft = home.leave_a_game().with_extension("draft");
    let window = home.window();
    let mut game = resume(&window);
    let name = game.name().unwrap();
    window.store.flush();
    fs::create_dir(&draft).unwrap();
    play(&mut game, "3c");
    game.restart();
    assert_eq!(moves_in(name, &window), 2);

    fs::remove_dir(&draft).unwrap();
    assert_eq!(moves_in(name, &window), 3);
    assert!(home.path(&format!("freecell/past/{name}.txt")).exists());
}

#[test]
fn what_no_move_would_write_again_is_written_once_there_is_room() {
    let home = Home::new();
    fs::write(home.path("freecell"), "").unwrap();
    let window = home.window();
    let mut puzzle = puzzles::find(FREECELL, puzzles::numbered(300), &window).start();
    let hint = puzzle.hint(Autoplay::On, Wait::UntilDone).unwrap().unwrap();
    puzzle.play(&[hint.mv], Autoplay::On).unwrap();
    puzzle.ruling(Autoplay::On, Wait::UntilDone).unwrap();
    open(Request::Number(7.try_into().unwrap()), &window).take_help(Help::Hint);
    window.start_afresh(&mut window.ledger(FREECELL));
    window.finish();
    assert!(window.store.is_failing());

    fs::remove_file(home.path("freecell")).unwrap();
    window.finish();
    assert!(!window.store.is_failing());
    let ledger = home.ledger();
    assert_eq!(ledger.standing().unwrap().overall().tried, 1);
    assert_eq!(ledger.puzzle_left.unwrap().get(), 300);
    assert_eq!(ledger.place_in_series(TableId::Standard).get(), 7);
    assert!(ledger.counted_since(&testing::today()).is_some());
    assert!(testing::begin(FREECELL, 7, &home.window()).session().help().has(Help::Hint));
}

#[test]
fn a_small_file_that_is_cut_is_reported_once_and_set_aside() {
    let home = Home::new();
    let window = home.window();
    drop(open(Request::Number(617.try_into().unwrap()), &window));
    window.start_afresh(&mut window.ledger(FREECELL));
    for name in ["fresh-starts", "series", "order"] {
        home.flush();
        let path = home.path(&format!("freecell/{name}.txt"));
        let whole = fs::read(&path).unwrap();
        let cut = &whole[..whole.len() - 7];
        fs::write(&path, cut).unwrap();
        window.ledger(FREECELL);
        let notices = window.store.take_notices();
        assert!(matches!(&notices[..], [only] if only.contains(name)), "{notices:?}");
        assert_eq!(fs::read(path.with_extension("damaged-1")).unwrap(), cut);
    }
}

#[test]
fn results_that_could_not_be_logged_are_worked_out_from_the_saves() {
    let home = Home::new();
    let (first, rest) = FREECELL_WIN.split_once(' ').unwrap();
    let mut game = begin(&home.window());
    play(&mut game, first);
    let left = game.name().unwrap();
    game.restart();
    drop(game);
    home.flush();
    let log = home.path("results.txt");
    let aside = home.path("aside");
    fs::rename(&log, &aside).and_then(|()| fs::create_dir(&log)).unwrap();

    let window = home.window();
    let mut game = open(Request::Reopen(left), &window);
    for moves in [rest, first, FREECELL_WIN] {
        play(&mut game, moves);
        game.restart();
    }
    drop(game);
    home.flush();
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
    assert_eq!(home.window().store.results(&[FREECELL]).unwrap().len(), LINES_OF_A_WIN);
}

#[test]
fn the_game_played_last_does_not_go_by_when_a_file_was_written() {
    let home = Home::new();
    let windows = [home.window(), home.window()];
    let [idle, busy] = [(&windows[0], "1a"), (&windows[1], "1a 2b")].map(|(window, moves)| {
        let mut game = begin(window);
        play(&mut game, moves);
        window.store.flush();
        game
    });
    let save = home.save_of(&idle);
    drop((busy, idle));
    home.flush();
    let ahead = std::time::SystemTime::now() + Duration::from_secs(3600);
    File::options().write(true).open(save).unwrap().set_modified(ahead).unwrap();
    assert_eq!(latest(&home.window()).move_count(), 2);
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
        let log = include_str!("../../tests/formats/results-1.txt");
        fs::write(home.path("results.txt"), resave(log)).unwrap();
        let logged = || home.window().store.results(&[FREECELL]).unwrap().len();
        play(&mut begin(&home.window()), FREECELL_WIN);
        assert_eq!(logged(), LINES_OF_A_WIN + log.matches("freecell").count());
    }
}

#[test]
fn every_change_to_a_long_game_is_in_its_record() {
    let home = Home::new();
    let window = home.window();
    let mut game = begin(&window);
    play(&mut game, &format!("1a{}", " ab ba".repeat(300)));
    let changes: [fn(&mut ActiveGame); 5] = [
        |game| play(game, "2b 3c"),
        |game| game.go_back_to(255),
        |game| drop(game.redo()),
        |game| drop(game.hint(Autoplay::On, Wait::No)),
        |game| play(game, "4d"),
    ];
    for change in changes {
        change(&mut game);
        home.flush();
        let record = fs::read_to_string(home.save_of(&game)).unwrap();
        assert_eq!(record, write_record(game.session()));
    }
    assert!(!home.save_of(&game).with_extension("journal").exists());
}

#[test]
fn an_old_journal_is_read_as_far_as_it_is_whole_and_then_taken_into_the_record() {
    let home = Home::new();
    let save = home.leave_a_game();
    let crc = crc32fast::hash(&fs::read(&save).unwrap());
    let journal = save.with_extension("journal");
    let of_an_older_record = format!("{:08x} 0 0 1.000 none", !crc);
    let changes = format!("{crc:08x} 2 3 5.000 hint 3c\n{of_an_older_record}\n{crc:08x} 3 4 6.0");
    fs::write(&journal, changes).unwrap();

    let window = home.window();
    let read = latest(&window);
    assert_eq!((read.move_count(), read.time().as_secs()), (3, 5));
    assert!(journal.exists(), "looking changes nothing");
    begin(&window);
    assert_eq!(window.store.read(FREECELL, read.id().first_name()).unwrap(), read);
    assert!(!journal.exists());
}

#[test]
fn a_damaged_save_that_another_window_has_open_is_not_touched() {
    let home = Home::new();
    let save = home.leave_a_game();
    let _open = resume(&home.window());
    let onlooker = home.window();
    let damaged = fs::read_to_string(&save).unwrap().replace("2b", "2?");
    fs::write(&save, &damaged).unwrap();
    assert_eq!(latest(&onlooker).move_count(), 1);
    assert_eq!(fs::read_to_string(&save).unwrap(), damaged);
    assert!(!save.with_extension("damaged-1").exists());
}

#[test]
fn an_impossible_deal_is_logged_at_once_and_judged_afterwards() {
    let home = Home::new();
    let (jobs, scheduler) = testing::Jobs::with_scheduler();
    let mut game = testing::begin(FREECELL, 11982, &home.window_with(scheduler));
    play(&mut game, "1a");
    game.restart();
    drop(game);
    let judged = || Vec::from_iter(home.ledger().games().map(|result| result.is_impossible));
    assert_eq!(judged(), [false]);
    jobs.run_all();
    assert_eq!(judged(), [true]);
}
