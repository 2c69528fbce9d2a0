//! `cardroom deal`.

use std::io::Write;

use cardroom_cards::{DealNumber, Deck};
use cardroom_freecell::FreeCell;

use super::args::SizeArgs;
use crate::{
    files::{Recordable, write_deck},
    play::{Kind, Start},
};

pub fn run(
    game: Kind,
    number: DealNumber,
    size: &SizeArgs,
    output: &mut impl Write,
) -> anyhow::Result<()> {
    let lines = match game {
        Kind::FreeCell => Start::<FreeCell>::numbered(size.table()?, number).position.write_board(),
        Kind::Delight => write_deck(&Deck::numbered(number)),
    };
    Ok(writeln!(output, "{}", lines.join("\n"))?)
}
