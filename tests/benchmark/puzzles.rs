//! Opening a puzzle and having its moves judged, through the real screen.

use std::{
    fs,
    path::Path,
    time::{Duration, Instant},
};

use cardroom_cards::Suit;

use crate::{
    games::keys,
    pty::Pty,
    report::{median_and, row},
    run::{run, solve},
    screen::{open, peak_memory, shows_any},
};

const RULINGS: [&str; 3] = ["That loses", "still be won", "Solved"];
const SIZE: (u16, u16) = (80, 24);

pub fn measure() {
    for game in ["freecell", "klondike", "delight"] {
        let listed = run(crate::PROGRAM, &format!("puzzles {game} --json")).unwrap();
        let size = listed.games().count();
        let home = tempfile::tempdir().unwrap();
        let home = home.path();
        let (mut judged, mut memory) = (Vec::new(), String::new());
        for number in (1..=size).step_by(3) {
            let args = format!("{game} --puzzle={number} --no-autoplay --no-animation");
            let (mut pty, _) = open(home, &args, SIZE);
            judged.extend(play(&mut pty, game, number));
            memory = peak_memory(&pty);
        }
        let moves = format!("A move judged in `{game}` ({} timed)", judged.len());
        row(
            &moves,
            format!("{}; {memory}", median_and(99, &judged)),
            "30 ms at the 99th percentile",
        );
        row(
            &format!("Opening a `{game}` puzzle, with {size} attempts logged"),
            opening(home, game, size),
            "30 ms",
        );
    }
    measure_mistakes();
    let assets = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/puzzles");
    let sizes = fs::read_dir(assets).unwrap().map(|file| file.unwrap().metadata().unwrap().len());
    row("The collections", format!("{:.1} kB", sizes.sum::<u64>() as f64 / 1e3), "150 kB");
}

/// Loses whole deals by filling the opens, and tries each cascade's obvious move for an answer.
fn measure_mistakes() {
    let home = tempfile::tempdir().unwrap();
    fs::write(home.path().join("config.toml"), "confirm = false\nanimation = false").unwrap();
    let mut judged = Vec::new();
    for deal in 1..=120 {
        let (mut pty, _) = open(home.path(), &format!("freecell --deal {deal}"), SIZE);
        pty.send("1a2b3c4dVM");
        pty.until(|pty| shows_any(pty, &["Find the way", "No puzzle"]));
        if pty.text().contains("Find the way") {
            judged.extend((1..=8).flat_map(|key| time_ruling(&mut pty, &format!("R{key}{key}"))));
        }
    }
    let moves = format!("A move judged in a puzzle from a lost game ({} timed)", judged.len());
    row(&moves, median_and(99, &judged), "30 ms at the 99th percentile");
}

/// From the start of the program, which has to pick the puzzle by the log.
fn opening(home: &Path, game: &str, tries: usize) -> String {
    let lines = (2..=tries).map(|it| format!("2026-01-01T00:00:00Z puzzle {it} 1500 solved\n"));
    let log = "cardroom attempts 1\n".to_owned() + &String::from_iter(lines);
    fs::write(home.join(game).join("attempts.txt"), log).unwrap();
    let args = format!("{game} --puzzle");
    median_and(100, &Vec::from_iter((0..30).map(|_| open(home, &args, SIZE).1)))
}

/// Follows the solver, with a stray move before each of its own. Gives the time of every ruling.
fn play(pty: &mut Pty, game: &str, number: usize) -> Vec<Duration> {
    let short = if game == "freecell" { " --short" } else { "" };
    let answer = solve(&format!("{game} --puzzle={number}{short}")).games().next().unwrap();
    let mut times = Vec::new();
    for (turn, word) in answer["moves"].as_str().unwrap().split(' ').enumerate() {
        times.extend(time_ruling(pty, &(turn % 4 + 1).to_string().repeat(2)));
        if shows_any(pty, &["still be won", "Solved"]) {
            pty.send("u");
            pty.expect("Undo");
        }
        let keys = match game {
            "freecell" => run_keys(word),
            "klondike" => klondike_keys(pty, word),
            _ => keys(word),
        };
        times.push(time_ruling(pty, &keys).expect("the solver's moves are legal"));
        if pty.text().contains("Solved") {
            break;
        }
    }
    times
}

/// The keys of a FreeCell move, whatever the length of its run.
fn run_keys(word: &str) -> String {
    let (piles, length) = word.split_once('v').unwrap_or((word, "1"));
    let longer = "+".repeat(usize::from_str_radix(length, 16).unwrap() - 1);
    format!("{}{}{longer}{}", &piles[..1], "-".repeat(12), &piles[1..])
}

/// The keys of a Klondike move. For a card from home, it counts the presses that pick that one up.
fn klondike_keys(pty: &mut Pty, word: &str) -> String {
    let Some((suit, to)) = word.strip_prefix('h').map(|rest| rest.split_at(1)) else {
        return keys(word).replace('w', "f");
    };
    let suit = suit.chars().find_map(Suit::from_char).unwrap().symbol();
    let holds_it = |_: &usize| {
        pty.send("h");
        while pty.read(Duration::from_millis(50)) {}
        pty.text().lines().any(|line| line.contains("Holding") && line.contains(suit))
    };
    let presses = (1..=4).find(holds_it).expect("the solver's moves are legal");
    pty.send("\x1b");
    while pty.read(Duration::from_millis(100)) {}
    "h".repeat(presses) + to
}

/// From a move's last key to its ruling on the screen. A move that is refused has none.
fn time_ruling(pty: &mut Pty, keys: &str) -> Option<Duration> {
    let has_ruling = |pty: &Pty| shows_any(pty, &RULINGS);
    let (first, last) = keys.split_at(keys.len() - 1);
    // A puzzle refuses the verdict, which takes the last ruling off the screen.
    pty.send(&format!("v{first}"));
    while pty.read(Duration::from_millis(10)) {}
    let pressed = Instant::now();
    pty.send(last);
    pty.read(Duration::from_secs(1));
    while !has_ruling(pty) && pty.read(Duration::from_millis(100)) {}
    has_ruling(pty).then(|| pty.arrived.saturating_duration_since(pressed))
}
