//! The coach, through the real screen, over positions from games played by hints and by mistakes.

use std::{
    fs,
    path::Path,
    process::Command,
    time::{Duration, Instant},
};

use crate::{
    PROGRAM,
    games::GAMES,
    pty::Pty,
    report::{median_and, row},
    screen::{idle_cpu, open, peak_memory, press, shows_any},
};

const KLONDIKE_TABLES: [&str; 2] = ["klondike --draw 1", "klondike --draw 3"];

/// Presses keys, and times the wait for the screen to show one of some words.
fn time_until(pty: &mut Pty, keys: &str, words: &[&str]) -> Duration {
    let pressed = Instant::now();
    pty.send(keys);
    pty.until(|pty| shows_any(pty, words));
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
            pty.until(|pty| !shows_any(pty, &["Try", "No hint"]));
            while pty.read(Duration::from_millis(15)) {}
        }
    }
    row("A FreeCell hint", median_and(99, &hints), "30 ms; 100 ms");
    measure_hidden_deck(home.path());
    measure_klondike(home.path());
    measure_reviews_of_wins(home.path());
    measure_reviews_of_losses(home.path());

    // This deal is too large to decide, so each new position starts a search that uses its budget.
    let (mut searching, _) = open(home.path(), "freecell --deal 1568 --opens 1", (80, 24));
    press(&mut searching, 'v');
    let keys: Vec<_> = "1auUu".repeat(20).chars().map(|key| press(&mut searching, key).0).collect();
    row("A key drawn during a search", median_and(99, &keys), "10 ms");
    std::thread::sleep(Duration::from_secs(3));
    row("CPU when idle, verdict on", idle_cpu(&mut searching), "only the clock's redraw");
    let [hinting, judging] = [&pty, &searching].map(peak_memory);
    row("Peak memory", format!("{hinting} with hints, {judging} with hard verdicts"), "200 MB");

    let games = GAMES.into_iter().filter(|&game| game != "klondike");
    for game in games.chain(KLONDIKE_TABLES) {
        let times = ["easy", "medium", "hard"].map(|level| {
            let args = format!("{game} --difficulty {level}");
            let times: Vec<_> = (0..21)
                .map(|_| open(tempfile::tempdir().unwrap().path(), &args, (80, 24)).1)
                .collect();
            format!("{level}: {}", median_and(100, &times))
        });
        row(&format!("Choosing a deal of `{game}`"), times.join("; "), "200 ms at the median");
    }
    for table in KLONDIKE_TABLES {
        row(
            &format!("The next hard deal of `{table}`"),
            next_hard_deals(table),
            "200 ms at the median",
        );
    }
}

/// Follows the hints through whole games, and then reviews each.
fn measure_hidden_deck(home: &Path) {
    for game in ["delight", "aces-up"] {
        let mut hints = Vec::new();
        let mut reviews = Vec::new();
        for deal in 1..=10 {
            let (mut pty, _) = open(home, &format!("{game} --deal {deal}"), (80, 24));
            while !shows_any(&pty, &["No moves left", "You win"]) {
                hints.push(time_until(&mut pty, "t", &["t play"]));
                pty.send("t");
                pty.until(|pty| !pty.text().contains("t play"));
                while pty.read(Duration::from_millis(5)) {}
            }
            reviews.push(time_until(&mut pty, "V", &["choice"]));
        }
        row(&format!("A hint in `{game}`"), median_and(99, &hints), "30 ms; 100 ms");
        row(&format!("A review in `{game}`"), median_and(100, &reviews), "1 s");
    }
}

/// The same, but its hints may stop while moves are left.
fn measure_klondike(home: &Path) {
    const ENDS: [&str; 3] = ["You win", "No hint", "No move leads"];
    for table in KLONDIKE_TABLES {
        let mut hints = Vec::new();
        let mut reviews = Vec::new();
        for deal in 1..=10 {
            let (mut pty, _) = open(home, &format!("{table} --deal {deal}"), (80, 24));
            while !shows_any(&pty, &ENDS) {
                hints.push(time_until(&mut pty, "t", &["t play", "No hint"]));
                if pty.text().contains("t play") {
                    pty.send("t");
                    pty.until(|pty| !pty.text().contains("t play"));
                    while pty.read(Duration::from_millis(5)) {}
                }
            }
            reviews.push(time_until(&mut pty, "V", &["choice"]));
        }
        row(&format!("A hint in `{table}`"), median_and(99, &hints), "30 ms; 200 ms");
        row(&format!("A review in `{table}`"), median_and(100, &reviews), "1 s");
    }
}

fn measure_reviews_of_wins(home: &Path) {
    let times = (1..=10).map(|deal| {
        let solved = Command::new(PROGRAM)
            .args(["solve", "freecell", "--json", "--deal", &deal.to_string()])
            .output();
        let answer: serde_json::Value = serde_json::from_slice(&solved.unwrap().stdout).unwrap();
        let moves = answer["moves"].as_str().unwrap();
        let record = format!(
            "cardroom record 1\nid: {deal:016x}\ngame: freecell\ntable: 8 cascades, 4 opens, runs\n\
             deal: {deal}\nmoves: {moves}\ntime: 0\nhelp: none\n"
        );
        fs::write(home.join("game.txt"), record).unwrap();
        time_until(&mut open(home, "freecell --load game.txt", (80, 24)).0, "V", &["shorter way"])
    });
    row("A review of a FreeCell win", median_and(100, &times.collect::<Vec<_>>()), "1 s");
}

/// Makes each cascade's obvious move in turn, five times round, which loses many deals.
fn measure_reviews_of_losses(home: &Path) {
    let mut times = Vec::new();
    for deal in 101..=200 {
        let (mut pty, _) = open(home, &format!("freecell --deal {deal}"), (80, 24));
        pty.send(&"1122334455667788".repeat(5));
        while pty.read(Duration::from_millis(100)) {}
        let time = time_until(&mut pty, "V", &["lost the game", "was lost", "be won"]);
        if pty.text().contains("lost") {
            times.push(time);
        }
    }
    row(
        &format!("A review of a FreeCell loss ({} timed)", times.len()),
        median_and(100, &times),
        "1 s",
    );
}

/// Each run is left open until it has found the deal for the next.
fn next_hard_deals(table: &str) -> String {
    let home = tempfile::tempdir().unwrap();
    let ready = home.path().join("klondike/ready-hard.txt");
    let times = (0..22).map(|_| {
        let (_pty, time) = open(home.path(), &format!("{table} --difficulty hard"), (80, 24));
        while !fs::read_to_string(&ready).is_ok_and(|text| text.contains(':')) {
            std::thread::sleep(Duration::from_millis(20));
        }
        time
    });
    median_and(100, &Vec::from_iter(times.skip(1)))
}
