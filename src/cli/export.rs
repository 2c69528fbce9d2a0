//! `cardroom deal` and `cardroom export`.

use anyhow::Context;
use cardroom_cards::DealNumber;

use super::notes::open_store;
use crate::{
    active::find_baseline,
    files::{write_board, write_deck, write_record, write_start},
    play::{Baseline, Kind, Options, Session, Start},
    progress,
};

/// A board, or in a game that has none, the deck.
pub fn deal(options: Options, number: DealNumber) -> String {
    let kind = options.kind();
    let lines = if kind.has_boards() {
        write_start(&Start::numbered(options, number).position)
    } else {
        write_deck(&(kind.deck)(options, number))
    };
    lines.join("\n") + "\n"
}

pub fn record(kind: Kind) -> anyhow::Result<String> {
    Ok(write_record(&played_last(kind)?))
}

pub fn board(kind: Kind) -> anyhow::Result<String> {
    Ok(write_board(played_last(kind)?.position()).join("\n") + "\n")
}

/// A result to share.
pub fn summary(kind: Kind) -> anyhow::Result<String> {
    let game = played_last(kind)?;
    let log = open_store(|store| Ok(store.results_or_none(&[kind])))?;
    let own =
        log.iter().filter(|it| it.name.id == game.id() && it.score.outcome == game.score().outcome);
    let kept = own.filter_map(|it| it.baseline).reduce(Baseline::and);
    Ok(progress::summary(&game, kept.or_else(|| find_baseline(&game))))
}

fn played_last(kind: Kind) -> anyhow::Result<Session> {
    let saved = open_store(|store| Ok(store.current(kind).next()))?;
    Ok(saved.with_context(|| format!("there is no game of {kind} to export"))?.session)
}
