//! `cardroom deal`.

use std::io::Write;

use cardroom_cards::DealNumber;

use super::{
    args::{SizeArgs, TableArgs},
    game::CommandGame,
};
use crate::play::Variant;

pub fn run<G: CommandGame>(
    variant: Variant<G>,
    number: DealNumber,
    size: SizeArgs,
    output: &mut impl Write,
) -> anyhow::Result<()> {
    let table = G::table_from(variant, &TableArgs { board: None, size })?;
    Ok(writeln!(output, "{}", G::write_deal(table, number).join("\n"))?)
}
