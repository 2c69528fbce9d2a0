//! The two promises: what a release stored still opens, and what was written against it still runs.

use std::{
    fs,
    path::{Path, PathBuf},
};

use serde_json::Value;

use crate::home::Home;

/// Each has a whole home folder that its build played in, and the statistics that it printed there.
const RELEASES: [&str; 3] = ["1.0.0", "1.1.0", "1.2.0"];

fn sample(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/formats").join(name)
}

fn files_of(release: &str) -> Vec<(String, String)> {
    files_in(&sample(&format!("home-{release}")))
}

/// Each file's path from `folder`, and its content.
fn files_in(folder: &Path) -> Vec<(String, String)> {
    let mut files = Vec::new();
    for entry in folder.read_dir().unwrap().map(Result::unwrap) {
        let name = entry.file_name().into_string().unwrap();
        if entry.path().is_dir() {
            let inner = files_in(&entry.path()).into_iter();
            files.extend(inner.map(|(path, it)| (format!("{name}/{path}"), it)));
        } else {
            files.push((name, fs::read_to_string(entry.path()).unwrap()));
        }
    }
    files.sort();
    files
}

fn old_home(release: &str) -> Home {
    let home = Home::new();
    for (path, content) in files_of(release) {
        home.write(&path, content);
    }
    home
}

/// A later release may add fields, at any depth.
fn assert_includes(now: &Value, then: &Value, path: &str) {
    let Some(fields) = then.as_object() else { return assert_eq!(now, then, "{path}") };
    for (name, field) in fields {
        assert_includes(&now[name], field, &format!("{path} {name}"));
    }
}

#[test]
fn old_statistics_read_as_that_release_printed_them_and_no_file_changes() {
    for release in RELEASES {
        let home = old_home(release);
        let outcome = home.run("stats --json", "");
        let now: Value = serde_json::from_str(&outcome.out).unwrap();
        let then: Value = serde_json::from_slice(
            &fs::read(sample(&format!("home-{release}-stats.json"))).unwrap(),
        )
        .unwrap();
        assert_includes(&now, &then, release);
        assert_eq!(outcome.err, "");
        assert_eq!(files_in(home.path()), files_of(release));
    }
}

#[test]
fn every_old_save_opens_whole() {
    let mut saves = RELEASES.map(files_of).concat();
    saves.retain(|(path, it)| it.starts_with("cardroom record") && !path.contains("mistakes"));
    assert_eq!(saves.len(), 26);
    for (path, record) in saves {
        let home = Home::new();
        let (game, _) = path.split_once('/').unwrap();
        let exported = home
            .write(&path.replace("past", "current"), &record)
            .run(&format!("export {game}"), "");
        assert_eq!((exported.out, exported.err), (record, String::new()));
    }
}

#[test]
fn an_old_series_and_an_old_journal_are_carried_on_from() {
    let home = old_home("1.1.0");
    assert!(home.run("bakers --next --assist", "q").out.starts_with("Baker's Game, deal 5."));
    assert!(
        home.run("freecell --assist", "q").out.starts_with("FreeCell, deal 1, after 411 moves.")
    );
}

#[test]
fn old_games_are_played_on_and_then_counted() {
    let home = old_home("1.0.0");
    let freecell = home.run("freecell --assist", "redo\nnew q");
    assert!(freecell.out.starts_with("FreeCell, deal 1, after 2 moves."), "{freecell:?}");
    assert!(freecell.out.contains("Redo: 2♥ to an open.") && freecell.err.is_empty());
    assert!(home.run("delight --assist", "q").out.contains("daily deal 711751, after 1 move."));
    let stats: Value = serde_json::from_str(&home.run("stats --json", "").out).unwrap();
    assert_eq!(stats["freecell"]["played"], 2);
}

#[test]
fn an_old_puzzle_mistake_lesson_and_fresh_start_are_carried_on_from() {
    let home = old_home("1.2.0");
    let said = |call, input| home.run(call, input).out;
    assert!(said("delight --puzzle --assist", "q").contains("puzzle 100, rated"));
    assert!(said("freecell --assist", "mistake\nq").contains("your move 4 in deal 1"));
    assert!(said("klondike --assist", "lessons q").contains("the rules: done"));
    assert!(said("bakers --assist", "stats restore q").contains("The fresh start is undone."));
    for draw in [1, 3] {
        let resumed = home.run(&format!("klondike --draw {draw} --assist"), "q").out;
        assert!(resumed.contains(&format!("after {draw} move")), "{resumed}");
    }
}

#[cfg(unix)]
#[test]
fn the_old_configs_keys_still_do_what_the_player_bound_them_to() {
    for key in ["x", "\x0c", "\x08"] {
        let home = old_home("1.0.0");
        let mut pty = home.terminal("delight");
        pty.expect("h deal");
        pty.send(key);
        pty.expect("Carry on");
    }
}
