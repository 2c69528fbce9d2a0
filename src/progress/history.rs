//! Games as rows of a list.

use super::{Ledger, Today};
use crate::play::{
    GameResult, Outcome, Pick, Score, TableId,
    wording::{capitalized, clock, count, joined},
};

/// Which games a history shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Filter {
    #[default]
    All,
    Won,
    Unaided,
    #[strum(to_string = "not won")]
    NotWon,
    Dailies,
    Rated,
    #[strum(to_string = "other tables")]
    Others,
}

impl Filter {
    pub fn shows(self, score: &Score) -> bool {
        match self {
            Self::All => true,
            Self::Won => score.is_won(),
            Self::Unaided => score.is_won_unaided(),
            Self::NotWon => !score.is_won(),
            Self::Dailies => score.daily().is_some(),
            Self::Rated => matches!(score.pick, Some(Pick::Rated(_))),
            Self::Others => !score.is_regular_on(TableId::Standard),
        }
    }
}

impl Score {
    /// Such as `deal 617`, `hard 617` or `daily 2026-03-01`.
    fn start_in_brief(&self) -> String {
        match (self.deal, self.pick) {
            (None, _) => "given cards".to_owned(),
            (_, Some(daily @ Pick::Daily(_))) => daily.to_string(),
            (Some(number), Some(rated @ Pick::Rated(_))) => format!("{rated} {number}"),
            (Some(number), _) => format!("deal {number}"),
        }
    }

    /// How a finished game came out, to follow who played it: `won in 4:12 and 93 moves`.
    pub fn result_in_words(&self) -> String {
        if self.is_won() {
            format!("won in {} and {}", clock(self.time), count(self.moves, "move"))
        } else {
            format!("left {}", count(self.cards_left, "card"))
        }
    }

    /// Such as `daily 2026-03-01, deal 617` or `hard deal 617, 2 opens`.
    pub fn start_in_full(&self) -> String {
        let start = match (self.deal, self.pick) {
            (Some(number), Some(daily @ Pick::Daily(_))) => format!("{daily}, deal {number}"),
            (Some(number), Some(rated @ Pick::Rated(_))) => format!("{rated} deal {number}"),
            _ => self.start_in_brief(),
        };
        self.table.describe_after(start)
    }
}

impl Ledger {
    /// The top of the history, for a list that does not scroll.
    pub fn latest_games(&self) -> Vec<GameResult> {
        self.history().into_iter().take(10).collect()
    }
}

impl GameResult {
    fn outcome_in_brief(&self) -> String {
        let Score { kind, outcome, cards_left, help, .. } = self.score;
        match outcome {
            Outcome::Won if !help.is_none() => "helped win".to_owned(),
            Outcome::Lost if kind.scores_losses => format!("{cards_left} left"),
            _ if self.is_impossible => "impossible".to_owned(),
            _ => outcome.to_string(),
        }
    }

    /// Its row of the history, to be read out.
    pub fn sentence(&self, today: &Today) -> String {
        let date = today.date_of(self).strftime("%-d %B %Y");
        let start = self.score.start_in_full();
        let moves = count(self.score.moves, "move");
        let time = clock(self.score.time);
        let outcome = self.outcome_in_brief();
        format!("{date}, {start}: {outcome}, {moves}, time {time}{}.", self.beside_baseline())
    }

    /// The end of a sentence, such as `; 14 over par`.
    fn beside_baseline(&self) -> String {
        self.baseline.map(|it| format!("; {}", it.phrase(&self.score))).unwrap_or_default()
    }

    /// A row of the history, in columns that come to 60 before its baseline and its table.
    pub fn row(&self, today: &Today) -> String {
        let Score { table, moves, time, .. } = self.score;
        let outcome = self.outcome_in_brief();
        let table = match table {
            TableId::Standard => None,
            TableId::Other(options) => Some(options.brief()),
            TableId::Forgotten => Some("other table".to_owned()),
        };
        let baseline = self.baseline.map(|it| it.brief(&self.score));
        let notes = joined(baseline.into_iter().chain(table), "  ");
        let date = today.date_of(self);
        let start = self.score.start_in_brief();
        let moves = count(moves, "move");
        let time = clock(time);
        format!("{date}  {start:<16}  {outcome:<10} {moves:>9} {time:>7}  {notes}")
            .trim_end()
            .to_owned()
    }

    /// What its row has no room for.
    pub fn details(&self) -> String {
        let impossible = if self.is_impossible { " It could not be won." } else { "" };
        let start = capitalized(&self.score.start_in_full());
        format!("{start}, {}{}.{impossible}", self.score.help.phrase(), self.beside_baseline())
    }
}
