//! Klondike.

mod coach;
#[cfg(test)]
mod coach_tests;
mod reasons;

use anyhow::Context;
use cardroom_klondike::{Draw, Klondike};

use crate::play::{About, Coaching, Kind, Patience, TableOption, Values};

pub const KLONDIKE: Kind = &About {
    word: "klondike",
    aliases: &["solitaire"],
    title: "Klondike",
    blurb: "The classic Solitaire: turn up the face-down cards, and send them all home.",
    note: Some("What most people call Solitaire"),
    rules: include_str!("rules.txt"),
    tips: &[
        "{draw} draws. To pick up a card, press the key above it, use the arrows, or click.",
        "Build down in alternating colours, to turn up the face-down cards.",
        "The goal is every card home, top right, from the aces up. {undo} takes a move back.",
        "The same key twice makes the obvious move. {help} has the rules and all the keys.",
    ],
    typing: include_str!("typed.txt"),
    how_to_move: "Type D to draw, a move as pile, card index, pile, as in W1 1 C3, or q to quit.",
    examples: include_str!("examples.txt"),
    lessons: include_str!("lessons.txt"),
    options: &[DRAW],
    deal: |options, deck| {
        let draw = Draw::of_count(options.get(&DRAW).into()).context("there is no such draw")?;
        Ok(Box::new(Klondike::deal(draw, deck)?))
    },
    ..About::PLAIN
};

const DRAW: TableOption = TableOption {
    name: "draw",
    about: "Cards that a draw takes. Three is harder, and has figures of its own.",
    values: Values::OneOf {
        values: &[1, 3],
        help: "How many cards a draw takes",
        usually: "draws one card",
        called: &["draw 1", "draw 3"],
    },
};

impl Patience for Klondike {
    fn coach(&self) -> Option<Coaching<'_>> {
        Some(Coaching::Hidden(self))
    }
}
