//! A long results log and a long game.

use std::{fmt::Write, fs, process::Command, time::Instant};

use crate::{
    PROGRAM,
    report::{median_and, row},
    screen::{open, press, time_to_first_show},
};

const DOWN_TO_FREECELL: &str = "\x1b[B\x1b[B";

pub fn measure() {
    let home = tempfile::tempdir().unwrap();
    let mut log = "cardroom results 1\n".to_owned();
    for game in 1..=100_000_u64 {
        let (outcome, left) = if game % 3 == 0 { ("unfinished", 30) } else { ("won", 0) };
        let id = game.wrapping_mul(0x9e37_79b9_7f4a_7c15);
        writeln!(log, "2026-01-01T12:00:00Z freecell {id:016x} {outcome} {game} standard 97 312.500 {left} none pick=any").unwrap();
    }
    fs::write(home.path().join("results.txt"), log).unwrap();

    for (what, words, goal) in
        [("first screen", "q quit", "20 ms"), ("today's list", "FreeCell daily deal", "150 ms")]
    {
        let times: Vec<_> = (0..10).map(|_| time_to_first_show(words, home.path())).collect();
        row(&format!("100,000 results: {what}"), median_and(100, &times), goal);
    }
    for (screen, keys) in
        [("Statistics", "S"), ("History", "S\t"), ("Deals", "D"), ("Calendar", "C")]
    {
        let times = (0..10).map(|_| {
            let (mut pty, _) = open(home.path(), "", (80, 24));
            pty.send(DOWN_TO_FREECELL);
            pty.expect("► 3 FreeCell");
            let pressed = Instant::now();
            pty.send(keys);
            pty.expect(&format!(" {screen}  FreeCell"));
            pty.arrived - pressed
        });
        let times: Vec<_> = times.collect();
        row(&format!("100,000 results: {screen}"), median_and(100, &times), "150 ms");
    }
    let commands = (0..10).map(|_| {
        let started = Instant::now();
        let output = Command::new(PROGRAM)
            .args(["stats", "--json"])
            .env("CARDROOM_HOME", home.path())
            .output();
        assert!(String::from_utf8(output.unwrap().stdout).unwrap().contains("\"played\":100000"));
        started.elapsed()
    });
    row("100,000 results: `stats`", median_and(100, &commands.collect::<Vec<_>>()), "150 ms");

    let record = format!(
        "cardroom record 1\nid: 0000000000000001\ngame: freecell\ntable: 8 cascades, 4 opens, runs\n\
         deal: 1\nmoves: 1a {}\ntime: 0\nhelp: none\n",
        "ab ba ".repeat(5000),
    );
    fs::write(home.path().join("long.txt"), record).unwrap();
    let (mut pty, _) = open(home.path(), "freecell --load long.txt --no-animation", (80, 24));
    for (what, keys) in [("a key of a move", "abba"), ("undo", "uuuu")] {
        let times: Vec<_> = keys.repeat(25).chars().map(|key| press(&mut pty, key).0).collect();
        row(&format!("10,000 moves: {what}"), median_and(99, &times), "16 ms");
    }
    drop(pty);
    let resumes: Vec<_> = (0..10).map(|_| open(home.path(), "freecell", (80, 24)).1).collect();
    row("10,000 moves: resuming", median_and(100, &resumes), "100 ms");
}
