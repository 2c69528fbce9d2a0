use super::{Ledger, Tally, statistics::average_left};
use crate::play::{
    Score, TableId,
    wording::{count, percent},
};

/// A longer stretch would hide how a player is doing lately.
const MOST_GAMES_A_BAR: usize = 50;
/// Where each band of the spread ends. The last band has no end.
const MINUTES: [usize; Chart::MOST_BARS - 1] = [2, 3, 4, 6, 9, 15];
const CARDS_LEFT: [usize; Chart::MOST_BARS - 1] = [1, 5, 9, 13, 17, 21];

#[derive(Debug, PartialEq, Eq)]
pub struct Bar {
    pub label: String,
    pub value: usize,
}

/// Some bars, whichever way they are drawn.
#[derive(Debug, PartialEq, Eq)]
pub struct Chart {
    pub title: String,
    pub bars: Vec<Bar>,
    /// What follows each value.
    pub unit: &'static str,
    /// The value of a bar of full length.
    pub full: usize,
}

impl Chart {
    /// As many as go side by side in half of 80 columns.
    pub const MOST_BARS: usize = 7;

    /// The trend and the spread of a regular table. One with nothing to show is left out.
    pub fn all(ledger: &Ledger, table: TableId) -> Vec<Self> {
        let games = ledger.counted_games().filter(|game| game.score.is_regular_on(table));
        let charts = if ledger.kind.scores_losses {
            let ended = games.map(|game| &game.score).filter(|it| it.is_over());
            let left = |scores: &[&Score]| {
                average_left(scores.iter().copied()).unwrap_or_default().round() as usize
            };
            let scored = |it: &Score| if it.is_won() { 0 } else { it.cards_left };
            let label = |end| if end == 1 { "won".to_owned() } else { format!("<{end}") };
            [
                Self::trend("Cards left", &ended.clone().collect::<Vec<_>>(), left),
                Self::spread("Games, by cards left", ended.map(scored), CARDS_LEFT, label),
            ]
        } else {
            let possible: Vec<_> =
                games.filter(|it| !it.is_impossible).map(|it| &it.score).collect();
            let share = |scores: &[&Score]| {
                percent(Tally::of(scores.iter().copied()).won_unaided, scores.len())
            };
            let unaided = possible.iter().filter(|it| it.is_won_unaided());
            let minutes = unaided.map(|it| it.time.as_secs() as usize / 60);
            [
                Self { unit: "%", full: 100, ..Self::trend("Won unaided", &possible, share) },
                Self::spread("Unaided wins, by minutes", minutes, MINUTES, |end| format!("<{end}")),
            ]
        };
        charts.into_iter().filter(|chart| !chart.bars.is_empty()).collect()
    }

    fn new(title: String, bars: Vec<Bar>) -> Self {
        Self { title, unit: "", full: bars.iter().map(|bar| bar.value).fold(1, usize::max), bars }
    }

    /// The latest games in groups of one size, the oldest first.
    fn trend(what: &str, scores: &[&Score], measure: impl Fn(&[&Score]) -> usize) -> Self {
        let size = (scores.len() / Self::MOST_BARS).clamp(1, MOST_GAMES_A_BAR);
        let groups = scores.rchunks_exact(size).take(Self::MOST_BARS).enumerate().rev();
        let bars = groups.map(|(age, group)| Bar {
            label: if age == 0 { "now".to_owned() } else { format!("-{}", age * size) },
            value: measure(group),
        });
        Self::new(format!("{what}, {} a bar", count(size, "game")), bars.collect())
    }

    fn spread(
        title: &str,
        values: impl Iterator<Item = usize>,
        ends: [usize; Self::MOST_BARS - 1],
        label: impl Fn(usize) -> String,
    ) -> Self {
        let mut counts = [0; Self::MOST_BARS];
        for value in values {
            counts[ends.partition_point(|&end| end <= value)] += 1;
        }
        let labels = ends.map(label).into_iter().chain([format!("{}+", ends[Self::MOST_BARS - 2])]);
        let bars = labels.zip(counts).map(|(label, value)| Bar { label, value });
        Self::new(title.to_owned(), bars.filter(|_| counts != [0; Self::MOST_BARS]).collect())
    }

    /// Its title, and a line for each bar.
    pub fn lines(&self) -> Vec<String> {
        let bars = self.bars.iter().map(|Bar { label, value }| {
            let bar = "#".repeat((value * 30).div_ceil(self.full));
            let line = format!("{label:>6}{value:>7}{} {bar}", self.unit);
            line.trim_end().to_owned()
        });
        [self.title.clone()].into_iter().chain(bars).collect()
    }
}
