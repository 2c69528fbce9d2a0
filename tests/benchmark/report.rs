//! The results, as Markdown tables.

use std::{
    fmt::{self, Display},
    time::Duration,
};

/// A band of chances with fewer positions than this says too little.
const ENOUGH_FOR_A_BAND: usize = 1000;

pub const NO_GOAL: &str = "no goal";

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

/// For each tenth: the mean of the chances that were told, and the share of those games that were won.
#[derive(Default)]
pub struct Calibration([Band; 10]);

#[derive(Default)]
struct Band {
    told: usize,
    total: f64,
    won: usize,
}

impl Calibration {
    /// The chances that were told in one game.
    pub fn add(&mut self, chances: impl IntoIterator<Item = f64>, is_won: bool) {
        for chance in chances {
            let band = &mut self.0[((chance * 10.0) as usize).min(9)];
            band.told += 1;
            band.total += chance;
            band.won += usize::from(is_won);
        }
    }
}

impl Display for Calibration {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bands = self.0.iter().filter(|band| band.told >= ENOUGH_FOR_A_BAND).map(|band| {
            let [promised, kept] =
                [band.total, band.won as f64].map(|sum| 100.0 * sum / band.told as f64);
            format!("told {promised:.1}%, won {kept:.1}%")
        });
        f.write_str(&bands.collect::<Vec<_>>().join("; "))
    }
}
