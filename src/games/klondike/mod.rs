//! Klondike.

mod causes;
mod coach;
#[cfg(test)]
mod coach_tests;
pub mod puzzles;
mod reasons;
mod scoring;

use cardroom_klondike::{CASCADES, Draw, Klondike};
use cardroom_table::{Game, Passes, Pile};

use crate::play::{
    About, Billing, Coaching, Kind, Options, Patience, TableOption, Values, hash_of,
};

pub const KLONDIKE: Kind = &About {
    word: "klondike",
    aliases: &["solitaire"],
    title: "Klondike",
    nickname: Some("Solitaire"),
    blurb: "The classic, also called Klondike: turn every card up, and sort them by suit.",
    billing: Billing::Tables,
    rules: include_str!("rules.txt"),
    tips: &[
        "Click a card to move it, or press the key above it. {draw} or the deck draws.",
        "Build down in alternating colours, to turn up the face-down cards.",
        "The goal is every card home, top right, from the aces up. {undo} takes a move back.",
        "The same key twice makes the obvious move. {help} has the rules and all the keys.",
    ],
    typing: include_str!("typed.txt"),
    how_to_move: "Type D to draw, a move as pile, card index, pile, as in W1 1 C3, or q to quit.",
    examples: include_str!("examples.txt"),
    lessons: include_str!("lessons.txt"),
    puzzles: Some(&puzzles::PUZZLES),
    cause: Some(causes::of),
    moves_at_a_click: true,
    scoring: |options| Some(if is_vegas(options) { &scoring::VEGAS } else { &scoring::STANDARD }),
    options: &[DRAW, PASSES, VEGAS],
    deal: |options, deck| Ok(Box::new(Klondike::deal(draw(options), passes(options), deck)?)),
    ..About::PLAIN
};

const DRAW: TableOption = TableOption {
    name: "draw",
    about: "Turn the deck over one card at a time, or three at a time, which is harder.",
    values: Values::OneOf {
        values: &[1, 3],
        help: "How many cards a draw takes",
        called: &["draw 1", "draw 3"],
    },
};

const PASSES: TableOption = TableOption {
    name: "passes",
    about: "Times through the stock. With a limit, a card is secret until it is drawn.",
    values: Values::Limit { most: 100, help: "How many passes through the stock", one: "pass" },
};

const VEGAS: TableOption = TableOption {
    name: "vegas",
    about: "Vegas: a deal costs 52, a sorted card pays 5, and the deck soon runs out.",
    values: Values::Mode {
        help: "Play for a bank, with one pass through the stock, or three with --draw 3",
        choice: "Scoring",
        called: ["standard", "Vegas"],
        decides: &PASSES,
    },
};

fn draw(options: Options) -> Draw {
    Draw::of_count(options.get(&DRAW).into()).expect("the option has no other values")
}

fn is_vegas(options: Options) -> bool {
    options.get(&VEGAS) > 0
}

fn passes(options: Options) -> Passes {
    match (options.get(&PASSES), draw(options)) {
        (_, Draw::One) if is_vegas(options) => Passes::up_to(1),
        (_, Draw::Three) if is_vegas(options) => Passes::up_to(3),
        (0, _) => Passes::Unlimited,
        (limit, _) => Passes::up_to(limit.try_into().expect("the option has no higher values")),
    }
}

impl Patience for Klondike {
    fn coach(&self) -> Option<Coaching<'_>> {
        Some(Coaching::Hidden(self))
    }

    /// The order of the cascades does not matter, nor a place in the stock that drawing comes back to.
    fn fingerprint(&self) -> u64 {
        let (table, view) = (self.table(), self.view());
        let mut cascades = CASCADES.map(|pile| (table.cards(pile), view.count_down(pile)));
        cascades.sort_unstable();
        let (waste, stock) = (table.cards(Pile::Waste), table.cards(Pile::Stock));
        let comes_round = !self.has_limited_passes()
            && (stock.is_empty() || waste.len().is_multiple_of(view.stock().draw));
        let place = (!comes_round).then_some((waste.len(), view.stock().passes));
        hash_of((cascades, Vec::from_iter(waste.iter().chain(stock.iter().rev())), place))
    }
}
