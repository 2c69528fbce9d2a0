//! The results, as Markdown tables.

use std::{fmt::Display, time::Duration};

pub fn heading(part: &str) {
    println!("\n| {part} | Measured | Goal |\n|---|---|---|");
}

pub fn row(what: &str, measured: impl Display, goal: &str) {
    println!("| {what} | {measured} | {goal} |");
}

/// The sample that `percent` in a hundred are no greater than.
pub fn percentile<T: Copy + Ord>(samples: &[T], percent: usize) -> T {
    let mut sorted = samples.to_vec();
    sorted.sort();
    sorted[(sorted.len() * percent).div_ceil(100).max(1) - 1]
}

pub fn millis(time: Duration) -> String {
    format!("{:.2} ms", time.as_secs_f64() * 1e3)
}

pub fn median_and(percent: usize, times: &[Duration]) -> String {
    let name =
        if percent == 100 { "slowest".to_owned() } else { format!("{percent}th percentile") };
    let [median, other] = [50, percent].map(|percent| millis(percentile(times, percent)));
    format!("median {median}, {name} {other}")
}
