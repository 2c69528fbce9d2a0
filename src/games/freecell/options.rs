//! The size of the table, and whether runs move.

use cardroom_freecell::{Family, MoveRule, SizeError, Variant};
use cardroom_table::Role;

use crate::play::{Options, TableOption, Values};

const USUAL: &[TableOption; 3] = &of(Family::FreeCell);
pub const CASCADES: &TableOption = &USUAL[0];
pub const OPENS: &TableOption = &USUAL[1];
pub const SINGLE_CARD: &TableOption = &USUAL[2];

/// A game that deals to the opens has only one size. The menu offers those that show whole at 80×24.
pub const fn of(family: Family) -> [TableOption; 3] {
    let usual = Variant::usual(family);
    let dealt_opens = family.dealt_opens().len() as u16;
    let (fewest, most) = (Variant::FEWEST_CASCADES as u16, Variant::MOST_PILES as u16);
    let cascades = TableOption {
        name: "cascades",
        about: "Columns of cards. The standard game has 8, and more make it easier.",
        values: Values::Piles {
            role: Role::Cascade,
            standard: usual.cascades() as u16,
            allowed: fewest..=most,
            offered: if dealt_opens == 0 { Some(fewest..=13) } else { None },
        },
    };
    let opens = TableOption {
        name: "opens",
        about: "Free cells. The standard game has 4, and fewer make it harder.",
        values: Values::Piles {
            role: Role::Open,
            standard: usual.opens() as u16,
            allowed: dealt_opens..=most,
            offered: if dealt_opens == 0 { Some(0..=8) } else { None },
        },
    };
    let single_card = TableOption {
        name: "single-card",
        about: "Move one card at a time only",
        values: Values::Switch { off: "runs", on: ["single", "single cards"] },
    };
    [cascades, opens, single_card]
}

pub fn variant(family: Family, options: Options) -> Result<Variant, SizeError> {
    let rule = if options.get(SINGLE_CARD) == 0 { MoveRule::Runs } else { MoveRule::SingleCard };
    Variant::usual(family).resized(options.get(CASCADES), options.get(OPENS), rule)
}
