//! Where a player has got to in the numbered deals of one game.

use std::{collections::BTreeMap, fmt};

use cardroom_cards::DealNumber;

use super::{
    Text, options,
    small::{Salvaged, read_lines},
    version::{Heading, TooNew},
};
use crate::play::{Kind, TableId};

const HEADING: Heading = Heading { format: "series", version: 1 };

/// For each table, the last deal that was chosen by its number or as the next in order.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Series(pub BTreeMap<TableId, DealNumber>);

impl Series {
    pub fn read(text: &Text, kind: Kind) -> Result<Salvaged<Self>, TooNew> {
        let places = read_lines(text, HEADING, |line| {
            let (table, deal) = line.split_label()?;
            let table = match table {
                "standard" => TableId::Standard,
                word => options::read_word(word, kind)?.id(),
            };
            Some((table, deal.content.parse().ok()?))
        })?;
        Ok(places.map(|places| Self(places.into_iter().collect())))
    }
}

impl fmt::Display for Series {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&HEADING.line())?;
        for (table, deal) in &self.0 {
            match table.other() {
                Some(it) => writeln!(f, "{}: {deal}", options::write_word(it))?,
                None => writeln!(f, "standard: {deal}")?,
            }
        }
        Ok(())
    }
}
