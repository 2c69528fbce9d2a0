//! The rules of FreeCell, through the public interface.

mod inference;
mod notation;
mod rules;

use cardroom_cards::{Card, Deck};
use cardroom_freecell::{FreeCell, MoveRule, Variant};
use cardroom_table::{Game, Pile, Setup};

fn deal(number: u64) -> FreeCell {
    FreeCell::deal(Variant::STANDARD, &Deck::numbered(number.try_into().unwrap())).unwrap()
}

/// A position with these cascades and `opens` empty opens. All other cards lie in one more cascade.
fn laid_out(cascades: &[&str], opens: usize) -> FreeCell {
    let table = Variant::STANDARD.resized(cascades.len() + 1, opens, MoveRule::Runs).unwrap();
    let mut setup = Setup::default();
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
    FreeCell::set_up(table, setup).unwrap()
}

/// Plays moves in standard notation, and returns the first refusal.
fn play(game: &mut FreeCell, moves: &str) -> Result<(), String> {
    for word in moves.split(' ') {
        let played = game.read_move(word).and_then(|mv| game.play(mv));
        played.map_err(|reason| reason.to_string())?;
    }
    Ok(())
}
