//! How quick and light full screen is, in a real terminal with true colour.

use std::{
    fs,
    path::Path,
    time::{Duration, Instant},
};

use crate::{
    PROGRAM,
    games::{FREECELL_WIN, keys},
    pty::{Answers, PLAIN, Pty, command},
    report::{median_and, millis, percentile, row},
};

/// A frame is whole once the output has paused for this long.
pub const PAUSE: Duration = Duration::from_millis(15);

/// Starts the program, and times it to the end of its first screen.
pub fn open(home: &Path, args: &str, size: (u16, u16)) -> (Pty, Duration) {
    open_in(PLAIN, home, args, size)
}

pub fn open_in(terminal: Answers, home: &Path, args: &str, size: (u16, u16)) -> (Pty, Duration) {
    let mut pty = launch(terminal, home, args, size);
    let started = pty.arrived;
    pty.expect("q quit");
    while pty.read(PAUSE) {}
    let time = pty.arrived - started;
    (pty, time)
}

/// How long after the start some words first show on the first screen.
pub fn time_to_first_show(words: &str, home: &Path) -> Duration {
    let mut pty = launch(PLAIN, home, "", (80, 24));
    let started = pty.arrived;
    pty.expect(words);
    pty.arrived - started
}

fn launch(terminal: Answers, home: &Path, args: &str, size: (u16, u16)) -> Pty {
    let mut command = command(PROGRAM, home);
    command.args(args.split_whitespace());
    command.env("COLORTERM", "truecolor");
    Pty::answering(command, size, terminal)
}

/// Presses a key, and returns the time to the end of its frame and the bytes that took.
pub fn press(pty: &mut Pty, key: char) -> (Duration, usize) {
    let before = pty.raw.len();
    let pressed = Instant::now();
    pty.send(&key.to_string());
    pty.until(|pty| pty.raw.len() > before);
    while pty.read(PAUSE) {}
    (pty.arrived.saturating_duration_since(pressed), pty.raw.len() - before)
}

/// Gives each key's time, each move's bytes, and the memory before the win starts the proof of par.
pub fn play_to_a_win(pty: &mut Pty) -> (Vec<Duration>, Vec<usize>, String) {
    let mut times = Vec::new();
    let mut moves = Vec::new();
    let mut memory = String::new();
    for word in FREECELL_WIN.split(' ') {
        memory = peak_memory(pty);
        let presses: Vec<_> = keys(word).chars().map(|key| press(pty, key)).collect();
        times.extend(presses.iter().map(|&(time, _)| time));
        moves.push(presses.iter().map(|&(_, bytes)| bytes).sum());
    }
    (times, moves, memory)
}

/// The CPU time of all its threads that are still running.
pub fn cpu_time(pty: &Pty) -> Duration {
    let threads = fs::read_dir(format!("/proc/{}/task", pty.process_id())).unwrap();
    let times = threads.filter_map(|thread| {
        let figures = fs::read_to_string(thread.ok()?.path().join("schedstat")).ok()?;
        figures.split(' ').next()?.parse().ok().map(Duration::from_nanos)
    });
    times.sum()
}

pub fn shows_any(pty: &Pty, words: &[&str]) -> bool {
    let text = pty.text();
    words.iter().any(|it| text.contains(it))
}

pub fn peak_memory(pty: &Pty) -> String {
    let status = fs::read_to_string(format!("/proc/{}/status", pty.process_id())).unwrap();
    let line = status.lines().find(|line| line.starts_with("VmHWM")).unwrap();
    let kilobytes: f64 = line.split_whitespace().nth(1).unwrap().parse().unwrap();
    format!("{:.1} MB", kilobytes / 1024.0)
}

pub fn idle_cpu(pty: &mut Pty) -> String {
    let before = cpu_time(pty);
    let seconds = 5;
    std::thread::sleep(Duration::from_secs(seconds.into()));
    let used = cpu_time(pty).saturating_sub(before);
    while pty.read(PAUSE) {}
    format!("{} a second", millis(used / seconds))
}

pub fn measure() {
    let game = "freecell --deal 1 --no-autoplay --no-animation";
    let fresh = |size| {
        let home = tempfile::tempdir().unwrap();
        (open(home.path(), game, size), home)
    };
    let starts: Vec<_> = (0..30).map(|_| fresh((80, 24)).0.1).collect();
    row("First screen", median_and(100, &starts), "10 ms");

    for (columns, rows) in [(80, 24), (200, 55)] {
        let ((mut pty, _), _home) = fresh((columns, rows));
        let (times, moves, memory) = play_to_a_win(&mut pty);
        row(&format!("A key drawn at {columns}×{rows}"), median_and(99, &times), "median 1 ms");
        if columns == 80 {
            let mean = moves.iter().sum::<usize>() / moves.len();
            let figures = format!("median {}, mean {mean}", percentile(&moves, 50));
            row("Bytes a move, both keys drawn", figures, "1,500 bytes");
            pty.expect("proved par");
            row("Peak memory while par is proved", peak_memory(&pty), "200 MB");
            row("CPU when idle, game over", idle_cpu(&mut pty), "0 ms a second");
        }
        row(&format!("Peak memory at {columns}×{rows}"), memory, "15 MB");
    }

    let ((mut pty, _), _home) = fresh((80, 24));
    for key in "1a".chars() {
        press(&mut pty, key);
    }
    row("CPU when idle, clock running", idle_cpu(&mut pty), "only the clock's redraw");
}
