//! Saves, `export`, `--load` and `stats`, across runs of the program.

use std::io::{BufRead, BufReader, Write};

use crate::{games::DELIGHT_WIN, home::Home};

#[test]
fn a_game_is_resumed_unless_another_is_named() {
    let home = Home::new();
    assert_eq!(home.run("freecell --assist --deal 617", "c1 o1").status, 1);
    let opening = |args: &str| {
        home.run(&format!("freecell --assist {args}"), "q").out.lines().next().unwrap().to_owned()
    };
    assert!(opening("").starts_with("FreeCell, deal 617, after 1 move."));
    assert!(opening("--opens 4").starts_with("FreeCell, deal 617"));
    assert!(opening("--opens 2").contains(", 2 opens."));
    assert!(home.run("stats", "").out.contains("deal 617          unfinished    1 move"));
}

#[test]
fn an_exported_game_carries_on_elsewhere_and_counts_there() {
    let (here, there) = (Home::new(), Home::new());
    let (first, rest) = DELIGHT_WIN.split_at(10);
    here.run("delight --assist --deal 4", first);
    there.write("game", here.run("export delight", "").out);
    assert!(there.run("delight --load game", rest).out.ends_with("You win!\n"));
    assert!(there.run("delight --assist --load game", rest).out.ends_with("You win!\n"));

    let stats: serde_json::Value =
        serde_json::from_str(&there.run("stats --json", "").out).unwrap();
    let figures = ["played", "won", "fewest_moves"].map(|name| stats["delight"][name].as_u64());
    assert_eq!((figures, stats["freecell"]["played"].as_u64()), ([1, 1, 55].map(Some), Some(0)));
}

/// The two zones are a whole day apart, so the second is always on the next day.
#[cfg(unix)]
#[test]
fn a_daily_that_is_won_after_midnight_counts_if_it_was_begun_before() {
    let run_in = |home: &Home, zone: &str, args: &str, input: &str| {
        let typed = std::fs::File::open(home.write("typed", input).path().join("typed")).unwrap();
        let output = home.command(args).env("TZ", zone).stdin(typed).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    let (before, after) = ("AAA+12", "BBB-12");
    let [here, elsewhere, late] = [Home::new(), Home::new(), Home::new()];
    run_in(&here, before, "delight --assist --daily", "d undo q");
    let record = here.run("export delight", "").out;
    let field = |label| record.lines().find_map(|line| line.strip_prefix(label)).unwrap();
    let solved = here.run(&format!("solve delight --json --deal {}", field("deal: ")), "").out;
    let solved: serde_json::Value = serde_json::from_str(&solved).unwrap();
    elsewhere.write("game", &record);
    for (home, flag, streak) in [
        (&here, String::new(), 1),
        (&elsewhere, "--load game".to_owned(), 1),
        (&late, format!("--daily={}", field("pick: daily ")), 0),
    ] {
        run_in(home, after, &format!("delight --assist {flag}"), solved["moves"].as_str().unwrap());
        let stats = run_in(home, after, "stats --json", "");
        let daily = &serde_json::from_str::<serde_json::Value>(&stats).unwrap()["delight"]["daily"];
        assert_eq!([&daily["won"], &daily["streak"]], [1, streak], "{flag}");
    }
}

/// One of these two is always on another day than UTC.
#[cfg(unix)]
#[test]
fn a_time_zone_is_found_in_any_folder_or_else_reported() {
    let daily_in = |zone: &str| {
        let home = Home::new();
        let output = home.command("delight --assist --daily").env("TZ", zone).output().unwrap();
        let record = home.run("export delight", "").out;
        let pick = record.lines().find(|line| line.starts_with("pick:")).unwrap().to_owned();
        (pick, String::from_utf8(output.stderr).unwrap().contains("no time zone known here"))
    };
    for zone in ["Pacific/Kiritimati", "Etc/GMT+12"] {
        assert_eq!(daily_in(&format!("posix/{zone}")), daily_in(zone));
        assert_eq!(daily_in(&format!(":right/{zone}")), daily_in(zone));
    }
    assert_eq!(daily_in("Europe/Pariss"), (daily_in("UTC0").0, true));
}

#[cfg(unix)]
#[test]
fn a_signal_that_ends_a_line_mode_saves_its_clock_first() {
    use std::{os::unix::process::ExitStatusExt, thread, time::Duration};

    use nix::{
        sys::signal::{Signal, kill},
        unistd::Pid,
    };

    // A job in the background would ignore SIGINT, and one under `nohup` SIGHUP.
    let signal = Signal::SIGTERM;
    let home = Home::new();
    let mut game = home.command("freecell --assist --deal 1").spawn().unwrap();
    let mut typed = game.stdin.take().unwrap();
    let mut said = BufReader::new(game.stdout.take().unwrap()).lines().map(Result::unwrap);
    writeln!(typed, "1a time").unwrap();
    said.find(|line| line.starts_with("Time"));
    thread::sleep(Duration::from_millis(500));
    kill(Pid::from_raw(game.id().try_into().unwrap()), signal).unwrap();
    assert_eq!(game.wait().unwrap().signal(), Some(signal as i32));
    let record = home.run("export freecell", "").out;
    let time = record.lines().find_map(|line| line.strip_prefix("time: ")).unwrap();
    assert!(time.parse::<f64>().unwrap() >= 0.5, "{record}");
}

#[test]
fn a_loaded_win_stays_open_to_be_looked_through() {
    let (theirs, home) = (Home::new(), Home::new());
    theirs.run("delight --assist --deal 4", DELIGHT_WIN);
    home.write("game", theirs.run("export delight", "").out);
    let looked = home.run("delight --assist --load game", "restart\nd\nredo 99\nreview");
    assert_eq!(looked.status, 0);
    for words in ["won in 0:00 and 55 moves", "only to be looked through", "Redo: 55 steps"] {
        assert!(looked.out.contains(words), "{words}: {}", looked.out);
    }
    // All that is kept is that watching was help with the deal.
    let kept = home.path().join("delight").read_dir().unwrap().map(|it| it.unwrap().file_name());
    assert_eq!(Vec::from_iter(kept.filter(|name| name != "coached.lock")), ["coached"]);
    assert!(!home.path().join("results.txt").exists());
}

#[test]
fn a_win_is_told_and_kept_with_the_help_that_another_window_took() {
    let home = Home::new();
    let (most, last) = DELIGHT_WIN.rsplit_once(' ').unwrap();
    let mut first = home.command("delight --assist --deal 4").spawn().unwrap();
    let mut typed = first.stdin.take().unwrap();
    let mut said = BufReader::new(first.stdout.take().unwrap()).lines().map(Result::unwrap);
    writeln!(typed, "{most}\ntime").unwrap();
    said.find(|line| line.starts_with("Time"));
    assert!(home.run("delight --assist", "hint q").out.contains("another window"));
    writeln!(typed, "{last}").unwrap();
    assert!(said.any(|line| line == "Won with hints."));
    first.wait().unwrap();
    assert!(home.run("export delight", "").out.ends_with("help: hint\n"));
}

#[test]
fn an_exported_board_opens_as_the_same_position() {
    let home = Home::new();
    let state = |out: &str| out[out.rfind("F1:").unwrap()..].to_owned();
    let left = home.run("freecell --assist --deal 1", "c6 o3 c6 o2 q").out;
    let board = home.run("export freecell --board", "").out;
    let top = "Foundations: C-2 S-A\nFreecells: - - 3D -\nJD KD 2S 4C 3S 6D 6S\n";
    assert!(board.starts_with(top), "{board}");
    let reopened = home.write("board", board).run("freecell --board board", "q");
    assert_eq!(state(&reopened.out), state(&left));
}

#[test]
fn a_bad_record_is_refused_whole_and_the_current_game_stays() {
    let home = Home::new();
    home.run("freecell --assist --deal 1", "c1 o1 c2 o2");
    let record = home.run("export freecell", "").out;
    let refused =
        home.write("bad", record.replace("2b", "2a")).run("freecell --assist --load bad", "q");
    assert!(refused.status == 1 && refused.err.contains("bad, line 6: move 2"), "{refused:?}");
    assert_eq!(home.run("export freecell", "").out, record);
}

#[test]
fn another_games_record_is_pointed_to_its_own_command() {
    let home = Home::new();
    home.write("game", include_str!("../formats/record-1-delight.txt"));
    let refused = home.run("freecell --assist --load game", "q");
    let advice = "line 3: this is a game of Idiot's Delight: open it with `cardroom delight`";
    assert!(refused.err.contains(advice));
}

#[test]
fn with_nothing_saved_export_fails_and_stats_writes_nothing() {
    let home = Home::new();
    let calls = ["export freecell", "export delight --board", "stats"];
    assert_eq!(calls.map(|args| home.run(args, "").status), [1, 2, 0]);
    assert_eq!(home.path().read_dir().unwrap().count(), 0);
}

#[cfg(unix)]
mod in_a_terminal {
    use nix::sys::signal::Signal;

    use super::*;

    #[test]
    fn a_killed_game_is_on_the_menu_and_resumes_with_its_history() {
        let home = Home::new();
        let mut pty = home.terminal("freecell --deal 617");
        pty.expect("moves 0");
        pty.send("1a2b");
        pty.expect("moves 2");
        let deadline = std::time::Instant::now() + std::time::Duration::from_secs(30);
        while !home.run("export freecell", "").out.contains("moves: 1a 2b") {
            assert!(std::time::Instant::now() < deadline, "the moves were never saved");
        }
        pty.signal(Signal::SIGKILL);
        pty.exit_status();

        let mut pty = home.terminal("");
        pty.expect("Deal 617, 2 moves");
        pty.send("\ru");
        pty.expect("moves 1");
    }

    #[test]
    fn a_dumb_terminal_is_asked_which_game_and_prompted() {
        let home = Home::new();
        let mut pty = home.terminal("TERM=dumb");
        pty.expect("Which game?");
        pty.send("6\n");
        pty.expect("Idiot's Delight, easy deal");
        pty.expect(".\n> ");
        assert!(!pty.raw.contains(&0x1b));
    }

    #[test]
    fn the_config_can_make_speech_the_default_in_a_terminal_only() {
        let home = Home::new();
        home.write("config.toml", "mode = 'speak'")
            .terminal("delight --deal 1")
            .expect("Tops: jack of diamonds");
        assert!(home.run("delight --deal 1", "q").out.starts_with("Welcome"));
    }
}

#[test]
fn each_draw_of_klondike_keeps_its_own_unfinished_game() {
    let home = Home::new();
    let title = |flags, input| {
        let said = home.run(&format!("klondike --assist {flags}"), input).out;
        said.split_once('.').unwrap().0.to_owned()
    };
    title("--deal 2", "d q");
    title("--deal 3 --draw 3", "d q");
    assert_eq!(title("--draw 1", "new 4 draw 3\nd q"), "Klondike, deal 2, after 1 move");
    assert_eq!(title("", "q"), "Klondike, deal 4, draw 3, after 3 moves");
    assert_eq!(title("--draw 1", "q"), "Klondike, deal 2, after 1 move");
}

#[test]
fn a_record_is_not_taken_for_a_deck_or_a_board() {
    let home = Home::new();
    home.write("game", include_str!("../formats/record-1-klondike.txt"));
    for call in ["klondike --board", "freecell --board", "delight --deck"] {
        let refused = home.run(&format!("solve {call} game"), "").err;
        assert!(refused.contains("it is a game record, which --load opens"), "{refused}");
    }
}
