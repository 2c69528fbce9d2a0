use std::{collections::BTreeMap, time::Duration};

use rustc_hash::FxHashMap;

use super::{Dailies, Ledger, Streak, Today};
use crate::play::{
    GameResult, Options, Pick, Points, Score, TableId,
    wording::{capitalized, clock, percent},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub played: usize,
    pub won: usize,
    pub won_unaided: usize,
    /// Among wins of numbered deals without help.
    pub best_time: Option<Duration>,
    /// Among the same.
    pub fewest_moves: Option<usize>,
    /// Among the same, with any bonus. Where every score is banked, a loss counts too.
    pub best_score: Option<Points>,
}

impl Tally {
    pub(super) fn add(&mut self, score: &Score) {
        self.played += 1;
        self.won += usize::from(score.is_won());
        self.won_unaided += usize::from(score.is_won_unaided());
        if score.is_won_unaided() && score.deal.is_some() {
            self.best_time = self.best_time.into_iter().chain([score.time]).min();
            self.fewest_moves = self.fewest_moves.into_iter().chain([score.moves]).min();
        }
        let is_scored = score.is_won() || score.options().is_banked();
        if is_scored && score.help.is_none() && score.deal.is_some() {
            self.best_score = self.best_score.max(score.points_with_bonus());
        }
    }

    pub(super) fn of<'a>(scores: impl Iterator<Item = &'a Score>) -> Self {
        let mut tally = Self::default();
        for score in scores {
            tally.add(score);
        }
        tally
    }

    fn wins(&self) -> String {
        let share = (self.played > 0).then(|| format!(" ({}%)", percent(self.won, self.played)));
        format!("{}{}", self.won, share.unwrap_or_default())
    }
}

/// Figures for each of some sorts of game.
pub struct Breakdown {
    title: String,
    rows: Vec<(String, Tally)>,
}

impl Breakdown {
    /// A line of headings and one for each sort, in columns.
    pub fn lines(&self) -> Vec<String> {
        let width = self.rows.iter().map(|(name, _)| name.len()).fold(14, usize::max);
        let line = |name: &str, played: &str, won: &str, best: &str| {
            format!("{name:<width$}{played:>7}{won:>6}{best:>9}")
        };
        let rows = self.rows.iter().map(|(name, tally)| {
            let share = format!("{}%", percent(tally.won, tally.played));
            line(name, &tally.played.to_string(), &share, &or_dash(tally.best_time.map(clock)))
        });
        [line(&self.title, "played", "won", "best")].into_iter().chain(rows).collect()
    }
}

/// One game's figures since its last fresh start, which the dailies take no notice of.
/// All but `other` and `tables` are of numbered deals on one regular table.
#[derive(Debug, Default)]
pub struct Statistics {
    scores_losses: bool,
    has_par: bool,
    has_dailies: bool,
    has_a_score: bool,
    /// On a table that has one. The game's other such tables share it.
    bank: Option<Points>,
    /// Such as `draw 3`, in a game that has figures for more than one.
    pub table_name: Option<String>,
    /// A sentence on that start, if there has been one.
    since: Option<String>,
    pub tally: Tally,
    /// Other tables, and given cards.
    pub other: Tally,
    /// Of any wins.
    pub streak: Streak,
    /// Of wins without help, passing over deals that were proved impossible.
    pub unaided_streak: Streak,
    pub dailies: Dailies,
    pub tables: BTreeMap<Options, Tally>,
    /// By the word for how the deal was chosen.
    picks: FxHashMap<&'static str, Tally>,
    /// At the end of a game.
    pub fewest_left: Option<usize>,
    average_left: Option<f64>,
    /// Of the wins, with help or without.
    pub average_seconds: Option<f64>,
    pub average_moves: Option<f64>,
    /// Of those of them that have a par.
    average_over_par: Option<f64>,
}

const NO_VALUE: &str = "-";

pub(super) fn or_dash(value: Option<impl ToString>) -> String {
    value.map_or_else(|| NO_VALUE.to_owned(), |value| value.to_string())
}

fn mean(values: impl Iterator<Item = f64>) -> Option<f64> {
    let (count, sum) = values.fold((0, 0.0), |(count, sum), value| (count + 1, sum + value));
    (count > 0).then(|| sum / f64::from(count))
}

fn in_tenths(value: Option<f64>) -> String {
    or_dash(value.map(|it| format!("{it:.1}")))
}

/// Among those of these games that were played out.
pub(super) fn average_left<'a>(scores: impl Iterator<Item = &'a Score>) -> Option<f64> {
    let ended = scores.filter(|score| score.is_regular() && score.is_over());
    mean(ended.map(|score| score.cards_left as f64))
}

impl Statistics {
    pub fn of(ledger: &Ledger, table: TableId, today: &Today) -> Self {
        let options = table.options(ledger.kind);
        let wins = || {
            ledger.counted_games().filter(|it| it.score.is_regular_on(table) && it.score.is_won())
        };
        let mut it = Self {
            scores_losses: ledger.kind.scores_losses,
            has_par: ledger.kind.has_par,
            has_dailies: ledger.kind.options_of(table).has_dailies(),
            has_a_score: ledger.kind.options_of(table).scoring().is_some(),
            bank: ledger.kind.options_of(table).is_banked().then(|| ledger.bank()),
            table_name: options.filter(|_| ledger.kind.has_regular_tables()).map(Options::brief),
            since: ledger.counted_since(today).map(|_| ledger.about_start(today)),
            dailies: Dailies::of(ledger, table, today),
            fewest_left: ledger.endings().map(|ending| ending.score.cards_left).min(),
            average_left: average_left(ledger.counted_games().map(|game| &game.score)),
            average_seconds: mean(wins().map(|win| win.score.time.as_secs_f64())),
            average_moves: mean(wins().map(|win| win.score.moves as f64)),
            average_over_par: mean(wins().filter_map(GameResult::over_par).map(|over| over as f64)),
            ..Self::default()
        };
        for game in ledger.counted_games() {
            let score = &game.score;
            if let Some(options) = score.table.options(ledger.kind) {
                it.tables.entry(options).or_default().add(score);
            }
            if !score.is_regular_on(table) {
                it.other.add(score);
                continue;
            }
            it.tally.add(score);
            it.picks.entry(score.pick.unwrap_or_default().word()).or_default().add(score);
            it.streak.add(score.is_won());
            if !game.is_impossible {
                it.unaided_streak.add(score.is_won_unaided());
            }
        }
        it
    }

    /// The figures as every front end shows them, each with its name, the weightiest first.
    pub fn stats(&self) -> Vec<(&'static str, String)> {
        let tally = &self.tally;
        let mut stats = vec![
            ("unaided streak", self.unaided_streak.to_string()),
            ("played", tally.played.to_string()),
            ("won", tally.wins()),
            ("without help", tally.won_unaided.to_string()),
        ];
        stats.extend(self.bank.map(|bank| ("bank", bank.to_string())));
        if self.has_a_score {
            stats.push(("best score", or_dash(tally.best_score)));
        }
        if let Some(days) = &self.dailies.against_coach {
            stats.push(("coach streak", days.streak.to_string()));
        }
        if self.scores_losses {
            stats.push(("fewest left", or_dash(self.fewest_left)));
            stats.push(("average left", in_tenths(self.average_left)));
        }
        let average_time = self.average_seconds.map(|it| Duration::from_secs(it as u64));
        stats.extend([
            ("best time", or_dash(tally.best_time.map(clock))),
            ("fewest moves", or_dash(tally.fewest_moves)),
            ("average time", or_dash(average_time.map(clock))),
            ("average moves", in_tenths(self.average_moves)),
        ]);
        if self.has_par {
            stats.push(("moves over par", in_tenths(self.average_over_par)));
        }
        if self.has_dailies {
            stats.push(("daily streak", self.dailies.streak.to_string()));
            stats.push(("dailies won", self.dailies.won().to_string()));
        }
        stats.push(("any-win streak", self.streak.to_string()));
        stats
    }

    /// By how the deal was chosen, and by table with the most played first. None is empty.
    pub fn breakdowns(&self) -> Vec<Breakdown> {
        self.by_pick().into_iter().chain(self.by_table()).collect()
    }

    pub fn by_pick(&self) -> Option<Breakdown> {
        let words = Pick::UNDATED.map(Pick::word).into_iter().chain(["daily"]);
        let picks = words.filter_map(|word| Some((word.to_owned(), *self.picks.get(word)?)));
        let breakdown = Breakdown { title: "Kind of deal".to_owned(), rows: picks.collect() };
        Some(breakdown).filter(|it| !it.rows.is_empty())
    }

    /// It is the same for each table of a game.
    pub fn by_table(&self) -> Option<Breakdown> {
        let mut tables: Vec<_> =
            self.tables.iter().map(|(options, &it)| (options.brief(), it)).collect();
        tables.sort_by_key(|(_, tally)| std::cmp::Reverse(tally.played));
        Some(Breakdown { title: self.tables.keys().next()?.heading(), rows: tables })
    }

    /// A sentence on each sort of game that the figures leave out.
    pub fn notes(&self) -> Vec<String> {
        let Tally { played, won, .. } = self.other;
        let others = format!("Other tables and given cards: {played} played, {won} won.");
        self.since.clone().into_iter().chain((played > 0).then_some(others)).collect()
    }

    fn heading(&self) -> Option<String> {
        self.table_name.as_ref().map(|name| format!("{}:", capitalized(name)))
    }

    /// The figures, to be read out.
    pub fn sentences(&self) -> Vec<String> {
        let stats = self.stats().into_iter().map(|(name, value)| {
            let value = if value == NO_VALUE { "none yet" } else { &value };
            format!("{}: {value}.", capitalized(name))
        });
        self.heading().into_iter().chain(stats).chain(self.notes()).collect()
    }

    /// The figures for a line of text each.
    pub fn stat_lines(&self) -> Vec<String> {
        let stats = self.stats().into_iter().map(|(name, value)| format!("{name:<16}{value}"));
        self.heading().into_iter().chain(stats).chain(self.notes()).collect()
    }
}
