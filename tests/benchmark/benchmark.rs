//! Measures the built program from outside. `cargo bench -- PART...` runs only those parts.
#![cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "it measures only on Linux"))]

#[cfg(target_os = "linux")]
mod coach;
#[cfg(target_os = "linux")]
mod freecell;
#[path = "../support/games.rs"]
mod games;
#[cfg(target_os = "linux")]
mod hidden_deck;
#[cfg(target_os = "linux")]
mod klondike;
#[cfg(target_os = "linux")]
mod pictures;
#[cfg(target_os = "linux")]
#[path = "../support/pty.rs"]
mod pty;
#[cfg(target_os = "linux")]
mod puzzles;
mod report;
#[cfg(target_os = "linux")]
mod rows;
#[cfg(target_os = "linux")]
mod run;
#[cfg(target_os = "linux")]
mod saves;
#[cfg(target_os = "linux")]
mod screen;
#[cfg(target_os = "linux")]
mod spider;

const PROGRAM: &str = env!("CARGO_BIN_EXE_cardroom");

#[cfg(target_os = "linux")]
fn main() {
    let parts: [(&str, fn()); _] = [
        ("screen", screen::measure),
        ("pictures", pictures::measure),
        ("saves", saves::measure),
        ("puzzles", puzzles::measure),
        // A child's peak memory starts from this process's, which the FreeCell part raises.
        ("delight", hidden_deck::measure_delight),
        ("aces-up", hidden_deck::measure_aces_up),
        ("klondike", klondike::measure),
        ("vegas", klondike::measure_vegas),
        ("spider", spider::measure),
        ("pyramid", rows::measure_pyramid),
        ("tripeaks", rows::measure_tripeaks),
        ("relatives", freecell::measure_relatives),
        ("shortest", freecell::measure_shortest),
        ("freecell", freecell::measure),
        ("coach", coach::measure),
    ];
    let wanted: Vec<_> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    if let Some(unknown) = wanted.iter().find(|word| parts.iter().all(|(name, _)| name != word)) {
        let names = parts.map(|(name, _)| name).join(", ");
        eprintln!("There is no part {unknown:?}: they are {names}.");
        std::process::exit(2);
    }
    for (name, measure) in parts {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            report::heading(name);
            measure();
        }
    }
}

#[cfg(not(target_os = "linux"))]
fn main() {
    eprintln!("The benchmark reads CPU time and memory from /proc, so it needs Linux.");
}
