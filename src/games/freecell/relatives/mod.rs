//! The games that are FreeCell on another table, building in suit.

use cardroom_freecell::{Family, FreeCell, Table};

use crate::play::{About, Variant};

pub const BAKERS: Variant<FreeCell> = Variant {
    kind: &About {
        word: "bakers",
        aliases: &[],
        title: "Baker's Game",
        blurb: "FreeCell's forerunner, built in suit. Three deals in four can be won.",
        note: Some("FreeCell, built down in suit"),
        has_par: true,
        scores_losses: false,
        left_by_a_win: 0,
        rules: include_str!("bakers/rules.txt"),
        lessons: include_str!("bakers/lessons.txt"),
        puzzles: None,
        examples: include_str!("bakers/examples.txt"),
    },
    standard: Table::usual(Family::Bakers),
};

pub const EIGHT_OFF: Variant<FreeCell> = Variant {
    kind: &About {
        word: "eight-off",
        aliases: &[],
        title: "Eight Off",
        blurb: "Built in suit, with eight opens. Nearly every deal can be won.",
        note: Some("In suit; 8 opens; kings fill gaps"),
        has_par: true,
        scores_losses: false,
        left_by_a_win: 0,
        rules: include_str!("eight-off/rules.txt"),
        lessons: include_str!("eight-off/lessons.txt"),
        puzzles: None,
        examples: include_str!("eight-off/examples.txt"),
    },
    standard: Table::usual(Family::EightOff),
};

pub const SEAHAVEN: Variant<FreeCell> = Variant {
    kind: &About {
        word: "seahaven",
        aliases: &[],
        title: "Seahaven Towers",
        blurb: "Built in suit, on ten short cascades. Nine deals in ten can be won.",
        note: Some("In suit; 10 piles; kings fill gaps"),
        has_par: true,
        scores_losses: false,
        left_by_a_win: 0,
        rules: include_str!("seahaven/rules.txt"),
        lessons: include_str!("seahaven/lessons.txt"),
        puzzles: None,
        examples: include_str!("seahaven/examples.txt"),
    },
    standard: Table::usual(Family::Seahaven),
};
