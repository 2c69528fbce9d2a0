//! TriPeaks.

mod coach;
#[cfg(test)]
mod coach_tests;
mod reasons;

use cardroom_cards::Rank;
use cardroom_table::Move;
use cardroom_tripeaks::TriPeaks;

use crate::play::{About, Billing, Coaching, Crib, History, Kind, Patience, Places, Tally};

pub const TRIPEAKS: Kind = &About {
    word: "tripeaks",
    aliases: &["tri-peaks"],
    title: "TriPeaks",
    blurb: "Clear three peaks, one rank up or down at a time. Quick, with long chains.",
    billing: Billing::Tagline("Play a card one higher or one lower"),
    rules: include_str!("rules.txt"),
    tips: &[
        "Play a card one rank above or below the waste's: press its key, or click it.",
        "When no card fits, {draw} draws. There is only one pass through the stock.",
        "A king and an ace are next to each other. A chain lasts until you draw.",
        "{undo} takes a move back. {help} has the rules and all the keys.",
    ],
    typing: include_str!("typed.txt"),
    how_to_move: "Type D to draw, a card to play it, as in 9H, or Q to quit.",
    examples: include_str!("examples.txt"),
    lessons: include_str!("lessons.txt"),
    tallies: |history| {
        vec![tally("chain", chains(history).last()), tally("longest", chains(history).max())]
    },
    feat: |history| Some(tally("longest chain", chains(history).max())),
    places: Places::Rows(&Crib {
        aim: "Clear the three peaks",
        rules: [
            (" ", "Play one rank up or down"),
            (" ", "K and A are neighbours"),
            ("{draw}", "Draw, for one pass"),
        ],
        lowest: Rank::Ace,
        has_pairs: false,
    }),
    deal: |_, deck| Ok(Box::new(TriPeaks::deal(deck)?)),
    ..About::PLAIN
};

/// The length of each chain, which is the cards that are played between one draw and the next.
fn chains(history: &History) -> impl Iterator<Item = usize> {
    history.made().split(|played| played.mv == Move::Deal).map(<[_]>::len)
}

fn tally(name: &'static str, length: Option<usize>) -> Tally {
    Tally { name, figure: length.unwrap_or(0).to_string() }
}

impl Patience for TriPeaks {
    fn coach(&self) -> Option<Coaching<'_>> {
        Some(Coaching::Hidden(self))
    }
}
