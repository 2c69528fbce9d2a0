//! The rules of FreeCell, through the public interface.

mod inference;
mod notation;
mod properties;
mod rules;

use cardroom_cards::{Card, Deck, Game};
use cardroom_freecell::{FreeCell, Length, MoveRule, Notation, Pile, Setup, Table};

fn deal(number: u64) -> FreeCell {
    FreeCell::deal(Table::STANDARD, &Deck::numbered(number.try_into().unwrap())).unwrap()
}

/// A position with these cascades and `opens` empty opens. All other cards lie in one more cascade.
fn laid_out(cascades: &[&str], opens: usize) -> FreeCell {
    let table = Table::STANDARD.resized(cascades.len() + 1, opens, MoveRule::Runs).unwrap();
    let mut setup = Setup::new(table);
    let mut rest = Card::all().collect::<Vec<_>>();
    for (index, words) in cascades.iter().enumerate() {
        for card in words.split_whitespace().map(|word| word.parse().unwrap()) {
            setup.place(Pile::Cascade(index), card);
            rest.retain(|&other| other != card);
        }
    }
    for card in rest {
        setup.place(Pile::Cascade(cascades.len()), card);
    }
    setup.finish().unwrap()
}

/// Plays moves in standard notation, and returns the first refusal.
fn play(game: &mut FreeCell, moves: &str) -> Result<(), String> {
    for word in moves.split(' ') {
        let notation: Notation = word.parse().unwrap();
        let played = notation.resolve(game, Length::Exactly(1)).and_then(|mv| game.play(mv));
        played.map_err(|reason| reason.to_string())?;
    }
    Ok(())
}
