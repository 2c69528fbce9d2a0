//! Spider.

mod coach;
#[cfg(test)]
mod coach_tests;
mod dailies;
mod reasons;

use std::time::Duration;

use cardroom_spider::{Spider, Suits};
use cardroom_table::Move;

use crate::play::{
    About, Billing, Coaching, Kind, Options, Patience, Points, Position, Scoring, TableOption,
    Totals, Values,
};

pub const SPIDER: Kind = &About {
    word: "spider",
    title: "Spider",
    blurb: "Two decks: build eight runs from king to ace, in one, two or four suits.",
    billing: Billing::Tables,
    rules: include_str!("rules.txt"),
    tips: &[
        "Click a card to move it, or drag it. Or press the key above it, then another.",
        "A card goes on any card one higher. Only a run in one suit moves together.",
        "A run from king to ace leaves the table. When you are stuck, {draw} deals.",
        "The same key twice makes the obvious move. {help} has the rules and all the keys.",
    ],
    typing: include_str!("typed.txt"),
    how_to_move: "Type D to deal, a move as pile, card index, pile, as in C1 6 C3, or q to quit.",
    examples: include_str!("examples.txt"),
    lessons: include_str!("lessons.txt"),
    moves_at_a_click: true,
    scoring: |_| Some(&SCORING),
    wait_for_usual: Some(Duration::from_secs(1)),
    options: &[SUITS],
    deck: |options, number| suits(options).numbered_deck(number),
    deal: |options, deck| Ok(Box::new(Spider::deal(suits(options), deck)?)),
    ..About::PLAIN
};

const SUITS: TableOption = TableOption {
    name: "suits",
    about: "One suit is easy, and four are hard. Each has its own statistics.",
    values: Values::OneOf {
        values: &[1, 2, 4],
        help: "How many suits the cards come in",
        called: &["1 suit", "2 suits", "4 suits"],
    },
};

fn suits(options: Options) -> Suits {
    Suits::of_count(options.get(&SUITS).into()).expect("the option has no other values")
}

const SCORING: Scoring =
    Scoring { first: |_| Points(500), after: score_after, bonus: |_| None, is_banked: false };

fn score_after(so_far: Totals, before: &Position, mv: Move) -> Points {
    let runs = |position: &Position| position.view().runs_made().unwrap_or_default() as i64;
    let for_runs = 100 * (runs(&before.after(mv)) - runs(before));
    let cost = i64::from(mv != Move::Deal);
    so_far.points + Points(for_runs - cost)
}

impl Patience for Spider {
    fn coach(&self) -> Option<Coaching<'_>> {
        Some(Coaching::Hidden(self))
    }
}
