//! What there is to say at the end of a game.

use super::{Contest, Ledger, Statistics, Tally, Today, statistics::average_left};
use crate::play::{
    GameId, GameResult, HelpUsed, Par, Score,
    wording::{clock, count},
};

/// One of a game's figures, beside the player's best before it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Comparison {
    pub name: &'static str,
    pub now: String,
    pub best: Option<String>,
    pub is_record: bool,
    /// What else to measure it by, and that figure.
    pub beside: Option<(&'static str, String)>,
}

impl Comparison {
    /// What follows the figure in a sentence, such as `, best 90, par 78`.
    fn others(&self) -> String {
        let name = if self.is_record { "old best" } else { "best" };
        let best = self.best.iter().map(|best| format!(", {name} {best}"));
        best.chain(self.beside.iter().map(|(name, value)| format!(", {name} {value}"))).collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reward {
    pub comparisons: Vec<Comparison>,
    /// For a win on a table that has a score, with any bonus. A player may have it hidden.
    pub points: Option<Comparison>,
    /// In a game with hidden cards.
    pub contest: Option<Contest>,
    /// The record that the game set, if it set one.
    pub record: Option<String>,
    /// How the streaks stand.
    pub streaks: Option<String>,
    /// With any that was taken in another copy of the game.
    pub help: HelpUsed,
    /// It had no help, and it is proved that no win has fewer moves.
    pub is_perfect: bool,
}

impl Reward {
    /// All that can be said without the results.
    pub fn plain(score: &Score) -> Self {
        let alone =
            |name, now| Comparison { name, now, best: None, is_record: false, beside: None };
        let comparisons = if score.is_won() {
            vec![alone("Time", clock(score.time)), alone("Moves", score.moves.to_string())]
        } else {
            vec![alone("Cards left", score.cards_left.to_string())]
        };
        let points = score.points_with_bonus().filter(|_| score.is_won());
        Self {
            comparisons,
            points: points.map(|points| alone("Score", points.to_string())),
            contest: None,
            record: None,
            streaks: None,
            help: score.help,
            is_perfect: false,
        }
    }

    /// For a game that is over, and in the ledger.
    pub fn of(id: GameId, score: &Score, ledger: &Ledger, today: &Today) -> Self {
        let Some(counted) = ledger.games().rfind(|game| game.name.id == id) else {
            return Self::plain(score);
        };
        let score = &Score { help: score.help.and(counted.score.help), ..*score };
        let mut reward = Self::plain(score);
        let is_this_ending =
            |it: &GameResult| it.name.id == id && it.score.cards_left == score.cards_left;
        reward.contest =
            ledger.contests().find(|(it, _)| is_this_ending(it)).map(|(_, contest)| contest);
        if score.deal.is_none() {
            return reward;
        }
        if score.is_won() {
            // A game that is undone and won again stands as it was first won.
            let stands = (counted.score.moves, counted.score.time.as_secs())
                == (score.moves, score.time.as_secs());
            let before = Tally::of(peers(id, score, ledger));
            let may_set_record = stands && score.help.is_none() && ledger.is_counted(counted);
            reward.compare_win(score, may_set_record, before);
            if may_set_record && before.won_unaided == 0 {
                let first = match ledger.counted_since(today) {
                    Some(_) => "The first unaided win of your fresh start!",
                    None => "Your first unaided win on this table!",
                };
                reward.record = Some(first.to_owned());
            }
        } else {
            reward.compare_loss(id, score, ledger);
        }
        reward.streaks =
            score.is_regular().then(|| about_streaks(score, counted.is_impossible, ledger, today));
        reward
    }

    /// Sets the game against the coach as it now plays, if the log has no figure for it.
    pub fn or_against(self, score: &Score, left_by_coach: impl FnOnce() -> Option<usize>) -> Self {
        let contest = self.contest.or_else(|| Some(Contest::new(score, left_by_coach()?)));
        Self { contest, ..self }
    }

    fn compare_win(&mut self, score: &Score, may_set_record: bool, before: Tally) {
        let is_faster = may_set_record
            && before.best_time.is_some_and(|best| score.time.as_secs() < best.as_secs());
        let is_shorter =
            may_set_record && before.fewest_moves.is_some_and(|best| score.moves < best);
        let bests = [
            (before.best_time.map(clock), is_faster),
            (before.fewest_moves.map(|moves| moves.to_string()), is_shorter),
        ];
        for (comparison, (best, is_record)) in self.comparisons.iter_mut().zip(bests) {
            comparison.best = best;
            comparison.is_record = is_record;
        }
        if let Some((points, best)) = self.points.as_mut().zip(before.best_score) {
            points.best = Some(best.to_string());
            points.is_record = may_set_record && score.points_with_bonus() > Some(best);
        }
        let record = match (is_faster, is_shorter) {
            (true, true) => "Two new records: best time and fewest moves!",
            (true, false) => "A new record: your best time!",
            (false, true) => "A new record: your fewest moves!",
            (false, false) => return,
        };
        self.record = Some(record.to_owned());
    }

    fn compare_loss(&mut self, id: GameId, score: &Score, ledger: &Ledger) {
        let others = ledger.endings().filter(|ending| ending.name.id != id);
        let best = others.map(|ending| ending.score.cards_left).min();
        let is_record = best.is_some_and(|best| score.cards_left < best);
        let average =
            average_left(peers(id, score, ledger)).map(|it| ("average", format!("{it:.1}")));
        for comparison in &mut self.comparisons {
            comparison.best = best.map(|best| best.to_string());
            comparison.is_record = is_record;
            comparison.beside.clone_from(&average);
        }
        self.record = is_record.then(|| "A new record: your fewest cards left!".to_owned());
    }

    /// Sets the solver's number of moves beside those of a win.
    pub fn with_par(mut self, par: Option<Par>, made: usize) -> Self {
        if let ([_, moves], Some(par)) = (&mut self.comparisons[..], par) {
            self.is_perfect = par.is_met_by(made) && self.help.is_none();
            let par = if par.is_met_by(made) { Par { moves: made, ..par } } else { par };
            moves.beside = Some((par.name(), par.moves.to_string()));
        }
        self
    }

    /// How a game was played: with what help, and how much of it by the program.
    pub fn manner(score: &Score, automatic: usize) -> String {
        let automatic =
            (automatic > 0).then(|| format!("; {} automatic", count(automatic, "move")));
        format!("{}{}", score.help.phrase(), automatic.unwrap_or_default())
    }

    /// A loss in 44 columns, such as `7 left, coach 9, best 4, average 10.5`.
    pub fn score_line(&self) -> String {
        let coach = self.contest.map(|it| format!(", {}", it.coach_in_brief())).unwrap_or_default();
        self.comparisons.iter().map(|it| format!("{} left{coach}{}", it.now, it.others())).collect()
    }

    pub fn about_coach(&self) -> Option<String> {
        self.contest.map(Contest::about_coach)
    }

    /// All of it, to be read out.
    pub fn sentences(&self) -> Vec<String> {
        let comparisons = self
            .comparisons
            .iter()
            .chain(&self.points)
            .map(|it| format!("{} {}{}.", it.name, it.now, it.others()));
        let praise = self.contest.and_then(Contest::praise);
        let perfect = self.is_perfect.then(|| "A perfect game!".to_owned());
        let news = [self.about_coach(), praise, perfect, self.record.clone(), self.streaks.clone()];
        comparisons.chain(news.into_iter().flatten()).collect()
    }
}

/// The other numbered games on the same table.
fn peers<'a>(id: GameId, score: &'a Score, ledger: &'a Ledger) -> impl Iterator<Item = &'a Score> {
    let others =
        ledger.counted_games().filter(move |game| game.name.id != id).map(|game| &game.score);
    others.filter(|other| other.deal.is_some() && other.table == score.table)
}

/// How the streaks stand, after a game on a regular table.
fn about_streaks(score: &Score, is_impossible: bool, ledger: &Ledger, today: &Today) -> String {
    let statistics = Statistics::of(ledger, score.table, today);
    let impossible = if is_impossible { "This deal could not be won. " } else { "" };
    let unaided = format!("{impossible}Unaided streak {}.", statistics.unaided_streak);
    let (name, daily) = statistics.dailies.main_streak();
    match score.daily() {
        None => unaided,
        Some(_) if score.is_won() => format!("{unaided} {name} {}.", daily.now),
        Some(_) => format!("{name} {daily}."),
    }
}
