//! `cardroom replay`.

use std::{io::Write, path::Path};

use anyhow::bail;

use super::{args::ReplayArgs, game::CommandGame, start::Cards};
use crate::{
    files::{Text, replay},
    play::{Variant, wording::count},
};

pub fn run<G: CommandGame>(
    variant: Variant<G>,
    args: &ReplayArgs,
    output: &mut impl Write,
) -> anyhow::Result<()> {
    let cards = Cards { deal: args.deal, deck: args.deck.as_deref(), shuffle: false };
    let start = cards.start(variant, &args.table)?.expect("clap requires a start");
    let text = Text::read(args.moves.as_deref().unwrap_or(Path::new("-")))?;
    let replay = replay(&start.position, &text);
    let moves = count(replay.history.made().len(), "move");
    let reading = replay.reading.name;
    match (&replay.fault, replay.history.position().cards_left()) {
        (Some(fault), _) if replay.followed == 0 => bail!("{fault}"),
        (Some(fault), _) => bail!("{fault} (Read as {reading}.)"),
        (None, _) if replay.wins() => Ok(writeln!(output, "Won in {moves}, read as {reading}.")?),
        (None, left) => bail!(text.error(format_args!(
            "not a win: after {moves} there are still {} left",
            count(left, "card")
        ))),
    }
}
