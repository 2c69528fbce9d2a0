//! The coach, through the real screen, over positions from games played by hints and by mistakes.

use std::{
    fs,
    time::{Duration, Instant},
};

use crate::{
    pty::Pty,
    report::{median_and, row},
    screen::{idle_cpu, open, peak_memory, press},
};

/// Presses keys, and times the wait for the screen to show one of some words.
fn time_until(pty: &mut Pty, keys: &str, words: &[&str]) -> Duration {
    let pressed = Instant::now();
    pty.send(keys);
    pty.until(|pty| words.iter().any(|it| pty.text().contains(it)));
    let time = pty.arrived.saturating_duration_since(pressed);
    while pty.read(Duration::from_millis(5)) {}
    time
}

pub fn measure() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("config.toml"), "confirm = false\nanimation = false").unwrap();
    let (mut pty, _) = open(home.path(), "freecell --deal 1", (80, 24));
    let mut hints = Vec::new();
    for deal in 1..=30 {
        time_until(&mut pty, &format!("g{deal}\r"), &[&format!("deal {deal} ")]);
        // A move of our own between hints leaves the line, so that each needs a new search.
        for turn in 0..10 {
            hints.push(time_until(&mut pty, "t", &["Try", "No hint", "You win"]));
            let wander = (deal + turn) % 8 + 1;
            let next = if pty.text().contains("No hint") {
                "u".to_owned()
            } else {
                format!("tttttttt{wander}{wander}")
            };
            pty.send(&next);
            pty.until(|pty| !["Try", "No hint"].iter().any(|it| pty.text().contains(it)));
            while pty.read(Duration::from_millis(15)) {}
        }
    }
    row("A FreeCell hint", median_and(99, &hints), "50 ms; 500 ms");

    // This deal is too large to settle, so each new position starts a search that uses its budget.
    let (mut searching, _) = open(home.path(), "freecell --deal 607 --opens 1", (80, 24));
    press(&mut searching, 'v');
    let keys: Vec<_> = "1auUu".repeat(20).chars().map(|key| press(&mut searching, key).0).collect();
    row("A key drawn during a search", median_and(99, &keys), "10 ms");
    std::thread::sleep(Duration::from_secs(3));
    row("CPU when idle, verdict on", idle_cpu(&mut searching), "the tick");
    row(
        "Peak memory",
        format!("{} with hints, {} with hard verdicts", peak_memory(&pty), peak_memory(&searching)),
        "200 MB",
    );

    for args in ["freecell --winnable", "freecell --difficulty hard", "delight --winnable"] {
        let times: Vec<_> =
            (0..30).map(|_| open(tempfile::tempdir().unwrap().path(), args, (80, 24)).1).collect();
        row(&format!("First screen of `{args}`"), median_and(100, &times), "100 ms");
    }
}
