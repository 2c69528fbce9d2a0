//! The games that are FreeCell on another table, building in suit.

use cardroom_freecell::Family;

use super::{FREECELL, deal, options, tips};
use crate::play::{About, Billing, Kind};

pub const BAKERS: Kind = &About {
    word: "bakers",
    title: "Baker's Game",
    blurb: "Like FreeCell, but a card goes only on its own suit. It is much harder.",
    billing: Billing::Relative,
    rules: include_str!("bakers/rules.txt"),
    tips: &tips("Build down in suit. The opens, top left, hold one card each."),
    examples: include_str!("bakers/examples.txt"),
    lessons: include_str!("bakers/lessons.txt"),
    puzzles: None,
    deal: |options, deck| deal(Family::Bakers, options, deck),
    ..*FREECELL
};

pub const EIGHT_OFF: Kind = &About {
    word: "eight-off",
    title: "Eight Off",
    blurb: "Like Baker's Game, with eight free cells. Nearly every deal can be won.",
    billing: Billing::Relative,
    rules: include_str!("eight-off/rules.txt"),
    examples: include_str!("eight-off/examples.txt"),
    lessons: include_str!("eight-off/lessons.txt"),
    options: &options::of(Family::EightOff),
    deal: |options, deck| deal(Family::EightOff, options, deck),
    ..*BAKERS
};

pub const SEAHAVEN: Kind = &About {
    word: "seahaven",
    title: "Seahaven Towers",
    blurb: "Like Baker's Game, on ten short columns. Nine deals in ten can be won.",
    billing: Billing::Relative,
    rules: include_str!("seahaven/rules.txt"),
    examples: include_str!("seahaven/examples.txt"),
    lessons: include_str!("seahaven/lessons.txt"),
    options: &options::of(Family::Seahaven),
    deal: |options, deck| deal(Family::Seahaven, options, deck),
    ..*BAKERS
};
