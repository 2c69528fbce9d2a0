//! The line controllers, with no terminal and no process.

mod aces_up;
mod delight;
mod freecell;
mod fuzz;
mod klondike;
mod recording;
mod rows;
mod streams;

use cardroom_cards::Card;

fn cards(words: &str) -> Vec<Card> {
    words.split_whitespace().map(|word| word.parse().unwrap()).collect()
}
