//! `cardroom stats`.

use serde_json::{Value, json};

use super::notes::{note, open_store};
use crate::{
    active::{local_zone, read_ledger, today},
    play::{Games, TableId, wording::joined},
    progress::{Breakdown, Chart, Ledger, Solving, Statistics, Today},
};

pub fn report(as_json: bool, games: Games) -> anyhow::Result<String> {
    let ledgers: Vec<_> = open_store(|store| {
        let log = store.results(games)?;
        Ok(games.iter().map(|kind| read_ledger(kind, &log, store)).collect())
    })?;
    if let Err(fault) = local_zone() {
        note(fault);
    }
    let today = today();
    if as_json {
        let games = ledgers.iter().map(|it| (it.kind.word.to_owned(), to_json(it, &today)));
        return Ok(format!("{}\n", Value::Object(games.collect())));
    }
    Ok(joined(ledgers.iter().map(|ledger| to_text(ledger, &today)), "\n"))
}

fn to_json(ledger: &Ledger, today: &Today) -> Value {
    let it = Statistics::of(ledger, TableId::Standard, today);
    let to_tenths = |value: f64| (value * 10.0).round() / 10.0;
    let mut fields = json!({
        "played": it.tally.played,
        "won": it.tally.won,
        "won_without_help": it.tally.won_unaided,
        "streak": it.streak.now,
        "best_streak": it.streak.best,
        "unaided_streak": it.unaided_streak.now,
        "best_unaided_streak": it.unaided_streak.best,
        "best_seconds": it.tally.best_time.map(|time| time.as_secs()),
        "fewest_moves": it.tally.fewest_moves,
        "average_seconds": it.average_seconds.map(to_tenths),
        "average_moves": it.average_moves.map(to_tenths),
        "other": { "played": it.other.played, "won": it.other.won },
        "daily": {
            "won": it.dailies.won(),
            "streak": it.dailies.streak.now,
            "best_streak": it.dailies.streak.best,
        },
    });
    if !ledger.kind.options.is_empty() {
        let tables = it.tables.iter().map(|(options, tally)| {
            let fields = options.stated().map(|(option, value)| {
                let value = if option.is_on_or_off() { json!(value > 0) } else { json!(value) };
                (option.name.replace('-', "_"), value)
            });
            let mut table = Value::Object(fields.collect());
            table["played"] = tally.played.into();
            table["won"] = tally.won.into();
            table
        });
        fields["tables"] = tables.collect();
    }
    if ledger.kind.has_a_bank() {
        fields["bank"] = ledger.bank().0.into();
    }
    if ledger.kind.scores_losses {
        fields["fewest_left"] = it.fewest_left.into();
    }
    if let Some(standing) = ledger.standing() {
        let Solving { tried, solved } = standing.overall();
        fields["puzzles"] = json!({
            "tried": tried,
            "solved": solved,
            "rating": standing.rating().0,
            "best_streak": standing.streak.best,
        });
    }
    fields
}

fn to_text(ledger: &Ledger, today: &Today) -> String {
    let rows = Vec::from_iter(ledger.latest_games().iter().map(|game| game.row(today)));
    let mut parts = Vec::new();
    if rows.is_empty() {
        parts.push(vec!["No games yet.".to_owned()]);
    } else {
        for table in ledger.tables_with_stats() {
            let statistics = Statistics::of(ledger, table, today);
            parts.push(statistics.stat_lines());
            let by_table = statistics.by_table().filter(|_| table == TableId::Standard);
            parts.extend(statistics.by_pick().iter().chain(&by_table).map(Breakdown::lines));
            parts.extend(Chart::all(ledger, table).iter().map(Chart::lines));
        }
        parts.push(rows);
    }
    parts.extend(ledger.standing().map(|it| it.sentences()).filter(|lines| !lines.is_empty()));
    let parts: Vec<_> = parts.iter().map(|lines| format!("  {}\n", lines.join("\n  "))).collect();
    format!("{}\n{}", ledger.kind, parts.join("\n"))
}
