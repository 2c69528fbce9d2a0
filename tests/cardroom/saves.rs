//! Saves, `export`, `--load` and `stats`, across runs of the program.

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
        pty.expect("deal 617, 2 moves");
        pty.send("\ru");
        pty.expect("moves 1");
    }

    #[test]
    fn a_dumb_terminal_is_asked_which_game_and_prompted() {
        let home = Home::new();
        let mut pty = home.terminal("TERM=dumb");
        pty.expect("Which game?");
        pty.send("2\n");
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
