//! `cardroom replay`.

use std::path::Path;

use anyhow::bail;

use super::{args::ReplayArgs, flags::TableArgs, start::Cards};
use crate::{
    files::{Text, replay},
    play::{Kind, wording::count},
};

pub fn report(kind: Kind, args: &ReplayArgs, table: &TableArgs) -> anyhow::Result<String> {
    let cards =
        Cards { deal: args.deal, puzzle: args.puzzle, deck: args.deck.as_deref(), shuffle: false };
    let start = cards.start(kind, table)?.expect("clap requires a start");
    let text = Text::read(args.moves.as_deref().unwrap_or(Path::new("-")))?;
    let replay = replay(&start.position, &text);
    let moves = count(replay.history.made().len(), "move");
    let reading = replay.reading.name;
    match (&replay.fault, replay.history.position().cards_left()) {
        (Some(fault), _) if replay.followed == 0 => bail!("{fault}"),
        (Some(fault), _) => bail!("{fault} (Read as {reading}.)"),
        (None, _) if replay.wins() => Ok(format!("Won in {moves}, read as {reading}.\n")),
        (None, left) => {
            let left = count(left, "card");
            bail!(text.error(format_args!("not a win: after {moves} there are still {left} left")))
        }
    }
}
