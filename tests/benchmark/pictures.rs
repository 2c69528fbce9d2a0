//! What cards as pictures cost, at 160×50 with cells of 10×20 pixels.

use std::{fs, path::Path, process::Command, thread, time::Duration};

use crate::{
    PROGRAM,
    games::{FREECELL_WIN, keys},
    pty::{KITTY, NEWER_KITTY, Pty, SIXEL, command},
    report::{NO_GOAL, median_and, millis, percentile, row},
    screen::{open_in, peak_memory, play_to_a_win, press},
};

const GAME: &str = "freecell --deal 1 --no-autoplay";
const SIZE: (u16, u16) = (160, 50);

fn kilobytes(bytes: usize) -> String {
    format!("{:.1} kB", bytes as f64 / 1e3)
}

fn sizes(moves: &[usize]) -> String {
    let [median, most] = [50, 95].map(|percent| kilobytes(percentile(moves, percent)));
    format!("median {median}, 95th percentile {most}")
}

fn frames(pty: &Pty) -> usize {
    pty.raw.windows(8).filter(|bytes| bytes == b"\x1b[?2026l").count()
}

pub fn measure() {
    let terminals = [("Kitty", KITTY, "1.5 MB", "6 kB"), ("Sixel", SIXEL, "600 kB", "60 kB")];
    for (name, terminal, first_goal, move_goal) in terminals {
        let open = |size| {
            let home = tempfile::tempdir().unwrap();
            (open_in(terminal, home.path(), &format!("{GAME} --no-animation"), size), home)
        };
        let starts: Vec<_> = (0..15).map(|_| open(SIZE).0.1).collect();
        let ((mut pty, _), _home) = open(SIZE);
        let figures = format!("{}; {}", median_and(100, &starts), kilobytes(pty.raw.len()));
        row(&format!("{name}: first frame"), figures, &format!("150 ms; {first_goal}"));

        let (times, moves, memory) = play_to_a_win(&mut pty);
        row(&format!("{name}: a key"), median_and(99, &times), "99th percentile 16 ms");
        row(&format!("{name}: a move, both keys drawn"), sizes(&moves), move_goal);
        row(&format!("{name}: peak memory"), memory, "60 MB");
        drop(pty);

        let ((mut largest, _), _home) = open((1000, 400));
        for key in keys(FREECELL_WIN).chars().take(60) {
            press(&mut largest, key);
        }
        row(&format!("{name}: peak memory at 1000×400"), peak_memory(&largest), "200 MB");
    }
    measure_gliding();
    measure_under_tmux();
}

/// What comes out of a real tmux, which runs a server of its own.
fn measure_under_tmux() {
    let home = tempfile::tempdir().unwrap();
    let options =
        "set -g allow-passthrough on; set -as terminal-features ,*:RGB; set -g status off";
    fs::write(home.path().join("tmux.conf"), options).unwrap();
    if Command::new("tmux").arg("-V").output().is_err() {
        return row("Under tmux", "tmux is not installed", NO_GOAL);
    }
    let mut tmux = command("tmux", home.path());
    tmux.args(["-u", "-S", "socket", "-f", "tmux.conf", "new", PROGRAM]);
    tmux.args(format!("{GAME} --no-animation").split(' '));
    let mut pty = Pty::answering(tmux, SIZE, NEWER_KITTY);
    pty.expect("\u{10eeee}");
    while pty.read(Duration::from_secs(2)) {}
    row(
        "Under tmux: CPU when idle, with the commands that it runs",
        idle_under_tmux(home.path()),
        NO_GOAL,
    );
    let (times, moves, _) = play_to_a_win(&mut pty);
    row("Under tmux: a key", median_and(99, &times), "99th percentile 50 ms");
    row("Under tmux: a move, both keys drawn", sizes(&moves), "80 kB");
    pty.send("q");
    pty.exit_status();
}

/// That of the game and of the commands that it runs, but not of tmux's server.
fn idle_under_tmux(home: &Path) -> String {
    let mut ask = Command::new("tmux");
    ask.current_dir(home).args(["-S", "socket", "display-message", "-p", "/proc/#{pane_pid}/stat"]);
    let path = String::from_utf8(ask.output().unwrap().stdout).unwrap();
    let used = || {
        let figures = fs::read_to_string(path.trim()).unwrap();
        let hundredths = figures.split(' ').skip(13).take(4).map(|it| it.parse::<u64>().unwrap());
        Duration::from_millis(10 * hundredths.sum::<u64>())
    };
    let (before, seconds) = (used(), 20);
    thread::sleep(Duration::from_secs(seconds.into()));
    format!("{} a second", millis((used() - before) / seconds))
}

fn measure_gliding() {
    let home = tempfile::tempdir().unwrap();
    let (mut pty, _) = open_in(KITTY, home.path(), GAME, SIZE);
    let frames_a_second = |pty: &mut Pty, keys: &str| {
        while pty.read(Duration::from_millis(300)) {}
        pty.send(keys);
        pty.read(Duration::from_secs(1));
        let first = frames(pty);
        let started = pty.arrived;
        while pty.read(Duration::from_millis(100)) {}
        let seconds = (pty.arrived - started).as_secs_f64();
        format!("{:.0} frames a second", (frames(pty) - first) as f64 / seconds)
    };
    row("Kitty: the deal", frames_a_second(&mut pty, "R"), "60 frames a second");
    row("Kitty: a move", frames_a_second(&mut pty, "1a"), "60 frames a second");
    let before = (pty.raw.len(), frames(&pty));
    let until = pty.arrived + Duration::from_secs(5);
    while pty.arrived < until && pty.read(Duration::from_secs(2)) {}
    let bytes = (pty.raw.len() - before.0) / 5;
    let sent = format!("{bytes} bytes a second, {} frames of pictures", frames(&pty) - before.1);
    row("Kitty: idle", sent, "only the clock's digits");
    row(
        "Kitty: a win",
        frames_a_second(&mut pty, &format!("u{}", keys(FREECELL_WIN))),
        "60 frames a second",
    );
}
