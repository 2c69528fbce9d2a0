//! `cardroom stats`.

use std::io::Write;

use jiff::tz::TimeZone;
use serde_json::{Value, json};

use super::{Games, game::kinds, open_store};
use crate::play::{Kind, Outcome, Statistics};

const GAMES_CHARTED: usize = 40;
const GAMES_LISTED: usize = 10;

pub fn run(as_json: bool, games: Games, output: &mut impl Write) -> anyhow::Result<()> {
    let statistics = open_store(|store| {
        let log = store.results(&kinds(games))?;
        Ok(games.iter().map(|game| (game.kind(), game.statistics(&log, store))).collect::<Vec<_>>())
    })?;
    if as_json {
        let games =
            statistics.iter().map(|(kind, statistics)| (kind.word.to_owned(), to_json(statistics)));
        return Ok(writeln!(output, "{}", Value::Object(games.collect()))?);
    }
    let zone = TimeZone::system();
    let parts: Vec<_> = statistics.iter().map(|(kind, it)| to_text(*kind, it, &zone)).collect();
    Ok(write!(output, "{}", parts.join("\n"))?)
}

fn to_json(statistics: &Statistics) -> Value {
    json!({
        "played": statistics.standard.played,
        "won": statistics.standard.won,
        "won_without_help": statistics.won_without_help,
        "streak": statistics.streak,
        "best_streak": statistics.best_streak,
        "best_seconds": statistics.best_time.map(|time| time.as_secs()),
        "fewest_moves": statistics.fewest_moves,
        "other": { "played": statistics.other.played, "won": statistics.other.won },
    })
}

fn to_text(kind: Kind, statistics: &Statistics, zone: &TimeZone) -> String {
    let mut lines: Vec<_> =
        statistics.figures().iter().map(|(name, figure)| format!("{name:<14}{figure}")).collect();
    let recent = statistics
        .recent(GAMES_CHARTED)
        .iter()
        .map(|score| if score.outcome == Outcome::Won { 'W' } else { '-' });
    lines.extend(
        (!statistics.scores.is_empty())
            .then(|| format!("{:<14}{}", "recent games", recent.collect::<String>())),
    );
    lines.extend(statistics.about_others());
    lines.extend(statistics.history.iter().take(GAMES_LISTED).map(|game| game.row(zone)));
    format!("{kind}\n  {}\n", lines.join("\n  "))
}
